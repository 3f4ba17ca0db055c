"""Runs in the guest: a touch panel that taps each `x y` (panel pixels) written to the pipe named as its argument."""

import os
import sys
import time
from pathlib import Path

from evdev import AbsInfo, UInput  # type: ignore[import-not-found, unused-ignore]
from evdev import ecodes as codes  # type: ignore[import-not-found, unused-ignore]

from tools.appliance.guest import PANEL


def open_panel() -> UInput:
    across, down = (AbsInfo(0, 0, side - 1, 0, 0, 0) for side in PANEL)
    fingers = AbsInfo(0, 0, 9, 0, 0, 0)
    axes = {codes.ABS_X: across, codes.ABS_Y: down, codes.ABS_MT_POSITION_X: across, codes.ABS_MT_POSITION_Y: down}
    axes |= {codes.ABS_MT_SLOT: fingers, codes.ABS_MT_TRACKING_ID: fingers}
    events = {codes.EV_KEY: [codes.BTN_TOUCH], codes.EV_ABS: list(axes.items())}
    return UInput(events, name="Touch panel", input_props=[codes.INPUT_PROP_DIRECT])


def tap(panel: UInput, x: int, y: int) -> None:
    panel.write(codes.EV_ABS, codes.ABS_MT_TRACKING_ID, 1)
    for axis, value in {codes.ABS_MT_POSITION_X: x, codes.ABS_MT_POSITION_Y: y, codes.ABS_X: x, codes.ABS_Y: y}.items():
        panel.write(codes.EV_ABS, axis, value)
    panel.write(codes.EV_KEY, codes.BTN_TOUCH, 1)
    panel.syn()
    time.sleep(0.1)
    panel.write(codes.EV_ABS, codes.ABS_MT_TRACKING_ID, -1)
    panel.write(codes.EV_KEY, codes.BTN_TOUCH, 0)
    panel.syn()


def main() -> None:
    panel, pipe = open_panel(), Path(sys.argv[1])
    os.mkfifo(pipe)
    while True:
        tap(panel, *map(int, pipe.read_text().split()))


if __name__ == "__main__":
    main()
