"""The settings file. A mistake in it never stops the start, deletes a photo or opens the phone page any wider."""

import difflib
import json
import os
import re
import tomllib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Annotated, Any, get_args, get_type_hints

from device.text_files import TextError, read_text
from engine.words.typed_lines import printable

MOST_PHOTOS_MB = 100_000
MOST_PROBLEMS = 5
_HOST, _PHOTOS = "phones.host", "storage.keep_photos_mb"

Values = dict[str, Any]
"""By `section.key`."""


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
    full_resolution: Annotated[bool, SWITCH] = True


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
    keep_photos_mb: Annotated[int, between(0, MOST_PHOTOS_MB)] = 200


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


@cache
def rules() -> dict[str, Rule]:
    """Every key, as `section.key`, with its rule."""
    return {
        f"{section}.{key}": get_args(hint)[1]
        for section, kind in get_type_hints(Settings).items()
        for key, hint in get_type_hints(kind, include_extras=True).items()
    }


def load_settings(path: Path) -> tuple[Settings, tuple[str, ...]]:
    """The settings, and a sentence for each thing wrong with the file. Having no file is not a problem.

    While the file has a mistake, whatever it fails to give comes from the last good settings, which are kept beside it.
    """
    memory = path.with_suffix(".last-good.toml")
    last_good, found = _read(memory), _read(path)
    values = found.values
    if found.problems:
        values = _stand_in(found, last_good.values if memory.is_file() and not last_good.problems else None)
    if clash := _shared_pin(values):
        found.problems.append(f"{clash} The pins are left as they were.")
        values = _with_earlier_pins(values, last_good.values)
    if found.readable and (values != last_good.values or (path.exists() and not memory.exists())):
        _remember(memory, values)
    if _PHOTOS in found.in_doubt and values.get(_PHOTOS) != 0:  # 0 neither keeps nor deletes.
        values = values | {_PHOTOS: MOST_PHOTOS_MB}
    if len(found.problems) > MOST_PROBLEMS + 1:
        found.problems[MOST_PROBLEMS:] = [f"there are {len(found.problems) - MOST_PROBLEMS} more mistakes."]
    return _settings(values), tuple(f"{path.name}: {problem}" for problem in found.problems)


@dataclass
class _Found:
    """What one file gives."""

    values: Values = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    in_doubt: set[str] = field(default_factory=set)
    """The keys that it may have been meant to set."""
    readable: bool = True

    def take(self, name: str, value: object) -> None:
        rule = rules().get(name)
        if rule is None:
            meant = _meant_by(name)
            hint = " Did you mean {1}, under [{0}]?".format(*meant.split(".")) if meant else ""
            self.problems.append(f'there is no setting "{printable(name, 60)}".{hint}')
            self.in_doubt.add(meant)
        elif allowed := [spelling for spelling in _spellings(value) if rule.allows(spelling)]:
            self.values[name] = allowed[0]
        else:
            self.problems.append(f"{name} must be {rule.wanted}. It is left as it was.")
            self.in_doubt.add(name)


def _read(path: Path) -> _Found:
    found, lines = _Found(), []
    try:
        lines = (read_text(path, megabytes=1) or "").splitlines()
        document = tomllib.loads("\n".join(lines))
    except TextError as error:
        problem = f"the file {error}"
    except (ValueError, RecursionError) as error:
        problem = _bad_line(lines, error)
    else:
        for name, value in _flatten(document):
            found.take(name, value)
        return found
    return _Found(_sound_lines(lines), [f"{problem} The settings are left as they were."], set(rules()), readable=False)


def _bad_line(lines: list[str], error: Exception) -> str:
    """tomllib gives the line's number only in its message."""
    reason, _, place = str(error).partition(" (at ")
    number = int(found[1]) if (found := re.match(r"line (\d+)", place)) else len(lines)
    return f'line {number}, "{printable(lines[number - 1].strip(), 60)}", is not valid TOML ({printable(reason)}).'


def _sound_lines(lines: list[str]) -> Values:
    """What the lines of a broken file say, each by itself. No two sections share a key, so headings are not needed."""
    found, names = _Found(), {name.partition(".")[2]: name for name in rules()}
    for line in lines:
        with suppress(ValueError, RecursionError):
            for name, value in _flatten(tomllib.loads(line)):
                if (key := name.rpartition(".")[2]) in names:
                    found.take(names[key], value)
    return found.values


def _stand_in(found: _Found, last_good: Values | None) -> Values:
    """For a file with a mistake. With no good settings to go by, a doubtful host means this machine alone."""
    if last_good is None:
        return ({_HOST: "127.0.0.1"} if _HOST in found.in_doubt else {}) | found.values
    return last_good | found.values if found.readable else last_good


def _remember(path: Path, values: Values) -> None:
    """All or nothing, even in a power cut. A folder that cannot be written is reported elsewhere."""
    draft = path.with_suffix(".new")
    with suppress(OSError):
        with draft.open("w", encoding="utf-8") as file:
            file.write("# The last good settings, which Wordwarden keeps for itself. Edit settings.toml instead.\n")
            file.writelines(f"{name} = {json.dumps(value, ensure_ascii=False)}\n" for name, value in values.items())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def _settings(values: Values) -> Settings:
    sections: dict[str, Values] = {}
    for name, value in values.items():
        section, key = name.split(".")
        sections.setdefault(section, {})[key] = value
    kinds = get_type_hints(Settings)
    return Settings(**{section: kinds[section](**keys) for section, keys in sections.items()})


def _spellings(value: object) -> Iterable[object]:
    """The value, and what it plainly means: "Contrast" is "contrast", "60" is 60, and a camera's 2 is "2"."""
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


def _meant_by(name: str) -> str:
    """The key that this unknown name was probably meant to be, if there is one."""
    key = name.rpartition(".")[2].lower()
    misplaced = [other for other in rules() if other.endswith(f".{key}")]
    return next(iter(misplaced or difflib.get_close_matches(name.lower(), rules(), n=1, cutoff=0.7)), "")


def _shared_pin(values: Values) -> str:
    users: dict[int, str] = {}
    for key, pin in _settings(values).pins.items():
        if pin in users:
            return f"{users[pin]} and {key} are both GPIO {pin}."
        users[pin] = key
    return ""


def _with_earlier_pins(values: Values, last_good: Values) -> Values:
    """The buzzer's kind goes back too, if having no buzzer is what had freed a pin."""
    pins = set(Settings().pins)
    for keys in (pins, pins | {"buzzer.kind"}):
        values = {key: value for key, value in values.items() if key not in keys}
        values |= {key: value for key, value in last_good.items() if key in keys}
        if not _shared_pin(values):
            break
    return values
