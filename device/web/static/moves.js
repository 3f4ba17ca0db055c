// Any move, as a button or a form made from what the device says that it asks for.
import { h } from "./preact.js";
import { button, closeDialog, fitted, openDialog, textForm } from "./elements.js";
import { send } from "./outbox.js";
import { nameOf } from "./state.js";

export function sendAndClose(move, typed) {
  closeDialog();
  return send(move, typed);
}

export function moveButton(move, className = "") {
  const asksFirst = move.confirm || move.asks;
  const onClick = () => (asksFirst ? openDialog(move.label, move, () => questions(move)) : send(move));
  return button(move.label, onClick, className, { key: nameOf(move), disabled: move.waits });
}

export function moveForm(move, options = {}) {
  const submit = (text) => send(move, { [move.asks[0].name]: text });
  return textForm({ name: JSON.stringify([move.send, move.stamp.moment]), label: move.label, verb: "Send", submit, ...options });
}

export function anyMove(move) {
  const isText = move.asks?.length === 1 && move.asks[0].kind === "text" && !move.confirm;
  if (!isText) return moveButton(move);
  return h("div", { class: "stack", key: move.label }, fitted("h2", "", move.label), moveForm(move, { label: "Type it here", title: move.label }));
}

function questions(move) {
  const asks = move.asks ?? [];
  const onSubmit = (event) => {
    event.preventDefault();
    sendAndClose(move, Object.fromEntries(asks.map((field, at) => [field.name, answerTo(field, event.target.elements[at])])));
  };
  const go = h("button", { class: "key yes" }, move.label);
  return h("form", { class: "stack", onSubmit }, move.confirm && fitted("p", "", move.confirm), asks.map(question), go);
}

function question({ name, kind, choices }) {
  const input = choices
    ? h("select", {}, choices.map((choice) => h("option", {}, choice)))
    : h("input", { type: { flag: "checkbox", number: "number" }[kind] ?? "text", spellcheck: false });
  return h("label", { class: "row setting" }, h("span", { class: "label" }, name.replace(/_/g, " ")), input);
}

function answerTo({ kind, choices }, input) {
  if (choices) return choices[input.selectedIndex];
  return { flag: input.checked, number: Number(input.value) }[kind] ?? input.value;
}
