// The screen of a phone that has a seat. It shows the device's page, and a way to make every move that it is offered.
//
// A game's phone.js may export `verbs`, the moves that it shows in its own way; `panels` and `figures`, to add to or
// replace those in panels.js and figures.js; and `above(view)` and `below(view)`, which go either side of the figure.
// If its `wholeScreen(view)` gives anything, that is shown in place of all this.
import { h } from "./preact.js";
import { bookButton } from "./book.js";
import { ask, UNREACHED } from "./connection.js";
import { button, fitted, hint, points, row, section } from "./elements.js";
import { figures } from "./figures.js";
import * as games from "./games.js";
import { settingUp } from "./lobby.js";
import { anyMove, moveButton, moveForm } from "./moves.js";
import { send } from "./outbox.js";
import { panels } from "./panels.js";
import { photoButtons, uploadProgress } from "./photo.js";
import { offer, offers, showError } from "./state.js";

const SHOWN_HERE = ["press", "pick", "undo", "type", "vote", "photo", "leave", "takeover", "free"];
const KEYS = ["no", "more", "yes"];
const RECAP_PATIENCE_MS = 60_000;

export function table(view) {
  const gamesOwn = games[view.game]?.wholeScreen?.(view);
  if (gamesOwn) return gamesOwn;
  const undo = offer("undo");
  return [
    h("header", {}, masthead(view), view.scores && scoreboard(view), view.page && question(view)),
    h(
      "main",
      {},
      view.aside && fitted("p", "aside", view.aside),
      offers("takeover").map((move) => moveButton(move, "quiet")),
      view.page ? playing(view) : settingUp(view),
      view.recap && section("The last game", hint(view.recap), button("Take the recap home", saveRecap)),
      h("div", { class: "keys last" }, undo?.confirm && moveButton(undo, "quiet"), view.books.map(bookButton), moveButton(offer("leave"), "quiet")),
      offers("free").map((move) => moveButton(move, "quiet")),
    ),
    h("footer", {}, h("div", { role: "status" }, caption(view)), uploadProgress(), rail(view)),
  ];
}

const masthead = ({ title, status, seat, host }) =>
  h(
    "div",
    { class: "masthead" },
    h("span", { class: "tile gold", "aria-hidden": true }, "W"),
    h("div", { class: "where" }, h("b", {}, title), status && h("span", {}, status)),
    h("span", { class: "seat" }, h("b", {}, seat), seat === host && h("small", {}, "host")),
  );

function scoreboard({ scores, scored_in: unit }) {
  const chip = ({ name, points: value, note, active }) =>
    h("li", { class: active ? "active" : "", "aria-current": active }, h("span", {}, name), note && h("span", { class: "note" }, note), points(value));
  return h("ul", { class: "scores", "aria-label": `Scores, in ${unit}` }, scores.map(chip), unit !== "points" && h("li", { class: "unit" }, unit));
}

function question({ page, title, status }) {
  const adds = page.title !== title && page.title !== status;
  const heading = page.heading || page.title;
  return h(
    "div",
    { class: "question", "aria-live": "polite" },
    page.heading && adds && fitted("p", "hint", page.title),
    fitted("h1", page.panel.mood ?? "", heading),
  );
}

// What the device last said, unless that only repeats the heading or a line.
function caption({ page, says }) {
  const gist = (text) => text.toLowerCase().replace(/[\s.,:!?]/g, "");
  return page && says && ![page.heading, ...(page.panel.lines ?? [])].map(gist).includes(gist(says)) && fitted("p", "says", says);
}

function playing(view) {
  const { panel, figure } = view.page;
  const game = games[view.game] ?? {};
  const shown = [...SHOWN_HERE, ...(game.verbs ?? [])];
  const typing = offer("type");
  const drawn = figure && { ...figures, ...game.figures }[figure.kind](figure);
  const figureFirst = figure && (figure.kind === "picture" || (figure.marked ?? []).length > 0);
  return [
    h("div", { class: "stack" }, figureFirst && drawn),
    h("div", { class: "stack panel" }, { ...panels, ...game.panels }[panel.kind](panel, view)),
    typing && moveForm(typing, { label: "Type it here", title: typing.label, mayBeEmpty: true, capitals: "none" }),
    h("div", { class: "stack" }, offers("photo").map(photoButtons)),
    h("div", { class: "stack" }, game.above?.(view)),
    h("div", { class: "stack" }, view.can.filter((move) => !shown.includes(move.send.do)).map(anyMove)),
    h("div", { class: "stack" }, !figureFirst && drawn),
    h("div", { class: "stack" }, game.below?.(view)),
    view.history?.length > 0 && section("So far", view.history.map((each) => row(each))),
  ];
}

const presses = () =>
  KEYS.flatMap((key) => offers("press").filter((move) => move.key === key)).map((move) => moveButton(move, move.key));

function rail(view) {
  const keys = railKeys(view).filter(Boolean);
  const waiting = view.answering && `Waiting for ${view.answering}`;
  if (!keys.length) return waiting && h("div", { class: "rail" }, hint(waiting));
  return h("div", { class: "rail" }, hint(view.poll?.tally), h("div", { class: "keys", style: { "--keys": keys.length } }, keys));
}

function railKeys({ page, poll }) {
  if (!page) return offers("start").map((move) => moveButton(move, "yes"));
  if (poll) return [voteKey("No", false, poll), voteKey("Yes", true, poll)];
  const back = offer("undo");
  const needsBack = back && !back.confirm && !offer("press");
  return [needsBack && moveButton(back, "no"), ...presses()];
}

function voteKey(label, yes, { mine }) {
  const move = offer("vote");
  return button(label, () => send(move, { yes }), yes ? "yes" : "no", { "aria-pressed": mine === yes });
}

async function saveRecap() {
  const reply = await ask("recap", { type: "blob", patience: RECAP_PATIENCE_MS }).catch(() => null);
  if (reply?.status !== 200) return showError(UNREACHED);
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(reply.body), download: "wordwarden-recap.html" }).click();
}
