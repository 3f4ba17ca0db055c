// A player's own words, which nobody else sees until they are scored.
import { h } from "./preact.js";
import { button, hint, row, section, textForm } from "./elements.js";
import { forget, refused, send, unseen } from "./outbox.js";
import { offer, state } from "./state.js";
import { draft, setDraft } from "./storage.js";

const draftName = () => `notepad ${state.view.moment}`;

export const setUnfinished = (word) => setDraft(draftName(), word);

export function write(word) {
  // Had the device last been heard a minute ago, the clock may have run for all of that minute.
  const left = (state.view.confabulation.left ?? 0) - (Date.now() - state.heardAt) / 1000;
  setUnfinished("");
  send(offer("write"), { word, left });
}

export const wordForm = () => textForm({ name: draftName(), label: "A word", verb: "Add", submit: write });

// The latest first.
export const written = (game) => [...waitingWords(game), ...refused("write").map(refusedWord), ...keptWords(game)];

export function notepad(game) {
  const showsForm = offer("write") && (game.writing || draft(draftName()));
  return [
    showsForm && wordForm(),
    showsForm && !game.writing && hint("Time is up, so the table will decide whether this counts."),
    h("div", { class: "stack" }, written(game)),
    game.writing && hint("Only you can see your words until they are scored. Put a comma between two words."),
    game.rubbed_out?.length > 0 && section("Rubbed out", [...game.rubbed_out].reverse().map(rubbedOut)),
  ];
}

const requested = (verb) => unseen().filter((request) => request.do === verb).map(({ word }) => word.trim().toUpperCase());

function waitingWords({ words = [] }) {
  const waiting = [...new Set(requested("write").flatMap((text) => text.split(/\s*,\s*/)))].filter((word) => word && !words.includes(word));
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

function refusedWord(letter) {
  const { word } = letter.request;
  const edit = () => {
    setUnfinished([draft(draftName()), word].filter(Boolean).join(", "));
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
