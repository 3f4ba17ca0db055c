"""A phone with a real browser, which turns the device's loop while it waits."""

import os
import sys
import time
from pathlib import Path

PATIENCE = 60
AXE = Path(os.environ.get("AXE_CORE", f"{sys.prefix}/node_modules/axe-core"), "axe.min.js")
"""From `npm install --prefix .venv axe-core`."""
AXE_VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.map(
  ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
SPLIT_OR_SPILLED_WORDS = """() => {
  const faults = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode()); ) {
    const holder = node.parentElement;
    if (holder.closest("option, svg, noscript, .masthead, .scores")) continue;
    const box = holder.closest("button, .row, .dialog, .screen, body").getBoundingClientRect();
    for (const word of node.data.matchAll(/[^\\s-]+/g)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const lines = [...range.getClientRects()];
      if (lines.length > 1 || lines.some((line) => line.left < box.left - 1 || line.right > box.right + 1))
        faults.push(word[0]);
    }
  }
  return faults;
}"""


def button_named(name):
    """An XPath. Asking by role would work out the name of every square on the board, each time."""
    text = f'normalize-space()="{name}"'
    named = f'@aria-label="{name}" or (not(@aria-label) and ({text} or .//*[contains(@class, "label")][{text}]))'
    return f"//button[{named}][not(ancestor::*[@inert])]"


class BrowserPhone:
    def __init__(self, window, device, folder, *, width=375, height=667, before_load=""):
        self.device, self.folder, self.width, self.errors = device, folder, width, []
        self.page = window.new_page()
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.add_init_script(before_load)
        self.page.goto(device.app.bridge.address)

    @property
    def text(self):
        return self.page.inner_text("body")

    def until(self, condition):
        give_up = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < give_up, f"{self.device.screen}: {self.errors} {self.text!r}"
            self.device.app.tick(0.03)
            self.device.settle()
        self.device.settle()

    def find(self, locator):
        self.until(locator.first.is_visible)
        return locator.first

    def sees(self, text):
        self.until(lambda: text in self.text)

    def sees_no(self, text):
        self.until(lambda: text not in self.text)

    def button(self, name):
        """By its name, or a row by its label alone. It waits until the buttons have stopped resting."""
        found = self.find(self.page.locator(f"xpath={button_named(name)}"))
        self.until(self.is_ready)
        return found

    def is_ready(self):
        return self.page.evaluate("!document.body.classList.contains('resting')")

    def tap(self, *names):
        for name in names:
            self.button(name).tap()

    def box(self, label):
        return self.find(self.page.get_by_label(label, exact=True).and_(self.page.locator("input, select")))

    def enter(self, label, text):
        box = self.box(label)
        box.fill(text)
        self.until(self.is_ready)
        box.press("Enter")

    def join(self, name):
        self.sees("Who are you?")
        self.enter("A new name", name)
        self.find(self.page.locator(".seat"))

    def in_view(self, text):
        """Without scrolling."""
        self.sees(text)
        place = self.page.get_by_text(text).first.bounding_box()
        return place["y"] >= 0 and place["y"] + place["height"] <= self.page.viewport_size["height"]

    def picture(self, name):
        """Check that nothing spills or splits and that axe finds no fault. Keep a screenshot if there is a gallery."""
        self.page.evaluate("document.fonts.ready")
        if self.folder:
            self.page.screenshot(path=self.folder / "phone" / f"{name}.png")
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.width, name
        assert self.page.evaluate(SPLIT_OR_SPILLED_WORDS) == [], name
        if AXE.exists() or "AXE_CORE" in os.environ:
            if not self.page.evaluate("'axe' in window"):
                self.page.evaluate(AXE.read_text())
            assert self.page.evaluate(AXE_VIOLATIONS) == [], name
