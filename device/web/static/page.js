// The phone page. The rules are all on the device: this shows its views, and sends back the moves that it offers.
import { h, render } from "./preact.js";
import { watch } from "./connection.js";
import { Dialog, hint } from "./elements.js";
import { joining, welcome } from "./lobby.js";
import { flush } from "./outbox.js";
import { photoInputs } from "./photo.js";
import { nameOf, onChange, showError, state, update } from "./state.js";
import { table } from "./table.js";
import { restButtons } from "./taps.js";

const OFFLINE = "Looking for the device…";

function screen({ view, oldLink }) {
  if (oldLink) return welcome(h("p", { class: "aside" }, "This link is out of date. On the device, choose Join by phone, and scan its code."));
  if (!view) return welcome(hint("Connecting…"));
  return view.seat ? table(view) : joining(view);
}

function draw() {
  const { view, dialog, error, offline } = state;
  document.documentElement.dataset.theme = view?.theme ?? "table";
  const trouble = [offline && OFFLINE, error].filter(Boolean).map((text) => h("p", { key: text }, text));
  render(
    [
      h("div", { class: "trouble", role: "alert" }, trouble),
      h("div", { class: "screen", inert: Boolean(dialog), "aria-hidden": Boolean(dialog) }, screen(state)),
      dialog && h(Dialog, dialog),
      photoInputs(),
    ],
    document.getElementById("page"),
  );
}

const asked = (view) => [view?.seat, view?.page?.question].join();

function follow(view) {
  const { view: before, dialog } = state;
  const outdated = dialog?.move && !view.can.some((move) => nameOf(move) === nameOf(dialog.move));
  update({ view, dialog: outdated ? null : dialog, seatLost: view.seat ? "" : state.seatLost });
  if (outdated) showError("The game has moved on.");
  if (before?.seat && view.notice && view.notice !== before.notice) showError(view.notice);
  if (before && asked(view) !== asked(before)) {
    restButtons();
    if (document.activeElement?.tagName !== "INPUT") scrollTo(0, 0);
  }
  flush();
}

onChange(draw);
document.fonts.addEventListener("loadingdone", draw); // Text is fitted by measuring it.
draw();
watch(follow);
