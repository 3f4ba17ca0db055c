// The device's panels, by kind.
import { Component, h } from "./preact.js";
import { bar, button, fitted, hint, points, row, section, tiles } from "./elements.js";
import { picture } from "./figures.js";
import { send } from "./outbox.js";
import { offer } from "./state.js";

const TICK_MS = 200;
const LAG_MS = 300; // Lets the device's own tick come first, when it can be heard.
const HURRY_SECONDS = 10;

// It keeps ticking when the device cannot be heard.
export class Clock extends Component {
  componentDidMount() {
    this.timer = setInterval(() => this.left() !== this.shown && this.forceUpdate(), TICK_MS);
  }

  componentWillUnmount() {
    clearInterval(this.timer);
  }

  left() {
    const { seconds, paused } = this.props;
    if (paused || seconds !== this.told?.seconds) this.told = { seconds, at: Date.now() };
    return Math.max(0, seconds - Math.max(0, Math.floor((Date.now() - this.told.at - LAG_MS) / 1000)));
  }

  render({ total, paused, note }) {
    const left = (this.shown = this.left());
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    const className = `clock ${paused ? "paused" : left <= HURRY_SECONDS ? "hurry" : ""}`;
    return h("div", { class: className, role: "timer" }, tiles(time), bar(left / total, "Time left"), hint(paused ? "The clock is paused." : note));
  }
}

// What touching the panel's row does for this seat, if anything.
export function pick(at) {
  const move = offer("pick", { row: at });
  return move && (() => send(move));
}

const standing = ({ name, points: value, note, active }) =>
  row({ label: name, detail: note, points: value, mood: active ? "triumph" : "" });

// Each answer beside its ink. `alsoFor` may give a row something else to do, which gets a button if the row is taken.
export function answers({ rows, note }, alsoFor = () => null) {
  const answer = (each, at) => {
    const [open, also] = [pick(at), alsoFor(at)];
    const before = each.ink && picture(each.ink, "", "ink");
    const beside = open && also && button(also.verb, also.onClick, "quiet", { "aria-label": also.label });
    return h("div", { class: "answer" }, row({ ...each, before }, open ?? also?.onClick), beside);
  };
  return [note && fitted("p", "hint line", note), rows.map(answer)];
}

export const panels = {
  message: ({ lines }) => lines.map((line) => fitted("p", "line", line)),
  rows: ({ rows }) => rows.map((each, at) => each && row(each, pick(at))),
  answers: (panel) => answers(panel),
  lists: ({ columns, note }) => [
    hint(note),
    columns.map(({ name, score, rows }, at) => section(`${name} ${score}`, rows.map((each) => row(each)), pick(at) && button(`Open ${name}'s list`, pick(at), "quiet"))),
  ],
  photo: ({ key }) => picture(key, "The photo, marked up"),
  winner: ({ lines }) => [h("p", { class: "star", "aria-hidden": true }, "★"), lines.map((line) => fitted("p", "line", line))],
  werds: ({ rows }) => rows.map(({ label, points: value }) => h("div", { class: "werd" }, tiles(label), points(value))),
  clock: (panel) => h(Clock, panel),
  countdown: ({ number }) => h("div", { class: "clock" }, tiles(String(number))),
  busy: ({ progress }) => bar(progress, "Progress"),
  standings: ({ hidden, scores }) => [Array.from({ length: hidden }, () => row({ label: "?", mood: "unrevealed" })), scores.map(standing)],
};
