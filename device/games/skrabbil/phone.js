// Skrabbil's part of the phone page: sealing what a werd means.
import { h } from "./preact.js";
import * as crossword from "./crossword.js";
import { hint, row, section } from "./elements.js";
import { moveForm } from "./moves.js";
import { offer, offers } from "./state.js";

export const { figures } = crossword;
export const verbs = [...crossword.verbs, "seal"];

export function above({ skrabbil: { sealed } }) {
  const werds = [...new Set([...offers("seal").map(({ send }) => send.werd), ...Object.keys(sealed)])];
  const seal = (werd) => {
    const move = offer("seal", { werd });
    return h(
      "div",
      { class: "stack", key: werd },
      sealed[werd] && row({ label: sealed[werd], detail: `is sealed for ${werd}`, mood: "good" }),
      move && moveForm(move, { label: `${werd} means…`, verb: sealed[werd] ? "Change" : "Seal" }),
    );
  };
  return werds.length > 0 && section("Seal what you mean", hint("If you like. Only you can see it until the guessing is over."), werds.map(seal));
}
