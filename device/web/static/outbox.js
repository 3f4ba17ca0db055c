// Sends moves, one at a time and in order. A move waits in storage until the device has answered, so a reload or a gap
// in the Wi-Fi loses none, and one that is refused is kept for its owner to see.
import { ask, pause, UNREACHED } from "./connection.js";
import { nameOf, showError, state, update } from "./state.js";
import { changeList, keep, recall, recallList } from "./storage.js";

const PHOTO_PATIENCE_MS = 90_000;
const MOST_REFUSED = 100;

const whenAnswered = new Map();
let answered = [];
let lastInLine = Promise.resolve();

const inTurn = (work) => (lastInLine = lastInLine.then(work, work));
const mine = (list) => recallList(list).filter(({ seat }) => seat === state.view?.seat);
const remove = (list, { id }) => changeList(list, (letters) => letters.filter((other) => other.id !== id));

// The device carries out each number once, so a request may safely be sent again.
function nextNumber() {
  const number = Math.max(state.view.requests, Number(recall("number")) || 0) + 1;
  keep("number", number);
  return number;
}

// The requests that the view does not show yet.
export function unseen() {
  answered = answered.filter(({ number }) => number > state.view.requests);
  return [...answered, ...mine("waiting")].map(({ request }) => request);
}

// Those that were refused in this round or turn.
export const refused = (verb) => mine("refused").filter(({ request, during }) => request.do === verb && during === state.view.moment);

export function forget(letter) {
  remove("refused", letter);
  update();
}

// Resolves to whether the move was made. It is sent as it was offered, however long ago that was.
export function send(move, typed = {}) {
  const id = nameOf(move) + JSON.stringify(typed);
  const waiting = mine("waiting");
  if (!state.view?.seat || waiting[waiting.length - 1]?.id.startsWith(id)) return Promise.resolve(false);
  const request = { ...move.send, ...typed, ...move.stamp };
  const letter = { id: id + Date.now(), seat: state.view.seat, lasts: move.lasts, request };
  changeList("waiting", (letters) => [...letters, letter]);
  update({ error: "" });
  flush();
  return new Promise((resolve) => whenAnswered.set(letter.id, resolve));
}

export const flush = () =>
  inTurn(async () => {
    for (let letter; (letter = mine("waiting")[0]); ) {
      if (!(await deliver(letter))) await pause();
    }
  });

// False if it is still waiting. A number lapses with its token, since another phone may have had the seat meanwhile.
async function deliver(waiting) {
  const token = recall("token");
  const letter = waiting.token === token ? waiting : { ...waiting, token, number: nextNumber() };
  changeList("waiting", (letters) => letters.map((other) => (other.id === letter.id ? letter : other)));
  const reply = await ask("act", { body: JSON.stringify({ ...letter.request, number: letter.number }) }).catch(() => null);
  if (reply?.body && ![401, 403, 404].includes(reply.status)) {
    settle(letter, reply.body.error);
    return true;
  }
  // A press must not take effect long after it was made.
  for (const press of mine("waiting").filter(({ lasts }) => !lasts)) settle(press, UNREACHED);
  return false;
}

function settle(letter, reason) {
  remove("waiting", letter);
  if (!reason) answered.push(letter);
  else if (letter.lasts) changeList("refused", (letters) => [...letters, { ...letter, reason, during: state.view?.moment }].slice(-MOST_REFUSED));
  whenAnswered.get(letter.id)?.(!reason);
  whenAnswered.delete(letter.id);
  if (reason) showError(reason);
  else update();
}

export const sendPhoto = (move, photo) =>
  inTurn(async () => {
    try {
      const query = new URLSearchParams({ ...move.send, ...move.stamp, number: nextNumber() });
      const onProgress = (upload) => update({ upload });
      const { body } = await ask(`photo?${query}`, { body: photo, patience: PHOTO_PATIENCE_MS, onProgress });
      showError(body.error ?? "");
    } catch {
      showError(UNREACHED);
    }
    update({ upload: null });
  });
