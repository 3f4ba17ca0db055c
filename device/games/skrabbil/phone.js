// Skrabbil's part of the phone page: sealing what a werd means.
import { h } from "./preact.js";
import { hint, row, section } from "./elements.js";
import { moveForm } from "./moves.js";
import { offer } from "./state.js";

export const verbs = ["seal"];

export function above({ skrabbil: { seals, sealed } }) {
  const werds = Object.keys({ ...seals, ...sealed });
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
