"""The screen, with its touches and the keyboard. Drawing goes to a canvas that is turned to suit the panel."""

import os
from ctypes.util import find_library
from dataclasses import dataclass

import pygame

from device.flow.inputs import BACKSPACE, Button, Contact, Gesture, Hold, Press, Typed
from device.settings import Settings

WINDOW = (1000, 600)
DESKTOP_BARS = 80  # pixels of height, for a task bar and the title bar
LONGEST_SIDE = 1920  # pixels; a 4K television is drawn at half size and scaled up by the GPU
INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
MESA_PACKAGES = {"EGL": "libegl1", "GLESv2": "libgles2", "gbm": "libgbm1"}

HOLDABLE_KEYS = {pygame.K_LEFT: Button.NO, pygame.K_DOWN: Button.MORE}
"""Like the buttons that they stand for, these are pressed when they come up."""
KEYS: dict[int, Gesture] = {
    pygame.K_ESCAPE: Press(Button.NO),
    pygame.K_TAB: Press(Button.MORE),
    pygame.K_RIGHT: Press(Button.YES),
    pygame.K_RETURN: Press(Button.YES),
    pygame.K_KP_ENTER: Press(Button.YES),
    pygame.K_UP: Hold(Button.MORE),
    pygame.K_BACKSPACE: Typed(BACKSPACE),
}
FINGER_EVENTS = {pygame.FINGERDOWN: Contact.DOWN, pygame.FINGERMOTION: Contact.MOVED, pygame.FINGERUP: Contact.LIFTED}
MOUSE_EVENTS = {
    pygame.MOUSEBUTTONDOWN: Contact.DOWN,
    pygame.MOUSEMOTION: Contact.MOVED,
    pygame.MOUSEBUTTONUP: Contact.LIFTED,
}


class DisplayError(Exception):
    """Why nothing can be shown, and how to mend it."""


@dataclass(frozen=True)
class Touch:
    """A finger or a click, in canvas pixels."""

    x: int
    y: int
    contact: Contact = Contact.DOWN


@dataclass(frozen=True)
class Exposed:
    """The canvas needs drawing again, and may be a new one of another size."""


@dataclass(frozen=True)
class Quit:
    """The window was closed, or SIGTERM arrived."""


DisplayEvent = Gesture | Touch | Exposed | Quit


