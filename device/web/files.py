"""The files that make up the phone page."""

import zlib
from dataclasses import dataclass, fields
from fnmatch import fnmatch
from functools import cache
from importlib.resources import files

from device import fonts
from device.screens.theme import THEMES, Colour, Theme
from engine.games import RULEBOOKS

_CONTENT_TYPES = {"html": "text/html", "js": "text/javascript", "css": "text/css", "ttf": "font/ttf", "otf": "font/otf"}
_FACES: tuple[fonts.Face, ...] = ("regular", "bold", "display")


@dataclass(frozen=True)
class File:
    body: bytes
    content_type: str

    @property
    def is_font(self) -> bool:
        return self.content_type.startswith("font/")


def file_named(name: str) -> File | None:
    content_type = _CONTENT_TYPES.get(name.rpartition(".")[2])
    if content_type is None:
        return None
    if made := {"theme.css": _theme_css, "games.js": _games_js, "games.css": _games_css}.get(name):
        return File(made().encode(), content_type)
    path = _paths().get(name)
    return File((files("device") / path).read_bytes(), content_type) if path else None


@cache
def build() -> str:
    """Changes with any of the page's files, so that a page left open across an upgrade can tell."""
    code = (path for _, path in sorted(_paths().items()) if not path.startswith("fonts/"))
    return f"{zlib.crc32(b''.join((files('device') / path).read_bytes() for path in code)):08x}"


@cache
def _paths() -> dict[str, str]:
    """Within the package, by the name that a phone asks for. A game's phone.js is GAME.js, and its X.js GAME-X.js."""
    package = files("device")
    paths = {file.name: f"web/static/{file.name}" for file in (package / "web/static").iterdir() if file.is_file()}
    for folder in filter(lambda each: each.is_dir(), (package / "games").iterdir()):
        for name in (file.name for file in folder.iterdir() if file.name.endswith((".js", ".css"))):
            paths[f"{folder.name}-{name}".replace("-phone.", ".")] = f"games/{folder.name}/{name}"
    paths |= {fonts.FILES[face]: f"fonts/{fonts.FILES[face]}" for face in _FACES}
    return paths | {"preact.js": "web/static/preact/preact.module.js"}


def _games_js() -> str:
    keys = (rulebook.key for rulebook in RULEBOOKS if f"{rulebook.key}.js" in _paths())
    return "".join(f'export * as {key} from "./{key}.js";\n' for key in keys)


def _games_css() -> str:
    return "".join(f'@import "{name}";\n' for name, path in _paths().items() if fnmatch(path, "games/*.css"))


def _theme_css() -> str:
    """The device's own colours, as variables: `--tile-ink`, or `--keys-0` for one of several."""
    return "".join(f'[data-theme="{name}"] {{ {_variables(theme)} }}\n' for name, theme in THEMES.items())


def _variables(theme: Theme) -> str:
    colours: dict[str, Colour] = {}
    for field in fields(theme):
        name, value = field.name.replace("_", "-"), getattr(theme, field.name)
        several = isinstance(value[0], tuple)
        colours |= {f"{name}-{at}": colour for at, colour in enumerate(value)} if several else {name: value}
    return " ".join(f"--{name}: rgb{colour};" for name, colour in colours.items())
