// The page's sections, top to bottom. `data` picks a section's part of the view, or nothing to hide it.
import { button, make, points, row, select, textForm } from "./elements.js";

// A game's own sections go between these two.
export const above = {
  join: {
    data: (view) => view.names,
    build: (names, device) => [
      make("h1", {}, "Who are you?"),
      ...names.map((name) => button(name, () => device.join(name), "wide")),
    ],
  },
  newcomer: {
    data: (view) => Boolean(view.names) || null,
    build: (_, device) => textForm("A new name", "Join", device.join, { maxLength: 20, capitals: "words" }),
  },
  heading: {
    data: (view) => view.seat && [view.title, view.seat],
    build: ([title, seat]) => row(make("h1", {}, title), make("b", { className: "seat" }, seat)),
  },
  poll: {
    data: (view) => view.poll,
    build: ({ question, tally, mine }, device) => [
      make("h2", {}, question),
      row(
        button(mine === false ? "✓ No" : "No", () => device.send("vote", { yes: false }), "wide"),
        button(mine ? "✓ Yes" : "Yes", () => device.send("vote", { yes: true }), "wide main"),
      ),
      make("p", { className: "hint" }, tally),
    ],
  },
  photo: {
    data: (view) => view.photo,
    build: (wanted, device) => {
      const input = make("input", { type: "file", accept: "image/*" });
      input.onchange = () => input.files[0] && device.sendPhoto(input.files[0]).finally(() => (input.value = ""));
      return make("label", { className: "button wide" }, `Photograph ${wanted}`, input);
    },
  },
};

export const below = {
  players: {
    data: ({ setup }) => setup && [setup.games, setup.game, setup.players, setup.others],
    build: ([games, game, players, others], device) => [
      select("Game", games, game, (chosen) => device.send("choosegame", { game: chosen })),
      make("h2", {}, "Players, going clockwise"),
      ...players.map((name) => row(make("span", {}, name), button("Sit out", () => device.send("sit", { name, playing: false })))),
      ...others.map((name) => row(make("i", {}, name), button("Sit down", () => device.send("sit", { name, playing: true })))),
      textForm("Another player", "Add", (name) => device.send("sit", { name, playing: true }), { maxLength: 20, capitals: "words" }),
      button("Start the game", () => device.send("start"), "wide main"),
    ],
  },
  rules: {
    data: (view) => view.setup?.rules,
    build: (rules, device) => [
      make("h2", {}, "House rules"),
      ...rules.map(({ key, label, choices, value }) => select(label, choices, value, (choice) => device.send("setrule", { key, choice }))),
    ],
  },
  waiting: {
    data: (view) => view.setup === null || null,
    build: () => make("p", {}, "You are in. The host is setting up the game."),
  },
  scores: {
    data: (view) => view.scores,
    build: (scores) => [
      make("h2", {}, "Scores"),
      ...scores.map(({ name, points: value, active }) => row(make("span", {}, active ? `▸ ${name}` : name), points(value))),
    ],
  },
  recap: {
    data: (view) => view.recap || null,
    build: (_, device) => button("Take the recap home", device.saveRecap, "wide"),
  },
  says: {
    data: (view) => view.says || null,
    build: (text) => make("p", { role: "status" }, text),
  },
};
