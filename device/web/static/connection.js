// Keeps the page in step with the device, and holds the seat.
import { showError, state, update } from "./state.js";
import { keep, recall } from "./storage.js";

const code = location.pathname.split("/")[1];
const PATIENCE_MS = 4500; // The device answers every two seconds, even with nothing to say.
const RETRY_MS = 1000;
export const UNREACHED = "That did not reach the device. Try again.";

let token = recall("token");
let watching = new AbortController();

export const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

// Resolves to the status, the body and the view's version. It rejects if there is no answer worth having.
export function ask(path, { body, type = "json", patience = PATIENCE_MS, signal, onProgress } = {}) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest(); // fetch cannot report an upload's progress.
    request.open(body === undefined ? "GET" : "POST", `/${code}/${path}`);
    request.setRequestHeader("X-Seat", token);
    Object.assign(request, { responseType: type, timeout: patience, onerror: reject, ontimeout: reject, onabort: reject });
    request.onload = () => {
      const { status, response } = request;
      if (status === 429 || status === 503) reject(new Error("busy"));
      else resolve({ status, body: response, version: request.getResponseHeader("X-Version"), build: request.getResponseHeader("X-Build") });
    };
    if (onProgress) request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    signal?.addEventListener("abort", () => request.abort());
    request.send(body);
  });
}

function setToken(value) {
  token = value;
  keep("token", value);
  keep("code", code);
  keep("claim", "");
  watching.abort();
}

export async function join(name) {
  const claim = recall("claim") || crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-");
  keep("claim", claim);
  try {
    const { body } = await ask("join", { body: JSON.stringify({ name, claim }) });
    showError(body.error ?? "");
    if (body.token) setToken(body.token);
    return Boolean(body.token);
  } catch {
    showError(UNREACHED);
    return false;
  }
}

function loseSeat() {
  const seatLost = recall("code") === code ? "Your seat has been freed. Take it again, or choose another." : "";
  setToken(recall("token") === token ? "" : recall("token")); // Another tab may have joined since.
  update({ view: null, dialog: null, seatLost });
}

function stamped(view) {
  const stamp = { moment: view.moment, moves: view.moves };
  return { ...view, can: (view.can ?? []).map((move) => ({ ...move, stamp })) };
}

export async function watch(onView) {
  document.addEventListener("visibilitychange", () => document.hidden || watching.abort());
  for (let seen = ""; ; ) {
    const { signal } = (watching = new AbortController());
    let reply;
    try {
      reply = await ask(`view?seen=${seen}`, { signal });
    } catch {
      seen = "";
      if (signal.aborted) continue;
      update({ offline: true });
      await pause();
      continue;
    }
    const { status, body, version, build } = reply;
    // The device has been upgraded under this page. Unsent moves and half-typed words are in storage, and come back.
    if (build && build !== document.documentElement.dataset.build) return location.reload();
    seen = status === 204 ? seen : (version ?? "");
    if (status === 204) {
      state.heardAt = Date.now();
    } else if (status === 200) {
      Object.assign(state, { heardAt: Date.now(), offline: false, oldLink: false });
      onView(stamped(body));
    } else if (status === 401) {
      loseSeat();
    } else {
      update({ oldLink: status === 403 || status === 404, offline: status > 404 });
      await pause();
    }
  }
}
