// The page's sections, top to bottom. `data` picks a section's part of the view, or nothing to hide it.
// Text only ever goes in through append(), which never parses it as HTML.

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

const button = (label, onclick, className = "") => make("button", { type: "button", onclick, className }, label);
const row = (...children) => make("div", { className: "row" }, ...children);
const points = (value) => make("b", { className: "points" }, value);

function textForm(label, verb, send, { maxLength = 45, capitals = "characters" } = {}) {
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

function select(label, choices, value, choose) {
  const options = choices.map((choice) => make("option", { selected: choice === value }, choice));
  const onchange = (event) => choose(event.target.value);
  return make("label", { className: "row" }, make("span", {}, label), make("select", { onchange }, options));
}

function dialog(heading, content) {
  const box = make("dialog", { onclose: () => box.remove() });
  const closing = (action) => (...values) => {
    action(...values);
    box.close();
  };
  box.append(make("h2", {}, heading), ...content(closing), button("Cancel", () => box.close()));
  document.body.append(box);
  box.showModal();
}

function correctTile(device, place, name) {
  const blank = make("input", { type: "checkbox" });
  const send = (letter) => device.send("retile", { ...place, letter, blank: blank.checked });
  dialog(`Correct ${name}`, (closing) => [
    textForm("The right letter", "Correct", closing(send), { maxLength: 1 }),
    make("label", { className: "row" }, make("span", {}, "It is a blank"), blank),
    button("No tile here", closing(() => send(""))),
  ]);
}

function board({ rows, premiums, fresh, corrects }, device) {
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

function object(device, player, entry, word) {
  const reasons = { spelling: "It is misspelled", category: "It does not fit the category", cards: "The cards cannot spell it" };
  dialog(`Object to ${word}`, (closing) =>
    Object.entries(reasons).map(([to, label]) => button(label, closing(() => device.send("object", { player, entry, to })))),
  );
}

export const sections = {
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
  category: {
    data: ({ confabulation: game }) => game?.category && [game.category, game.clock, game.paused],
    build: ([category, clock, paused]) =>
      row(make("h2", {}, category), paused && make("i", {}, "paused"), clock && make("b", { className: "clock" }, clock)),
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
  photo: {
    data: (view) => view.photo,
    build: (wanted, device) => {
      const input = make("input", { type: "file", accept: "image/*" });
      input.onchange = () => input.files[0] && device.sendPhoto(input.files[0]).finally(() => (input.value = ""));
      return make("label", { className: "button wide" }, `Photograph ${wanted}`, input);
    },
  },
  board: {
    data: ({ skrabbil: game }) => game && { rows: game.rows, premiums: game.premiums, fresh: game.fresh, corrects: game.corrects },
    build: board,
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
