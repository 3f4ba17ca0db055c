// The pieces that the page is built from. Preact never parses text as HTML.
import { Component, h } from "./preact.js";
import { update } from "./state.js";
import { draft, setDraft } from "./storage.js";

const ruler = document.createElement("canvas").getContext("2d");
const MARKS = { good: "✓", bad: "✕", asking: "?", triumph: "★" };
const [MARK_WIDTH, POINTS_WIDTH, ARROW_WIDTH] = [30, 38, 16]; // pixels, each with its gap

// Text that shrinks, if it must, so that its longest word fits on a line. The style sheet says how much room it has.
export function fitted(tag, className, text, properties = {}) {
  ruler.font = 'bold 100px "Roboto Slab", serif'; // The widest of the page's fonts.
  const ems = Math.max(1, ...String(text).split(/\s+/).map((word) => ruler.measureText(word).width / 100));
  return h(tag, { class: `fitted ${className}`, style: { "--ems": ems }, ...properties }, text);
}

export const button = (label, onClick, className = "", properties = {}) =>
  h("button", { type: "button", class: `key ${className}`, onClick, ...properties }, fitted("span", "", label));

export const hint = (text) => text && fitted("p", "hint", text);
export const points = (value) => value != null && h("b", { class: "points" }, value);
export const section = (heading, ...children) => h("section", { key: heading }, fitted("h2", "", heading), ...children);

const tileClass = (letter) => (letter === ":" ? "colon" : /[a-z]/.test(letter) ? "tile blank" : "tile");

// A small letter is a blank.
export const tiles = (text, className = "") =>
  h(
    "span",
    { class: `tiles ${className}`, style: { "--count": text.length }, role: "img", "aria-label": text },
    [...text].map((letter) => h("span", { class: tileClass(letter) }, letter.toUpperCase())),
  );

// A row as the device draws it. With `onClick` it is a button. `after` holds buttons, about `afterWidth` pixels wide.
export function row({ label, detail, points: value, mood, before, after, afterWidth = 92 }, onClick, properties = {}) {
  const pieces = [MARKS[mood] && MARK_WIDTH, value != null && POINTS_WIDTH, onClick && ARROW_WIDTH, after && afterWidth];
  const style = { "--taken": `${pieces.reduce((sum, width) => sum + (width || 0), 0)}px` };
  return h(
    onClick ? "button" : "div",
    { class: `row ${mood ?? ""}`, style, onClick, type: onClick && "button", ...properties },
    MARKS[mood] && h("span", { class: "mark", "aria-hidden": true }, MARKS[mood]),
    h("span", { class: "inked" }, before, h("span", { class: "words" }, fitted("span", "label", label), detail && fitted("small", "", detail))),
    points(value),
    after,
    onClick && h("span", { class: "onward", "aria-hidden": true }, "›"),
  );
}

export function bar(part, label) {
  const value = part == null ? {} : { value: part };
  return h("progress", { key: part == null, "aria-label": label, ...value });
}

// What is typed is kept under `name` until `submit` resolves to true. Nothing corrects or suggests a spelling.
export function textForm({ name, label, verb, submit, maxLength = 200, capitals = "characters", mayBeEmpty = false, title = label }) {
  const text = draft(name);
  const onInput = ({ target }) => {
    setDraft(name, target.value);
    update();
  };
  const onSubmit = async (event) => {
    event.preventDefault();
    const sent = draft(name);
    event.target.elements[0].focus();
    if ((mayBeEmpty || sent.trim()) && (await submit(sent)) && draft(name) === sent) setDraft(name, "");
    update();
  };
  const plain = { autocomplete: "off", spellcheck: false, autocapitalize: capitals, enterkeyhint: "send" };
  const ref = (input) => input?.setAttribute("autocorrect", "off"); // As a property, it would take "off" for true.
  return h(
    "form",
    { key: name, onSubmit },
    h("input", { value: text, onInput, maxLength, placeholder: label, "aria-label": title, ref, ...plain }),
    h("button", { class: mayBeEmpty ? "key yes" : "key yes rapid" }, mayBeEmpty && !text ? "Done" : verb),
  );
}

export function select(label, choices, value, choose) {
  const options = choices.map((choice) => h("option", { key: choice, value: choice }, choice));
  const onChange = ({ target }) => choose(target.value);
  return h("label", { class: "row setting", key: label }, fitted("span", "label", label), h("select", { value, onChange, "aria-label": label }, options));
}

// `content` is called at each redraw. The dialog closes by itself if it has a `move`, and that stops being offered.
export const openDialog = (heading, move, content) => update({ dialog: { heading, move, content } });
export const closeDialog = () => update({ dialog: null });

// iOS had no <dialog> before 15.4.
export class Dialog extends Component {
  componentDidMount() {
    this.opener = document.activeElement;
    this.base.firstChild.focus();
  }

  componentWillUnmount() {
    setTimeout(() => this.opener?.focus({ preventScroll: true })); // Once the page is no longer inert.
  }

  render({ heading, content, move }) {
    const onKeyDown = ({ key }) => key === "Escape" && closeDialog();
    const box = { class: "dialog", role: "dialog", "aria-modal": true, "aria-label": heading, tabIndex: -1, onKeyDown };
    return h("div", { class: "backdrop" }, h("div", box, fitted("h2", "", heading), content(), button(move ? "Cancel" : "Close", closeDialog, "quiet")));
  }
}
