// Confabulation's sections of the phone page.
import { button, dialog, make, points, row, textForm } from "./elements.js";

function object(device, player, entry, word) {
  const reasons = { spelling: "It is misspelled", category: "It does not fit the category", cards: "The cards cannot spell it" };
  dialog(`Object to ${word}`, (closing) =>
    Object.entries(reasons).map(([to, label]) => button(label, closing(() => device.send("object", { player, entry, to })))),
  );
}

export const sections = {
  category: {
    data: ({ confabulation: game }) => game?.category && [game.category, game.clock, game.paused],
    build: ([category, clock, paused]) =>
      row(make("h2", {}, category), paused && make("i", {}, "paused"), clock && make("b", { className: "clock" }, clock)),
  },
  notepad: {
    data: (view) => view.confabulation?.writing || null,
    build: (_, device) => textForm("A word", "Add", (word) => device.send("write", { word })),
  },
  words: {
    data: ({ confabulation: game }) => game?.words && [game.words, game.writing],
    build: ([words, writing], device) => [
      make("p", { className: "hint" }, words.length ? "Only you can see these until they are scored." : "No words on this phone."),
      ...[...words].reverse().map((word) => {
        const erase = Object.assign(button("✕", () => device.send("erase", { word })), { ariaLabel: `Rub out ${word}` });
        return row(make("span", { className: "word" }, word), writing && erase);
      }),
    ],
  },
  chooser: {
    data: (view) => view.confabulation?.chooses_category || null,
    build: (_, device) =>
      textForm("Your own category", "Use it", (text) => device.send("setcategory", { text }), { maxLength: 60, capitals: "none" }),
  },
  lists: {
    data: ({ confabulation: game }) => (game?.lists?.length ? game.lists : null),
    build: (lists, device) =>
      lists.flatMap(({ player, name, points: total, lines }) => [
        row(make("h2", {}, name), points(total)),
        ...lines.map(({ word, points: value, reason, open }, entry) =>
          row(
            make("span", { className: value ? "word" : "word struck" }, word, reason && make("small", {}, reason)),
            open && Object.assign(button("Object", () => object(device, player, entry, word)), { ariaLabel: `Object to ${word}` }),
            points(value),
          ),
        ),
      ]),
  },
};
