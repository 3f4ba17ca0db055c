"""Checks a sample of each kind of screen that a journey reaches, and can save it as a picture."""

import html
import json

import pygame

from device.screens import draw
from tests.device.screens.faults import text_faults

SIZES = [(480, 320), (800, 480), (1280, 720), (1920, 1080)]


def wordiness(view):
    """Views are told apart by roughly how much they hold, so that a fuller one is checked too."""
    return len(repr(view.panel)) // 150, len(view.caption) // 60, len(view.notice) // 60, len(repr(view.scores)) // 200


class Gallery:
    def __init__(self, folder, *, soak):
        """Text clips on the small screens, so the large ones are checked only when pictures are saved."""
        self.folder = folder
        self.sizes = SIZES if folder else SIZES[: 2 if soak else 1]
        self.checked = set()
        self.pictures = {}
        self.real = set()
        self.steps = set()

    def faults(self, name, view, *, made_up=False):
        """A picture from a made-up reading stands in only until a journey reaches that screen."""
        kind = (name, type(view.panel), type(view.figure), wordiness(view), made_up)
        if kind in self.checked:
            return []
        self.checked.add(kind)
        stem = f"{name}-{type(view.figure).__name__ if view.figure else 'alone'}".lower().replace(" ", "-")
        save = self.folder and (stem not in self.pictures or not (made_up or stem in self.real))
        found = []
        for size in self.sizes:
            surface = pygame.Surface(size)
            found += [f"{name} at {size}: {fault}" for fault in text_faults(draw(surface, view), size)]
            if save:
                (self.folder / f"{size[0]}x{size[1]}").mkdir(parents=True, exist_ok=True)
                pygame.image.save(surface, self.folder / f"{size[0]}x{size[1]}" / f"{stem}.png")
        self.pictures.setdefault(stem, name)
        if not made_up:
            self.real.add(stem)
        return found

    def write_index(self):
        rows = [
            f"<h2>{html.escape(name)}</h2>" + "".join(f'<img src="{w}x{h}/{stem}.png" height="240"> ' for w, h in SIZES)
            for stem, name in sorted(self.pictures.items())
        ]
        (self.folder / "index.html").write_text("<!doctype html><title>Screens</title>\n" + "\n".join(rows))
        (self.folder / "steps.json").write_text(json.dumps(sorted(self.steps)))
