// A tap means what was on the screen. Buttons rest for a moment after each tap, and when the question changes, so that
// neither a double tap nor a finger already on its way lands on whatever came next.
const REST_MS = 400;
const GUARDED = "button:not(.rapid)";

let timer;

export function restButtons() {
  document.body.classList.add("resting");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("resting"), REST_MS);
}

function guard(event) {
  if (!event.target.closest(GUARDED)) return;
  if (!document.body.classList.contains("resting")) return restButtons();
  event.stopPropagation();
  event.preventDefault();
}

document.addEventListener("click", guard, { capture: true });
