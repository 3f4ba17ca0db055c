// The board on a phone. Its squares are too small for a finger, so a tap opens a close-up in which to make sure.
import { Component, h } from "./preact.js";
import { button, hint, openDialog } from "./elements.js";
import { sendAndClose } from "./moves.js";
import { offer } from "./state.js";

const COLUMNS = "ABCDEFGHIJKLMNO";
const CLOSE_UP = 5; // squares a side

const nameOf = ({ row, col }) => `${COLUMNS[col]}${row + 1}`;
const range = (first, count) => Array.from({ length: count }, (_, at) => first + at);
const holds = (squares, { row, col }) => squares?.some(([r, c]) => r === row && c === col);

function tileAt({ rows }, { row, col }) {
  const symbol = rows[row][col];
  const letter = symbol === "." ? "" : symbol.toUpperCase();
  return { letter, blank: letter !== "" && (symbol !== letter || symbol === "?") };
}

function square(figure, place, onTap, className) {
  const { letter, blank } = tileAt(figure, place);
  const premium = figure.premiums[place.row][place.col];
  const looks = [letter ? "tile" : `premium-${premium}`, blank && "blank", holds(figure.fresh, place) && "gold", holds(figure.marked, place) && "marked"];
  const label = [`${nameOf(place)} ${letter || "empty"}`, blank && "a blank", !letter && premium].filter(Boolean).join(", ");
  const properties = { class: [className, ...looks].filter(Boolean).join(" "), "aria-label": label };
  if (onTap) return h("button", { ...properties, type: "button", onClick: () => onTap(place) }, letter || premium);
  return h("span", { ...properties, role: "img", "aria-hidden": !letter }, letter || premium);
}

function grid(figure, rows, cols, onTap, className = "") {
  const coordinate = (text) => h("i", { "aria-hidden": true }, text);
  return h(
    "div",
    { class: "board", style: { "--side": cols.length }, role: "group", "aria-label": "The board" },
    coordinate(""),
    cols.map((col) => coordinate(COLUMNS[col])),
    rows.map((row) => [coordinate(row + 1), cols.map((col) => square(figure, { row, col }, onTap, className))]),
  );
}

class CloseUp extends Component {
  render({ figure, tapped, ask }, { place = tapped }) {
    const around = (line) => range(Math.max(0, Math.min(COLUMNS.length - CLOSE_UP, line - (CLOSE_UP - 1) / 2)), CLOSE_UP);
    const marked = { ...figure, marked: [[place.row, place.col]] };
    return [grid(marked, around(tapped.row), around(tapped.col), (other) => this.setState({ place: other }), "rapid"), ask(place)];
  }
}

// It opens with the tile as it is.
class TileForm extends Component {
  render({ move, place, tile }, { letter = tile.letter, blank = tile.blank }) {
    const onSubmit = (event) => {
      event.preventDefault();
      sendAndClose(move, { ...place, letter, blank });
    };
    const onInput = ({ target }) => this.setState({ letter: target.value.slice(-1).toUpperCase() });
    const typing = { value: letter, onInput, required: true, autocomplete: "off", spellcheck: false, onFocus: ({ target }) => target.select() };
    const onChange = ({ target }) => this.setState({ blank: target.checked });
    return h(
      "form",
      { class: "stack", onSubmit },
      h("label", { class: "row setting" }, `The letter on ${nameOf(place)}`, h("input", { class: "letter", ...typing })),
      h("label", { class: "row setting" }, "It is a blank", h("input", { type: "checkbox", checked: blank, onChange })),
      h(
        "div",
        { class: "keys" },
        tile.letter && button("No tile here", () => sendAndClose(move, { ...place, letter: "" }), "no"),
        h("button", { class: "key yes" }, "Correct it"),
      ),
    );
  }
}

function board(figure) {
  const [tap, retile] = [offer("tap"), offer("retile")];
  const move = tap ?? (retile?.waits ? undefined : retile);
  const ask = (place) =>
    tap
      ? button(`Choose ${nameOf(place)}`, () => sendAndClose(tap, place), "yes")
      : h(TileForm, { key: nameOf(place), move, place, tile: tileAt(figure, place) });
  const onTap = move && ((tapped) => openDialog(move.label, move, () => h(CloseUp, { figure, tapped, ask })));
  const lines = range(0, COLUMNS.length);
  const shown = tap ? { ...figure, marked: [] } : figure; // Those marks are the buttons' cursor.
  return [grid(shown, lines, lines, onTap), move && hint(tap ? "Tap a square." : "Tap a tile to correct it.")];
}

export const figures = { board };
export const verbs = ["tap", "retile"];
