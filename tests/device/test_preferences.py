from dataclasses import replace

from device.games.kits import KITS
from device.shell.preferences import Preferences, SoundAndScreen
from device.store import Store


def test_a_choice_from_the_menu_lasts_until_that_very_key_is_edited_in_the_file():
    store, in_the_file = Store(), SoundAndScreen(80, "table", "chatty")
    Preferences(store, KITS, in_the_file).change_sound_and_screen(SoundAndScreen(20, "contrast", "brief"))
    assert Preferences(store, KITS, in_the_file).sound_and_screen == SoundAndScreen(20, "contrast", "brief")
    edited = replace(in_the_file, volume=60)
    assert Preferences(store, KITS, edited).sound_and_screen == SoundAndScreen(60, "contrast", "brief")
