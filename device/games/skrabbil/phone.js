// Skrabbil's sections of the phone page.
import { board } from "./crossword.js";
import { button, dialog, make, points, row, textForm } from "./elements.js";

export const sections = {
  werds: {
    data: ({ skrabbil: game }) => (game?.werds.length ? [game.werds, game.challenge] : null),
    build: ([werds, challenge], device) => [
      ...werds.flatMap(({ text, points: value, meaning }) => [
        row(make("span", { className: "word" }, text, meaning && make("small", {}, `means ${meaning}`)), points(value)),
        meaning && textForm("Sounds like…?", "Ask", (guess) => device.send("compare", { werd: text, guess })),
      ]),
      challenge &&
        button("Challenge this play", () => {
          dialog("Is it a real word?", (closing) => [button("Challenge", closing(() => device.send("challenge")), "main")]);
        }, "wide"),
    ],
  },
  seals: {
    data: ({ skrabbil: game }) => (Object.keys(game?.seals ?? {}).length ? game.seals : null),
    build: (seals, device) => [
      make("p", { className: "hint" }, "Seal what you mean, if you like. Nobody sees it until the guessing is over."),
      ...Object.entries(seals).map(([werd, sealed]) =>
        sealed ? make("p", {}, `${werd} is sealed.`) : textForm(`${werd} means…`, "Seal", (word) => device.send("seal", { werd, word })),
      ),
    ],
  },
  board: {
    data: ({ skrabbil: game }) => game && { rows: game.rows, premiums: game.premiums, fresh: game.fresh, corrects: game.corrects },
    build: board,
  },
};
