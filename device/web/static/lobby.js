// The screens before a game: taking a seat, and setting up.
import { h } from "./preact.js";
import { join } from "./connection.js";
import { button, fitted, hint, row, section, select, textForm, tiles } from "./elements.js";
import { send } from "./outbox.js";
import { offer, offers, state } from "./state.js";

const NAME = { maxLength: 20, capitals: "words" };

export const welcome = (...children) =>
  h(
    "main",
    { class: "welcome" },
    h("h1", { "aria-label": "Wordwarden" }, tiles("WORD", "gold"), tiles("WARDEN")),
    h("p", { class: "line" }, "Timer, referee and scorekeeper for the word game on your table. Play along from this phone."),
    ...children,
  );

export const joining = ({ names }) =>
  welcome(
    state.seatLost && h("p", { class: "aside", role: "status" }, state.seatLost),
    section(
      "Who are you?",
      names.map((name) => button(name, () => join(name), "", { key: name })),
      textForm({ name: "own name", label: "A new name", verb: "Join", submit: join, ...NAME }),
    ),
  );

export function settingUp({ line_up: lineUp, setup, host }) {
  return [
    h("div", { class: "stack plate" }, fitted("h1", "", `Next: ${lineUp.game}`), lineUp.lines.map((line) => fitted("p", "", line))),
    setup ? hosting(setup) : hint(`You are in. ${host} is setting up the game.`),
  ];
}

function hosting({ games, game, players, others, rules }) {
  const sit = (name, playing) => send(offer("sit"), { name, playing });
  const sitter = (name, playing) => {
    const label = playing ? "Sit out" : "Sit down";
    const after = button(label, () => sit(name, !playing), playing ? "quiet" : "", { "aria-label": `${label}: ${name}` });
    return row({ label: name, mood: playing ? "" : "absent", after }, null, { key: name });
  };
  const rule = ({ key, label, choices, value }) => select(label, choices, value, (choice) => send(offer("setrule", { key }), { choice }));
  const [starter, unfinished] = [offer("setstarter"), offers("carryon")];
  return [
    unfinished.length > 0 && section("Or carry on a game", unfinished.map((move) => row(move, () => send(move)))),
    select("Game", games, game, (chosen) => send(offer("choosegame"), { game: chosen })),
    section(
      "Players, going clockwise",
      players.map((name) => sitter(name, true)),
      others.map((name) => sitter(name, false)),
      textForm({ name: "another player", label: "Another player", verb: "Add", submit: (name) => sit(name, true), ...NAME }),
      starter && select("Who starts", players, players[0], (name) => send(starter, { name })),
    ),
    section("House rules", rules.map(rule)),
  ];
}
