"""Finds each registered game's kit."""

from importlib import import_module
from typing import Any

from device.flow.kit import GameKit
from engine.games import RULEBOOKS

KITS: dict[str, GameKit[Any, Any]] = {
    rulebook.title: import_module(f"device.games.{rulebook.key}.kit").KIT for rulebook in RULEBOOKS
}
