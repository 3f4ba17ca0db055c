// The screen of a phone that has been dealt a hand. Nothing on it waits for the device.
import { h } from "./preact.js";
import { Mat } from "./confabulation-mat.js";
import { matPicture } from "./confabulation-mat-picture.js";
import { setUnfinished, wordForm, write, written } from "./confabulation-notepad.js";
import { button, fitted, hint, tiles } from "./elements.js";
import { moveButton } from "./moves.js";
import { send, unseen } from "./outbox.js";
import { Clock } from "./panels.js";
import { offer, state, update } from "./state.js";
import { keep, recall, recallList } from "./storage.js";

const TELL_AFTER_MS = 1500; // Each telling is a write to the device's SD card, so it waits for a lull.
const BUZZ_MS = 8;
const WORDS_TO_LEARN = 3; // The gestures are explained until this many have been written.
const HOW_TO = "Drag a card to move it. Tap a word's first letter, then slide through the rest.";
const WHAT_NEXT = "Slide or tap on through the word. Or tap that letter again to turn its card.";

let mat, fingerId, tellTimer;

export function wholeScreen(view) {
  const { confabulation: game, page } = view;
  if (!isInPlay(view)) return null;
  const faceDown = page.panel.kind === "countdown";
  const [words, pause] = [written(game), offer("press", { label: "Pause" })];
  takeUp(game.mat);
  const clock = faceDown ? h("div", { class: "clock" }, tiles(String(page.panel.number), "gold")) : h(Clock, { seconds: game.left, total: game.allowed });
  return h(
    "div",
    { class: "dealt" },
    h("header", {}, fitted("h1", "", page.heading), pause ? moveButton(pause, "quiet") : h("small", { class: "seat" }, h("b", {}, view.seat))),
    h(
      "main",
      {},
      h("div", { class: "writing" }, clock, mat.word ? tracedWord() : wordForm()),
      cards(faceDown),
      tools(game.mat),
      h("div", { class: "written" }, words, words.length < WORDS_TO_LEARN && hint(mat.path.length === 1 ? WHAT_NEXT : HOW_TO)),
      h("p", { class: "unseen", role: "status" }, view.says),
    ),
  );
}

// While the clock is stopped, the cards lie on the ordinary page, which has the host's keys.
export function pausedCards({ confabulation: game }) {
  if (!(game.mat && game.writing)) return null;
  takeUp(game.mat);
  return [cards(false), tools(game.mat)];
}

function isInPlay({ confabulation: game, page }) {
  return game.mat && game.writing && ["countdown", "clock"].includes(page.panel.kind) && !page.panel.paused;
}

// The phone's own record of how the cards lie is the newer, if it has one.
function takeUp(dealt) {
  const name = `${state.view.moment}: ${dealt.hand}`;
  if (mat?.name === name) return;
  const kept = recall("mat") === name ? recallList("mat cards") : [];
  mat = Object.assign(new Mat(dealt, kept.length === dealt.hand.length ? kept : dealt.cards), { name });
}

function change(action) {
  const { cards: before, word } = mat;
  const finished = action();
  if (mat.word !== word) {
    setUnfinished(mat.word); // So that neither a reload nor the buzzer loses it.
    navigator.vibrate?.(BUZZ_MS);
  }
  if (mat.cards !== before) {
    keep("mat", mat.name);
    keep("mat cards", JSON.stringify(mat.cards));
    tellDeviceSoon();
  }
  if (finished) write(finished);
  update();
}

// So that the cards lie the same on whichever phone takes this seat.
function tellDeviceSoon() {
  clearTimeout(tellTimer);
  tellTimer = setTimeout(() => {
    const move = offer("arrange");
    if (!move) return;
    if (unseen().some((request) => request.do === "arrange")) return tellDeviceSoon();
    send(move, { hand: mat.hand, cards: mat.cards.map((each) => ({ ...each, turns: each.turns % 4 })) });
  }, TELL_AFTER_MS);
}

function cards(faceDown) {
  const pointOf = ({ currentTarget, clientX, clientY }) => {
    const { top, left, width, height } = currentTarget.getBoundingClientRect();
    const square = Math.min(width, height) / mat.side;
    return [(clientY - top - height / 2) / square + mat.side / 2, (clientX - left - width / 2) / square + mat.side / 2];
  };
  const ofTheFinger = (action) => (event) => event.pointerId === fingerId && mat.finger && change(() => action(event));
  const gestures = {
    onPointerDown(event) {
      if (faceDown || event.button !== 0 || (mat.finger && !event.isPrimary)) return;
      event.currentTarget.setPointerCapture((fingerId = event.pointerId));
      document.activeElement?.blur(); // Puts the keyboard away.
      change(() => mat.press(pointOf(event)));
    },
    onPointerMove: ofTheFinger((event) => mat.move(pointOf(event))),
    onPointerUp: ofTheFinger(() => mat.lift()),
    onPointerCancel: ofTheFinger(() => (mat.finger = null)),
    // Or the browser takes a quick trace for a fling, and spends the next tap on stopping it.
    ontouchstart: (event) => event.preventDefault(),
    onContextMenu: (event) => event.preventDefault(),
  };
  const spelledOut = (letters) => letters.match(/.../g).map((line) => [...line].join(" ")).join(", ");
  const forReaders = !faceDown && h("ol", { class: "unseen", "aria-label": "Your cards, row by row" }, mat.hand.map((letters) => h("li", {}, spelledOut(letters))));
  return h("div", { class: "mat", ...gestures }, matPicture(mat, faceDown), forReaders);
}

const tools = ({ spread }) =>
  h(
    "div",
    { class: "keys tools" },
    button("Spread out", () => change(() => mat.lay(spread)), "quiet rapid"),
    button("Turn the card", () => change(() => mat.turn()), "rapid"),
  );

function tracedWord() {
  const add = () => {
    const { word } = mat;
    mat.path = [];
    return word;
  };
  return h("div", { class: "traced" }, tiles(mat.word, "gold"), button("Add", () => change(add), "yes rapid"));
}
