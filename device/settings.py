"""The settings file. A key that is missing or wrong keeps its default, so that the device always starts."""

import codecs
import difflib
import re
import tomllib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, get_args, get_type_hints

LARGEST_FILE = 100_000  # bytes


@dataclass(frozen=True)
class Rule:
    """What a key may hold, in words and as a test."""

    wanted: str
    allows: Callable[[Any], bool]


def between(low: int, high: int) -> Rule:
    return Rule(f"a whole number from {low} to {high}", lambda value: type(value) is int and low <= value <= high)


def one_of(*choices: str | int) -> Rule:
    wanted = " or ".join(f'"{choice}"' if isinstance(choice, str) else str(choice) for choice in choices)
    return Rule(wanted, lambda value: type(value) in (str, int) and value in choices)


def text(wanted: str) -> Rule:
    return Rule(wanted, lambda value: isinstance(value, str) and value.strip() != "" and value.isprintable())


TALK = ("chatty", "brief", "silent")
SWITCH = Rule("true or false", lambda value: isinstance(value, bool))
GPIO = between(2, 27)  # GPIO 0 and 1 belong to the EEPROM of an add-on board.


@dataclass(frozen=True)
class ButtonSettings:
    no_pin: Annotated[int, GPIO] = 5
    more_pin: Annotated[int, GPIO] = 6
    yes_pin: Annotated[int, GPIO] = 13
    debounce_ms: Annotated[int, between(5, 50)] = 20
    hold_ms: Annotated[int, between(300, 3000)] = 700


@dataclass(frozen=True)
class BuzzerSettings:
    kind: Annotated[str, one_of("passive", "active", "none")] = "passive"
    pin: Annotated[int, GPIO] = 12
    active_high: Annotated[bool, SWITCH] = True


@dataclass(frozen=True)
class CameraSettings:
    source: Annotated[str, text('"auto", "none", "pi", the number of a webcam or a folder in quotes')] = "auto"
    height_cm: Annotated[int, between(10, 200)] = 59
    autofocus: Annotated[bool, SWITCH] = True
    mains_hz: Annotated[int, one_of(0, 50, 60)] = 0
    timeout_s: Annotated[int, between(1, 60)] = 5
    full_resolution: Annotated[bool, SWITCH] = False


@dataclass(frozen=True)
class DisplaySettings:
    theme: Annotated[str, one_of("table", "contrast")] = "table"
    rotation: Annotated[str | int, one_of("auto", 0, 90, 180, 270)] = "auto"
    fullscreen: Annotated[bool, SWITCH] = False
    touch: Annotated[bool, SWITCH] = True


@dataclass(frozen=True)
class SoundSettings:
    volume: Annotated[int, between(0, 100)] = 80
    card: Annotated[str, text('"auto" or the name of a sound card in quotes')] = "auto"
    voice: Annotated[str, text('"auto" or the name of a voice in quotes')] = "auto"
    words_per_minute: Annotated[int, between(80, 300)] = 165
    talk: Annotated[str, one_of(*TALK)] = "chatty"


@dataclass(frozen=True)
class StorageSettings:
    keep_photos_mb: Annotated[int, between(0, 100_000)] = 200


@dataclass(frozen=True)
class PhoneSettings:
    host: Annotated[str, text("an address in quotes")] = "0.0.0.0"
    port: Annotated[int, between(1024, 65535)] = 8642


@dataclass(frozen=True)
class Settings:
    buttons: ButtonSettings = field(default_factory=ButtonSettings)
    buzzer: BuzzerSettings = field(default_factory=BuzzerSettings)
    camera: CameraSettings = field(default_factory=CameraSettings)
    display: DisplaySettings = field(default_factory=DisplaySettings)
    sound: SoundSettings = field(default_factory=SoundSettings)
    storage: StorageSettings = field(default_factory=StorageSettings)
    phones: PhoneSettings = field(default_factory=PhoneSettings)

    @property
    def pins(self) -> dict[str, int]:
        """The GPIO numbers in use, by key."""
        buttons = {f"buttons.{key}": getattr(self.buttons, key) for key in ("no_pin", "more_pin", "yes_pin")}
        return buttons if self.buzzer.kind == "none" else buttons | {"buzzer.pin": self.buzzer.pin}


