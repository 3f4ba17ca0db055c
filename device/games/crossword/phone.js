// The board on a phone.
import { button, dialog, make, textForm } from "./elements.js";

function correctTile(device, place, name) {
  const blank = make("input", { type: "checkbox" });
  const send = (letter) => device.send("retile", { ...place, letter, blank: blank.checked });
  dialog(`Correct ${name}`, (closing) => [
    textForm("The right letter", "Correct", closing(send), { maxLength: 1 }),
    make("label", { className: "row" }, make("span", {}, "It is a blank"), blank),
    button("No tile here", closing(() => send(""))),
  ]);
}

export function board({ rows, premiums, fresh, corrects }, device) {
  const squares = rows.flatMap((letters, r) =>
    [...letters].map((letter, c) => {
      const name = `${"ABCDEFGHIJKLMNO"[c]}${r + 1}`;
      const empty = letter === ".";
      const square = button(empty ? premiums[r][c] : letter.toUpperCase(), () => correctTile(device, { row: r, col: c }, name));
      square.classList.add(empty ? `premium-${premiums[r][c]}` : "tile");
      square.classList.toggle("blank", letter !== letter.toUpperCase());
      square.classList.toggle("fresh", fresh.some(([row, col]) => row === r && col === c));
      return Object.assign(square, { disabled: !corrects, ariaLabel: `${name} ${empty ? "empty" : letter}` });
    }),
  );
  return [make("div", { className: "board" }, squares), corrects && make("p", { className: "hint" }, "Tap a tile to correct it.")];
}