class Display:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._hold_seconds = settings.display, settings.buttons.hold_ms / 1000
        self._down_since: dict[int, float] = {}
        self._finger = 0  # The latest to come down, which is the only one that is followed.
        try:
            self.driver = _start_driver()
            self._console = self.driver.lower() == "kmsdrm"
            self._fullscreen = self._console or self._settings.fullscreen
            if self._console:
                _draw_with_gles()
            pygame.display.set_caption("Wordwarden")
            self._screen = _open_full_screen() if self._fullscreen else _open_window()
        except pygame.error as error:
            pygame.display.quit()
            raise DisplayError(f"Nothing can be shown ({error}). {_advice()}") from error
        self.vsync = self._fullscreen and pygame.display.is_vsync()
        pygame.mouse.set_visible(not self._console)
        pygame.key.start_text_input()
        self._fit_canvas()

    def present(self) -> None:
        turned = pygame.transform.rotate(self.canvas, -self.rotation) if self.rotation else self.canvas
        self._screen.blit(turned, (0, 0))
        pygame.display.flip()

    def poll(self, now: float = 0) -> list[DisplayEvent]:
        events = pygame.event.get(exclude=pygame.AUDIODEVICEREMOVED)  # The mixer takes that one.
        found = [meaning for event in events for meaning in self._translate(event, now)]
        for key in [key for key, since in self._down_since.items() if now - since >= self._hold_seconds]:
            del self._down_since[key]
            found.append(Hold(HOLDABLE_KEYS[key]))
        landed = [event for event in found if isinstance(event, Touch) and event.contact is Contact.DOWN]
        # Several fingers at once are a palm or a sleeve.
        return found if len(landed) < 2 else [event for event in found if event not in landed]

    def close(self) -> None:
        pygame.display.quit()

    def _fit_canvas(self) -> None:
        width, height = self._screen.get_size()
        rotation = self._settings.rotation
        self.rotation = rotation if isinstance(rotation, int) else 90 if self._fullscreen and height > width else 0
        self.canvas = pygame.Surface((height, width) if self.rotation in (90, 270) else (width, height))

    def _translate(self, event: pygame.event.Event, now: float) -> list[DisplayEvent]:
        match event.type:
            case pygame.QUIT:
                return [Quit()]
            case pygame.WINDOWSIZECHANGED:
                self._screen = pygame.display.get_surface() or self._screen
                self._fit_canvas()
                return [Exposed()]
            case pygame.WINDOWEXPOSED:
                return [Exposed()]
            case pygame.KEYDOWN if event.key in HOLDABLE_KEYS:
                self._down_since[event.key] = now
            case pygame.KEYUP if self._down_since.pop(event.key, None) is not None:
                return [Press(HOLDABLE_KEYS[event.key])]
            case pygame.KEYDOWN:
                return _key(event.key, getattr(event, "mod", 0))
            case pygame.TEXTINPUT:
                return [Typed(character) for character in event.text if character.isprintable()]
            # A desktop turns touches into clicks, and may report a trackpad as fingers. The console does neither.
            case kind if kind in FINGER_EVENTS and self._console and self._settings.touch:
                finger = getattr(event, "finger_id", 0)
                self._finger = finger if kind == pygame.FINGERDOWN else self._finger
                return [self._touch(event.x, event.y, FINGER_EVENTS[kind])] if finger == self._finger else []
            case kind if kind in MOUSE_EVENTS and _is_left_button(event):
                if not getattr(event, "touch", False) or (self._settings.touch and not self._console):
                    (x, y), (width, height) = event.pos, self._screen.get_size()
                    return [self._touch((x + 0.5) / width, (y + 0.5) / height, MOUSE_EVENTS[kind])]
        return []

    def _touch(self, across: float, down: float, contact: Contact) -> Touch:
        """From fractions of the panel to pixels of the canvas."""
        for _ in range(self.rotation // 90):
            across, down = down, 1 - across
        width, height = self.canvas.get_size()
        x, y = max(0, min(int(across * width), width - 1)), max(0, min(int(down * height), height - 1))
        return Touch(x, y, contact)


def _is_left_button(event: pygame.event.Event) -> bool:
    return bool(event.buttons[0] if event.type == pygame.MOUSEMOTION else event.button == pygame.BUTTON_LEFT)


def _key(key: int, modifiers: int) -> list[DisplayEvent]:
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META):
        return [Hold(Button.NO)] if key == pygame.K_z else []
    if modifiers & pygame.KMOD_ALT:  # Alt+Tab is for the desktop.
        return []
    return [KEYS[key]] if key in KEYS else []


def _start_driver() -> str:
    """Left to choose, SDL falls back in silence to a driver that shows nothing."""
    pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise pygame.error("no desktop or screen was found")
    return driver


def _draw_with_gles() -> None:
    """SDL prefers desktop OpenGL, and with no libGL installed it draws a black screen and reports no error."""
    for hint in ("SDL_FRAMEBUFFER_ACCELERATION", "SDL_RENDER_DRIVER"):
        os.environ.setdefault(hint, "opengles2")


def _open_window() -> pygame.Surface:
    """No larger than the desktop, which on the Pi's touch screen is 800x480."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return pygame.display.set_mode((min(WINDOW[0], width), min(WINDOW[1], height - DESKTOP_BARS)), pygame.RESIZABLE)


def _open_full_screen() -> pygame.Surface:
    """Without vsync SDL flips pages in mid-scan, which garbles the Pi's touch screen."""
    width, height = pygame.display.get_desktop_sizes()[0]
    size, flags = (width, height), pygame.FULLSCREEN
    if max(size) > LONGEST_SIDE:
        size, flags = (width // 2, height // 2), flags | pygame.SCALED
    try:
        return pygame.display.set_mode(size, flags, vsync=1)
    except pygame.error:  # A screen that may tear is better than none.
        return pygame.display.set_mode(size, flags)


def _advice() -> str:
    chosen = os.environ.get("SDL_VIDEODRIVER", "").lower()
    if chosen not in ("", "kmsdrm"):
        return "Check SDL_VIDEODRIVER, or unset it."
    if not getattr(pygame, "IS_CE", False):
        return "This pygame cannot draw without a desktop: uninstall it and install pygame-ce."
    if not chosen and not os.access("/dev/dri", os.F_OK):
        return "Run it on a desktop or with a screen attached, or set SDL_VIDEODRIVER=dummy to run unseen."
    if missing := [package for library, package in MESA_PACKAGES.items() if not find_library(library)]:
        return f"Mesa is missing: sudo apt install {' '.join(missing)} libgl1-mesa-dri"
    return (
        "Check the screen's cable, that no other program is using it, that this user is in the video and render groups,"
        " and that libgl1-mesa-dri is installed."
    )
