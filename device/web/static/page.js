// Keeps the page in step with the device. The rules are all on the device: this shows views and sends requests.
import { above, below } from "./sections.js";

const base = `/${location.pathname.split("/")[1]}`;
const RETRY_MS = 1000;
const OFFLINE = "Looking for the device…";

let token = localStorage.getItem("token") ?? "";
let view = {};
let watching = new AbortController();
let sending = false;
const drawn = new Map();
const games = new Map();

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function showTrouble(text) {
  const box = document.querySelector("#trouble");
  box.textContent = text;
  box.hidden = !text;
}

function setToken(value) {
  token = value;
  localStorage.setItem("token", value);
  localStorage.removeItem("outbox");
  localStorage.removeItem("claim");
  watching.abort();
}

// A section is redrawn only when its own data changes, so that typing is never interrupted.
async function draw() {
  if (view.game && !games.has(view.game)) games.set(view.game, (await import(`./${view.game}.js`)).sections);
  const sections = Object.assign({}, above, ...games.values(), below);
  const main = document.querySelector("main");
  for (const [name, { data, build }] of Object.entries(sections)) {
    const values = data(view) ?? null;
    const key = JSON.stringify(values);
    if (drawn.get(name)?.key === key) continue;
    const section = document.createElement("section");
    section.id = name;
    section.hidden = !values;
    if (values) section.append(...[build(values, device)].flat().filter(Boolean));
    const old = drawn.get(name)?.section;
    if (old) old.replaceWith(section);
    else main.insertBefore(section, name in below ? null : main.querySelector(`#${Object.keys(below)[0]}`));
    drawn.set(name, { key, section });
  }
}

async function watch() {
  for (let seen = ""; ; ) {
    watching = new AbortController();
    const giveUp = setTimeout(() => watching.abort(), 30_000);
    try {
      const response = await fetch(`${base}/view?seen=${seen}`, { headers: { "X-Seat": token }, signal: watching.signal });
      const body = await response.json();
      if (response.ok) {
        if (document.querySelector("#trouble").textContent === OFFLINE) showTrouble("");
        [view, seen] = [body, response.headers.get("X-Version")];
        await draw();
        flush();
      } else if (response.status === 401) {
        setToken("");
      } else {
        showTrouble(body.error);
        await pause(3 * RETRY_MS);
      }
    } catch (error) {
      seen = "";
      if (error.name !== "AbortError") {
        showTrouble(OFFLINE);
        await pause(RETRY_MS);
      }
    }
    clearTimeout(giveUp);
  }
}

async function post(path, body) {
  const signal = AbortSignal.timeout(body instanceof Blob ? 90_000 : 15_000);
  const response = await fetch(`${base}/${path}`, { method: "POST", headers: { "X-Seat": token }, body, signal });
  if (response.status === 429 || response.status === 503) throw new Error("try again");
  const reply = await response.json();
  showTrouble(reply.error ?? "");
  return reply;
}

const outbox = () => JSON.parse(localStorage.getItem("outbox") ?? "[]");

function stamp() {
  const number = Math.max(view.requests, Number(localStorage.getItem("number"))) + 1;
  localStorage.setItem("number", number);
  return { number, moment: view.moment, moves: view.moves };
}

// Requests wait in storage until the device has answered, so a reload or a gap in the Wi-Fi loses none.
async function flush() {
  if (sending) return;
  sending = true;
  for (let next; (next = outbox()[0]); ) {
    try {
      await post("act", JSON.stringify(next));
      localStorage.setItem("outbox", JSON.stringify(outbox().filter(({ number }) => number !== next.number)));
    } catch {
      showTrouble(OFFLINE);
      await pause(RETRY_MS);
    }
  }
  sending = false;
}

const orOffline = (work) => (...values) => work(...values).catch(() => showTrouble("That did not reach the device. Try again."));

const device = {
  send(action, fields = {}) {
    localStorage.setItem("outbox", JSON.stringify([...outbox(), { do: action, ...fields, ...stamp() }]));
    flush();
  },
  join: orOffline(async (name) => {
    const claim = localStorage.getItem("claim") ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    localStorage.setItem("claim", claim);
    const reply = await post("join", JSON.stringify({ name, claim }));
    if (reply.token) setToken(reply.token);
  }),
  sendPhoto: orOffline((file) => post(`photo?${new URLSearchParams(stamp())}`, file)),
  saveRecap: orOffline(async () => {
    const response = await fetch(`${base}/recap`, { headers: { "X-Seat": token } });
    if (!response.ok) return showTrouble((await response.json()).error);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = "wordwarden-recap.html";
    link.click();
  }),
};

document.addEventListener("visibilitychange", () => document.hidden || watching.abort());
watch();
