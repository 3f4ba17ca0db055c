"""The files that make up the phone page."""

from dataclasses import dataclass, fields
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
    if made := {"theme.css": _theme_css, "games.js": _games_js}.get(name):
        return File(made().encode(), content_type)
    path = _paths().get(name)
    return File((files("device") / path).read_bytes(), content_type) if path else None


@cache
def _paths() -> dict[str, str]:
    """Within the package, by the name that a phone asks for."""
    static = (files("device") / "web/static").iterdir()
    return {
        **{file.name: f"web/static/{file.name}" for file in static if file.is_file()},
        **{fonts.FILES[face]: f"fonts/{fonts.FILES[face]}" for face in _FACES},
        **{f"{key}.js": f"games/{key}/phone.js" for key in ("crossword", *_games_with_scripts())},
        "preact.js": "web/static/preact/preact.module.js",
    }


def _games_with_scripts() -> list[str]:
    return [rulebook.key for rulebook in RULEBOOKS if (files("device") / f"games/{rulebook.key}/phone.js").is_file()]


def _games_js() -> str:
    return "".join(f'export * as {key} from "./{key}.js";\n' for key in _games_with_scripts())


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
