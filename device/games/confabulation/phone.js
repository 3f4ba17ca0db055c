// Confabulation's part of the phone page: the notepad, and everyone's lists.
import { h } from "./preact.js";
import { button, fitted, hint, openDialog, points, row, section, textForm } from "./elements.js";
import { moveForm, sendAndClose } from "./moves.js";
import { forget, refused, send, unseen } from "./outbox.js";
import { answers, Clock, panels as generic } from "./panels.js";
import { offer, state } from "./state.js";
import { draft, setDraft } from "./storage.js";

const OBJECTIONS = { spelling: "It is misspelled", category: "It does not fit the category", cards: "The cards cannot spell it" };

export { figures } from "./confabulation-cards.js";

export const verbs = ["write", "erase", "restore", "object", "setcategory"];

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
  return [choosing && !choosing.waits && moveForm(choosing, { verb: "Use it", maxLength: 60, capitals: "none" }), notepad(view)];
}

export const below = ({ confabulation: game, page }) =>
  game.lists?.filter(({ player }) => page.panel.kind !== "answers" || player !== game.opened).map(list);

function notepad({ confabulation: game, moment }) {
  const [name, move] = [`notepad ${moment}`, offer("write")];
  const submit = (word) => {
    // Had the device last been heard a minute ago, the clock may have run for all of that minute.
    const left = (game.left ?? 0) - (Date.now() - state.heardAt) / 1000;
    setDraft(name, "");
    send(move, { word, left });
    return false;
  };
  const words = [...waitingWords(game), ...refused("write").map((letter) => refusedWord(letter, name)), ...keptWords(game)];
  const showsForm = move && (game.writing || draft(name));
  return [
    showsForm && textForm({ name, label: "A word", verb: "Add", submit }),
    showsForm && !game.writing && hint("Time is up, so the table will decide whether this counts."),
    h("div", { class: "stack" }, words),
    game.writing && hint("Only you can see your words until they are scored. Put a comma between two words."),
    game.rubbed_out?.length > 0 && section("Rubbed out", [...game.rubbed_out].reverse().map(rubbedOut)),
  ];
}

const requested = (verb) => unseen().filter((request) => request.do === verb).map(({ word }) => word.trim().toUpperCase());

function waitingWords({ words = [] }) {
  const waiting = requested("write").filter((word) => !words.includes(word));
  return waiting.reverse().map((word) => row({ label: word, detail: "waiting to be sent", mood: "absent" }));
}

function keptWords({ words = [], late = [] }) {
  const [move, going] = [offer("erase"), requested("erase")];
  return [...words].reverse().map((word) => {
    const after = move && button("✕", () => send(move, { word }), "quiet", { "aria-label": `Rub out ${word}` });
    const note = going.includes(word) ? { detail: "rubbing out", mood: "absent" } : late.includes(word) && { detail: "may be late", mood: "asking" };
    return row({ label: word, after, afterWidth: 48, ...note }, null, { key: word });
  });
}

function refusedWord(letter, notepadName) {
  const { word } = letter.request;
  const edit = () => {
    setDraft(notepadName, [draft(notepadName), word].filter(Boolean).join(", "));
    forget(letter);
  };
  const after = [
    offer("write") && button("Edit", edit, "quiet", { "aria-label": `Edit ${word}` }),
    button("✕", () => forget(letter), "quiet", { "aria-label": `Forget ${word}` }),
  ];
  return row({ label: word.toUpperCase(), detail: letter.reason, mood: "bad", after, afterWidth: 108 }, null, { key: letter.id });
}

function rubbedOut(word) {
  const move = offer("restore");
  const after = move && button("Put back", () => send(move, { word }), "quiet", { "aria-label": `Put back ${word}` });
  return row({ label: word, mood: "absent", after }, null, { key: word });
}

function list({ player, name, points: total, longest, lines }) {
  const line = ({ word, points: value, letters, reason, mood }, entry) => {
    const object = objection(player, entry);
    const after = object && button(object.verb, object.onClick, "quiet", { "aria-label": object.label });
    const worth = longest === null || !value ? value : letters;
    return row({ label: word, detail: reason, points: worth, mood, after });
  };
  const heading = h("div", { class: "totalled" }, fitted("h2", "", `${name}'s list`), points(longest === null ? total : `${longest} letters`));
  const open = offer("pick", { label: `${name}'s list` });
  const toOpen = open && button(`Open ${name}'s list`, () => send(open), "quiet");
  return h("section", { key: name }, heading, lines.map(line), !lines.length && hint("No words."), toOpen);
}

function objection(player, entry) {
  const move = offer("object", { player, entry });
  const reasons = () => Object.entries(OBJECTIONS).map(([to, label]) => button(label, () => sendAndClose(move, { to })));
  return move && !move.waits ? { verb: "Object", label: move.label, onClick: () => openDialog(move.label, move, reasons) } : null;
}