def rules() -> dict[str, Rule]:
    """Every key, as `section.key`, with its rule."""
    return {
        f"{section}.{key}": get_args(hint)[1]
        for section, kind in get_type_hints(Settings).items()
        for key, hint in get_type_hints(kind, include_extras=True).items()
    }


def load_settings(path: Path) -> tuple[Settings, tuple[str, ...]]:
    """The settings, and a sentence for each thing wrong with the file. Having no file is not a problem."""
    try:
        document = _parse(_read(path))
    except FileNotFoundError:
        return Settings(), ()
    except OSError as error:
        return Settings(), (f"{path.name} cannot be read ({error.strerror}). Using the defaults.",)
    except (ValueError, RecursionError) as error:
        return Settings(), (f"{path.name} is not valid TOML: {error}. Using the defaults.",)
    settings, problems = _apply(document)
    return settings, tuple(f"{path.name}: {problem}" for problem in problems)


def _read(path: Path) -> str:
    """Notepad may add a byte-order mark, or save as UTF-16 or in a Windows code page."""
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise ValueError("it is far too long")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def _parse(content: str) -> dict[str, Any]:
    """tomllib gives only a line's number, so the error also quotes the line, with its key."""
    try:
        return tomllib.loads(content)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = content.split("\n")[int(place[1]) - 1 if place else -1]
        raise ValueError(f"{error} in {line.strip()[:60]!r}") from error


def _apply(document: dict[str, Any]) -> tuple[Settings, list[str]]:
    settings, problems, known = Settings(), [], rules()
    for name, value in _flatten(document):
        if name not in known:
            problems.append(_unknown(name, known))
        elif (meant := next(filter(known[name].allows, _spellings(value)), None)) is None:
            problems.append(f"{name} must be {known[name].wanted}. Using its default.")
        else:
            section, key = name.split(".")
            settings = replace(settings, **{section: replace(getattr(settings, section), **{key: meant})})
    if clash := _shared_pin(settings):
        problems.append(f"{clash} Using the default pins.")
        settings = _with_default_pins(settings)
    return settings, problems


def _spellings(value: object) -> Iterable[object]:
    """Capitals, and quotes around a number or the lack of them, leave no doubt about what is meant."""
    yield value
    if isinstance(value, str):
        yield int(value) if re.fullmatch(r"[0-9]{1,9}", value) else value.lower()
    elif type(value) is int and value >= 0:
        yield str(value)


def _flatten(document: dict[str, Any]) -> Iterable[tuple[str, Any]]:
    for section, table in document.items():
        if isinstance(table, dict):
            yield from ((f"{section}.{key}", value) for key, value in table.items())
        else:
            yield section, table


def _unknown(name: str, known: Iterable[str]) -> str:
    key = name.rpartition(".")[2].lower()
    misplaced = [other for other in known if other.endswith(f".{key}")]
    problem = f"there is no setting {name[:60]!r}."
    for meant in misplaced or difflib.get_close_matches(name.lower(), known, n=1, cutoff=0.7):
        section, key = meant.split(".")
        return f"{problem} Did you mean {key}, under [{section}]?"
    return problem


def _shared_pin(settings: Settings) -> str:
    users: dict[int, str] = {}
    for key, pin in settings.pins.items():
        if pin in users:
            return f"{users[pin]} and {key} are both GPIO {pin}."
        users[pin] = key
    return ""


def _with_default_pins(settings: Settings) -> Settings:
    default = Settings()
    buttons = replace(default.buttons, debounce_ms=settings.buttons.debounce_ms, hold_ms=settings.buttons.hold_ms)
    return replace(settings, buttons=buttons, buzzer=replace(settings.buzzer, pin=default.buzzer.pin))
