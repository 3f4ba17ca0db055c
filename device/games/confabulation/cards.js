// A hand of cards, side by side or laid out to spell a word.

import { h } from "./preact.js";

// Drawn in units of one letter's cell.
function card(letters, top, left, marked = -1) {
  const cells = [...letters].map((letter, at) => {
    const [x, y] = [left + (at % 3), top + Math.floor(at / 3)];
    return [at === marked && h("rect", { class: "marked", x, y, width: 1, height: 1, rx: 0.15 }), cellLetter(letter, y, x)];
  });
  return h("g", {}, h("rect", { class: "card", x: left, y: top, width: 3, height: 3, rx: 0.2 }), cells);
}

const cellLetter = (letter, row, col) => h("text", { x: col + 0.5, y: row + 0.73 }, letter);

function drawing([left, top, width, height], label, ...parts) {
  const viewBox = [left - 0.1, top - 0.1, width + 0.2, height + 0.2].join(" ");
  return h("svg", { class: "cards", viewBox, role: "img", "aria-label": label }, ...parts);
}

function hand({ cards, marked }) {
  const [pitch, across] = [3.25, cards.length > 6 ? 4 : 3];
  const drawn = cards.map((letters, at) =>
    card(letters, pitch * Math.floor(at / across), pitch * (at % across), marked?.[0] === at ? 3 * marked[1] + marked[2] : -1),
  );
  const size = [Math.min(across, cards.length), Math.ceil(cards.length / across)].map((count) => count * pitch - (pitch - 3));
  return cards.length > 0 && drawing([0, 0, ...size], `The cards: ${cards.join(", ")}`, drawn);
}

function layout({ cards, path }) {
  const [rows, cols] = [cards.map(({ row }) => row), cards.map(({ col }) => col)];
  const [top, left] = [Math.min(...rows), Math.min(...cols)];
  const thread = h("polyline", { points: path.map(({ row, col }) => `${col + 0.5},${row + 0.5}`).join(" ") });
  const beads = path.map(({ row, col, letter }) =>
    h("g", { class: "bead" }, h("circle", { cx: col + 0.5, cy: row + 0.5, r: 0.42 }), cellLetter(letter, row, col)),
  );
  const box = [left, top, Math.max(...cols) + 3 - left, Math.max(...rows) + 3 - top];
  const label = `The cards, laid out to spell ${path.map(({ letter }) => letter).join("")}`;
  return drawing(box, label, cards.map(({ letters, row, col }) => card(letters, row, col)), thread, beads);
}

export const figures = { hand, layout };
