// The pieces that sections are built from.
// Text only ever goes in through append(), which never parses it as HTML.

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export const button = (label, onclick, className = "") => make("button", { type: "button", onclick, className }, label);
export const row = (...children) => make("div", { className: "row" }, ...children);
export const points = (value) => make("b", { className: "points" }, value);

export function textForm(label, verb, send, { maxLength = 45, capitals = "characters" } = {}) {
  const input = make("input", { maxLength, placeholder: label, ariaLabel: label, spellcheck: false, enterKeyHint: "send" });
  input.setAttribute("autocomplete", "off");
  input.setAttribute("autocorrect", "off");
  input.setAttribute("autocapitalize", capitals);
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) send(input.value);
    input.value = "";
    input.focus();
  };
  return make("form", { className: "row", onsubmit }, input, make("button", { className: "main" }, verb));
}

export function select(label, choices, value, choose) {
  const options = choices.map((choice) => make("option", { selected: choice === value }, choice));
  const onchange = (event) => choose(event.target.value);
  return make("label", { className: "row" }, make("span", {}, label), make("select", { onchange }, options));
}

export function dialog(heading, content) {
  const box = make("dialog", { onclose: () => box.remove() });
  const closing = (action) => (...values) => {
    action(...values);
    box.close();
  };
  box.append(make("h2", {}, heading), ...content(closing), button("Cancel", () => box.close()));
  document.body.append(box);
  box.showModal();
}
