"""The files that make up the phone page."""

import zlib
from functools import cache
from pathlib import Path

from device import fonts
from device.screens.theme import THEMES, Colour, Theme
from engine.games import RULEBOOKS

CONTENT_TYPES = {"html": "text/html", "js": "text/javascript", "css": "text/css", "ttf": "font/ttf", "otf": "font/otf"}
FONTS = {fonts.FILES[face]: fonts.font_path(face) for face in ("regular", "bold", "display")}
_PACKAGE = Path(__file__).parents[1]


@cache
def page_files() -> dict[str, bytes]:
    """By the name that a phone asks for. A game's phone.js is GAME.js, and its X.js is GAME-X.js."""
    static = {path.name: path for path in (_PACKAGE / "web/static").glob("*.*")}
    static["preact.js"] = _PACKAGE / "web/static/preact/preact.module.js"
    game_files = sorted(path for suffix in ("js", "css") for path in _PACKAGE.glob(f"games/*/*.{suffix}"))
    games = {f"{path.parent.name}-{path.name}".replace("-phone.", "."): path for path in game_files}
    scripts = (rulebook.key for rulebook in RULEBOOKS if f"{rulebook.key}.js" in games)
    made = {
        "games.js": "".join(f'export * as {key} from "./{key}.js";\n' for key in scripts),
        "games.css": "".join(f'@import "{name}";\n' for name in games if name.endswith(".css")),
        "theme.css": "".join(f'[data-theme="{name}"] {{ {_variables(theme)} }}\n' for name, theme in THEMES.items()),
    }
    read = {name: path.read_bytes() for name, path in (static | games).items()}
    return read | {name: text.encode() for name, text in made.items()}


@cache
def build() -> str:
    """Changes with any of the page's files, so that a page left open across an upgrade can tell."""
    return f"{zlib.crc32(b''.join(body for _, body in sorted(page_files().items()))):08x}"


def _variables(theme: Theme) -> str:
    """The device's own colours: `--tile-ink`, or `--keys-0` for one of several."""
    colours: dict[str, Colour] = {}
    for name, value in vars(theme).items():
        several = isinstance(value[0], tuple)
        colours |= {f"{name}-{at}": colour for at, colour in enumerate(value)} if several else {name: value}
    return " ".join(f"--{name.replace('_', '-')}: rgb{colour};" for name, colour in colours.items())
