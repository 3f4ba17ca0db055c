from contextlib import closing

import pygame
import pytest

from device.flow.inputs import BACKSPACE, Button, Contact, Hold, Press, Typed
from device.hardware import display as module
from device.hardware.display import Display, DisplayError, Exposed, Quit, Touch
from device.settings import DisplaySettings, Settings

RED = pygame.Color("red")


@pytest.fixture
def window():
    with closing(Display(Settings())) as display:
        display.poll()
        yield display


@pytest.fixture
def panel(monkeypatch):
    """A screen with no desktop."""

    def panel(size, **settings):
        monkeypatch.setattr(module, "_draw_with_gles", lambda: None)
        monkeypatch.setattr(pygame.display, "get_driver", lambda: "KMSDRM")
        monkeypatch.setattr(module, "_open_full_screen", lambda: pygame.display.set_mode(size))
        display = Display(Settings(display=DisplaySettings(**settings)))
        display.poll()
        return display

    yield panel
    pygame.display.quit()


def post(kind, **details):
    pygame.event.post(pygame.event.Event(kind, details))


@pytest.mark.parametrize(
    ("desktop", "size"), [((1920, 1080), (1000, 600)), ((800, 480), (800, 400)), ((720, 1280), (720, 600))]
)
def test_a_window_fits_on_its_desktop(monkeypatch, desktop, size):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    with closing(Display(Settings())) as display:
        assert display.canvas.get_size() == size


@pytest.mark.parametrize(
    ("key", "modifiers", "meaning"),
    [
        (pygame.K_LEFT, 0, [Press(Button.NO)]),
        (pygame.K_ESCAPE, 0, [Press(Button.NO)]),
        (pygame.K_DOWN, 0, [Press(Button.MORE)]),
        (pygame.K_TAB, 0, [Press(Button.MORE)]),
        (pygame.K_RIGHT, 0, [Press(Button.YES)]),
        (pygame.K_RETURN, pygame.KMOD_NUM, [Press(Button.YES)]),
        (pygame.K_z, pygame.KMOD_LCTRL, [Hold(Button.NO)]),
        (pygame.K_UP, 0, [Hold(Button.MORE)]),
        (pygame.K_BACKSPACE, 0, [Typed(BACKSPACE)]),
        (pygame.K_TAB, pygame.KMOD_LALT, []),
        (pygame.K_z, 0, []),
    ],
)
def test_keys(window, key, modifiers, meaning):
    post(pygame.KEYDOWN, key=key, mod=modifiers)
    post(pygame.KEYUP, key=key, mod=modifiers)
    assert window.poll() == meaning


@pytest.mark.parametrize(("key", "button"), [(pygame.K_LEFT, Button.NO), (pygame.K_DOWN, Button.MORE)])
def test_holding_a_key_holds_its_button(window, key, button):
    post(pygame.KEYDOWN, key=key)
    assert [window.poll(now) for now in (5, 5.3, 7, 9)] == [[], [], [Hold(button)], []]
    post(pygame.KEYUP, key=key)
    assert window.poll(10) == []


def test_text_clicks_and_closing(window):
    post(pygame.TEXTINPUT, text="Zë")
    post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=(30, 40))
    post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_WHEELUP, pos=(30, 40))
    post(pygame.FINGERDOWN, x=0.5, y=0.5)  # a trackpad
    post(pygame.QUIT)
    assert window.poll() == [Typed("Z"), Typed("ë"), Touch(30, 40), Quit()]


def test_the_canvas_follows_the_window(window):
    pygame.display.set_mode((700, 900), pygame.RESIZABLE)
    post(pygame.WINDOWSIZECHANGED, x=700, y=900)
    assert Exposed() in window.poll()
    assert window.canvas.get_size() == (700, 900)


@pytest.mark.parametrize(("size", "canvas"), [((720, 1280), (1280, 720)), ((800, 480), (800, 480))])
def test_the_canvas_is_landscape_on_either_official_panel(panel, size, canvas):
    assert panel(size).canvas.get_size() == canvas


@pytest.mark.parametrize("rotation", ["auto", 0, 90, 180, 270])
def test_a_touch_lands_on_the_pixel_drawn_under_it(panel, rotation):
    display = panel((72, 128), rotation=rotation)
    display.canvas.set_at((10, 20), RED)
    display.present()
    screen = pygame.display.get_surface()
    ((x, y),) = [(x, y) for x in range(72) for y in range(128) if screen.get_at((x, y)) == RED]
    post(pygame.FINGERDOWN, x=(x + 0.5) / 72, y=(y + 0.5) / 128)
    post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=(x, y), touch=True)  # SDL's echo of the same touch
    assert display.poll() == [Touch(10, 20)]


def test_a_palm_on_the_screen_touches_nothing(panel):
    display = panel((800, 480))
    for x in (0.7, 0.8, 0.9):
        post(pygame.FINGERDOWN, x=x, y=0.9)
    assert display.poll() == []


def test_one_finger_is_followed_until_it_lifts(panel):
    display = panel((800, 480))
    post(pygame.FINGERDOWN, x=0.25, y=0.5, finger_id=7)
    post(pygame.FINGERMOTION, x=0.9, y=0.9, finger_id=3)
    post(pygame.FINGERMOTION, x=0.5, y=0.5, finger_id=7)
    post(pygame.FINGERUP, x=0.5, y=0.5, finger_id=7)
    assert display.poll() == [Touch(200, 240), Touch(400, 240, Contact.MOVED), Touch(400, 240, Contact.LIFTED)]


def test_touch_can_be_switched_off(panel):
    display = panel((800, 480), touch=False)
    post(pygame.FINGERDOWN, x=0.5, y=0.5)
    assert display.poll() == []


@pytest.mark.parametrize("size", [(720, 1280), (3840, 2160)])
@pytest.mark.parametrize("offered", [True, False])
def test_a_full_screen_asks_for_vsync_and_makes_do_without(monkeypatch, size, offered):
    asked, set_mode = [], pygame.display.set_mode

    def set_small_mode(size, flags, vsync=0):
        asked.append(vsync)
        if vsync and not offered:
            raise pygame.error("could not enable vsync")
        return set_mode((72, 128))

    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [size])
    monkeypatch.setattr(pygame.display, "set_mode", set_small_mode)
    Display(Settings(display=DisplaySettings(fullscreen=True))).close()
    assert asked == ([1] if offered else [1, 0])


def test_an_invisible_driver_is_refused_unless_it_was_asked_for(monkeypatch):
    pygame.display.init()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(DisplayError, match="no desktop or screen was found"):
        Display(Settings())


@pytest.fixture
def broken_console(monkeypatch):
    def fail():
        raise pygame.error("EGL not initialized")

    monkeypatch.setenv("SDL_VIDEODRIVER", "kmsdrm")
    monkeypatch.setattr(pygame.display, "init", fail)


@pytest.mark.usefixtures("broken_console")
def test_a_missing_mesa_package_is_named(monkeypatch):
    monkeypatch.setattr(module, "find_library", lambda name: name != "EGL")
    with pytest.raises(DisplayError, match="apt install libegl1"):
        Display(Settings())


@pytest.mark.usefixtures("broken_console")
def test_the_wrong_pygame_is_named(monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    with pytest.raises(DisplayError, match="install pygame-ce"):
        Display(Settings())
