"""The device's side of each game. The folder named for a rulebook has a `kit.py`, whose `KIT` plugs the game in."""
