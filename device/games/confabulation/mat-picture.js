// Draws a mat. Letters stay upright as a card turns, since a turned N looks like Z.
import { h } from "./preact.js";

const SQUARE = 40; // In the picture's own units. Some browsers will not draw type as small as one unit.

const at = ([down, across]) => `translate(${across * SQUARE}px, ${down * SQUARE}px)`;
const middleOf = ([row, col]) => [row + 0.5, col + 0.5];
const letter = (text) => h("text", { y: 0.24 * SQUARE }, text);
const box = (className, squares, inset = 0) => {
  const [corner, side] = [inset - (squares * SQUARE) / 2, squares * SQUARE - 2 * inset];
  return h("rect", { class: className, x: corner, y: corner, width: side, height: side, rx: 8 });
};

export function matPicture(mat, faceDown) {
  const { carriedTo, chosen, side } = mat;
  const isCarried = ({ card }) => carriedTo && card === chosen;
  const { row, col } = mat.placement(chosen);
  const [top, left] = carriedTo ? mat.landing(carriedTo) : [row, col];
  const resting = mat.cards.filter((each) => !isCarried(each)).map((each) => card(mat, each, [each.row, each.col], faceDown));
  const outline = h("g", { key: "outline", class: "glides", style: { transform: at([top + 1.5, left + 1.5]) } }, box("outline", 3, 1));
  const showsOutline = carriedTo || !(faceDown || mat.path.length > 1);
  const carried = mat.cards.filter(isCarried).map((each) => card(mat, each, carriedTo, false, "carried"));
  return h(
    "svg",
    { viewBox: `0 0 ${side * SQUARE} ${side * SQUARE}`, "aria-hidden": true },
    h("rect", { class: "cloth", width: "100%", height: "100%", rx: 10 }),
    h("g", {}, [...resting, showsOutline && outline, ...carried]),
    !carriedTo && thread(mat),
  );
}

function card({ hand }, { card: which, turns }, [row, col], faceDown, className = "glides") {
  const cell = (text, place) => {
    const transform = `${at([Math.floor(place / 3) - 1, (place % 3) - 1])} rotate(${-90 * turns}deg)`;
    return h("g", { class: "turns", style: { transform } }, letter(text));
  };
  const [edge, half] = [1.5 * SQUARE - 4, SQUARE / 2];
  const ruling = [-half, half].map((line) => `M${line} ${-edge}V${edge}M${-edge} ${line}H${edge}`).join("");
  const face = [h("path", { class: "ruling", d: ruling }), h("path", { class: "band", d: `M${-SQUARE} ${-edge}H${SQUARE}` }), [...hand[which]].map(cell)];
  return h(
    "g",
    { key: which, class: className, style: { transform: at([row + 1.5, col + 1.5]) } },
    h("g", { class: "turns", style: { transform: `rotate(${90 * turns}deg)` } }, box("card", 3, 1), faceDown ? box("back", 3, 8) : face),
  );
}

// Beads on a thread, which runs on to a finger that is tracing.
function thread(mat) {
  const { path, word, finger } = mat;
  const middles = path.map((each) => middleOf(mat.squareOf(each)));
  const points = [...middles, ...(finger?.traces && finger.hasMoved ? [finger.at] : [])];
  const bead = (middle, place) => h("g", { class: "bead", style: { transform: at(middle) } }, h("circle", { r: 0.44 * SQUARE }), letter(word[place]));
  return h("g", {}, h("polyline", { points: points.map(([down, across]) => [across * SQUARE, down * SQUARE]).join(" ") }), middles.map(bead));
}
