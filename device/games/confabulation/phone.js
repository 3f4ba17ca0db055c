// Confabulation's part of the phone page: the notepad, a dealt hand, and everyone's lists.
import { h } from "./preact.js";
import { pausedCards } from "./confabulation-dealt.js";
import { notepad } from "./confabulation-notepad.js";
import { button, fitted, hint, openDialog, points, row } from "./elements.js";
import { moveForm, sendAndClose } from "./moves.js";
import { send } from "./outbox.js";
import { answers, Clock, panels as generic } from "./panels.js";
import { offer } from "./state.js";

const OBJECTIONS = { spelling: "It is misspelled", category: "It does not fit the category", cards: "The cards cannot spell it" };

export { figures } from "./confabulation-cards.js";
export { wholeScreen } from "./confabulation-dealt.js";

export const verbs = ["write", "erase", "restore", "arrange", "object", "setcategory"];

export const panels = {
  // A player with extra time has a clock of their own.
  clock: (panel, { confabulation: game }) => h(Clock, { ...panel, seconds: game.left, total: game.allowed }),
  // The lists of the round in hand are shown below, with their marks and the ways to object.
  lists: (panel, { confabulation: game }) => (game.lists?.length ? hint(panel.note) : generic.lists(panel)),
  answers(panel, { confabulation: { opened: player = null } }) {
    const tapObjects = !offer("pick") && offer("object", { player });
    return [answers(panel, (entry) => objection(player, entry)), tapObjects && hint("Tap a word to object to it.")];
  },
};

export function above(view) {
  const choosing = offer("setcategory");
  const ownCategory = choosing && !choosing.waits && moveForm(choosing, { verb: "Use it", maxLength: 60, capitals: "none" });
  return [ownCategory, pausedCards(view), notepad(view.confabulation)];
}

export const below = ({ confabulation: game, page, scores }) =>
  game.lists
    ?.filter(({ player }) => page.panel.kind !== "answers" || player !== game.opened)
    .map((each) => list(scores ? each : { ...each, missed: "" })); // While the scores are hidden, so are the words that got away.

function list({ player, name, points: total, longest, lines, missed }) {
  const line = ({ word, points: value, letters, reason, mood }, entry) => {
    const object = objection(player, entry);
    const after = object && button(object.verb, object.onClick, "quiet", { "aria-label": object.label });
    const worth = longest === null || !value ? value : letters;
    return row({ label: word, detail: reason, points: worth, mood, after });
  };
  const heading = h("div", { class: "totalled" }, fitted("h2", "", `${name}'s list`), points(longest === null ? total : `${longest} letters`));
  const gotAway = missed && hint(`The best word missed: ${missed}`);
  const open = offer("pick", { label: `${name}'s list` });
  const toOpen = open && button(`Open ${name}'s list`, () => send(open), "quiet");
  return h("section", { key: name }, heading, lines.map(line), !lines.length && hint("No words."), gotAway, toOpen);
}

function objection(player, entry) {
  const move = offer("object", { player, entry });
  const reasons = () => Object.entries(OBJECTIONS).map(([to, label]) => button(label, () => sendAndClose(move, { to })));
  return move && !move.waits ? { verb: "Object", label: move.label, onClick: () => openDialog(move.label, move, reasons) } : null;
}
