from engine.log import game_from


class LoggedGame:
    """Makes moves and keeps their log."""

    def __init__(self, started):
        self.log = [started]

    @property
    def state(self):
        return game_from(self.log)

    def do(self, move, *args, **kwargs):
        self.log.append(move(self.state, *args, **kwargs))
        return self
