// Taking a photo in place of the device's camera.
import { h } from "./preact.js";
import { bar, button, hint } from "./elements.js";
import { sendPhoto } from "./outbox.js";
import { state, update } from "./state.js";

const LONGEST_SIDE = 2600; // The device reads no more pixels than this.
const JPEG_QUALITY = 0.9;

let wanted; // The move that was on offer when the camera opened.

// A photo that the browser cannot open may still be one that the device can.
async function shrunk(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const scale = LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight);
    if (scale >= 1) return file;
    const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.round(side * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(image, 0, 0, width, height);
    return (await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY))) ?? file;
  } catch {
    return file;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

async function onChange({ target }) {
  const [move, file] = [wanted, target.files[0]];
  if (!move || !file) return;
  update({ upload: 0 });
  await sendPhoto(move, await shrunk(file));
  target.value = "";
}

// They stay on the page whatever it shows, since the game may move on while the camera is open.
// Android 14 offers the camera only with `capture`, and then offers nothing else.
export const photoInputs = () => [
  h("input", { id: "camera", type: "file", accept: "image/*", capture: "environment", hidden: true, onChange }),
  h("input", { id: "saved-photo", type: "file", accept: "image/*", hidden: true, onChange }),
];

export function photoButtons(move) {
  const open = (id) => () => {
    wanted = move;
    document.getElementById(id).click();
  };
  const saved = button("Saved photo", open("saved-photo"), "quiet", { "aria-label": `Use a saved photo of ${move.send.wanted}` });
  return state.upload === null && h("div", { class: "photo", key: move.label }, button(move.label, open("camera"), "gold"), saved);
}

export const uploadProgress = () => state.upload !== null && h("div", { class: "sending" }, hint("Sending the photo…"), bar(state.upload, "Sent"));
