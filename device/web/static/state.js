// All that the page shows follows from this.
const ERROR_MS = 6000;

export const state = {
  view: null, // The device's latest word. Each offer in its `can` is stamped with where the game then stood.
  heardAt: 0, // When the device last confirmed that view.
  offline: false,
  oldLink: false,
  seatLost: "", // Why this phone is back at the first screen.
  error: "",
  dialog: null,
  upload: null, // How much of a photo has gone, from 0 to 1.
};

let listener = () => {};
let errorTimer;

export const onChange = (callback) => (listener = callback);

export function update(changes = {}) {
  Object.assign(state, changes);
  listener();
}

export function showError(error) {
  clearTimeout(errorTimer);
  errorTimer = setTimeout(() => update({ error: "" }), ERROR_MS);
  update({ error });
}

// The moves with this verb that the device offers this seat.
export const offers = (verb) => state.view?.can?.filter(({ send }) => send.do === verb) ?? [];

export const offer = (verb, about = {}) =>
  offers(verb).find(({ send }) => Object.entries(about).every(([key, value]) => send[key] === value));

export const nameOf = (move) => JSON.stringify([move.send, move.stamp.moment, move.lasts || move.stamp.moves]);
