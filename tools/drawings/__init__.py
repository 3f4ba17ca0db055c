"""The pictures in hardware.md, drawn from the default settings: `python -m tools.drawings`."""
