// What the phone keeps through a reload. Where storage is blocked or full, it is kept until the page is closed.
const unsaved = new Map();

export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function keep(key, text) {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, String(text));
  }
}

export function recallList(key) {
  try {
    return JSON.parse(recall(key)).filter(Boolean);
  } catch {
    return [];
  }
}

export const changeList = (key, change) => keep(key, JSON.stringify(change(recallList(key))));

const MOST_DRAFTS = 30;

// A draft is text that has been typed and not yet sent.
export const draft = (name) => recallList("drafts").find((each) => each.name === name)?.text ?? "";

export function setDraft(name, text) {
  const others = (drafts) => drafts.filter((each) => each.name !== name).slice(-MOST_DRAFTS);
  changeList("drafts", (drafts) => [...others(drafts), text && { name, text }]);
}
