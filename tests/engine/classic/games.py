from engine.classic import game as classic
from engine.classic.state import Rules
from tests.engine.logged import LoggedGame

is_word = {"CAT", "CATS", "COT", "AT", "TO", "TOE", "QUIZ", "RETAINS", "SO", "COTS"}.__contains__


class Game(LoggedGame):
    def __init__(self, players=2, **rules):
        names = ("Ann", "Bob", "Cara", "Dev")[:players] if isinstance(players, int) else players
        super().__init__(classic.start(names, Rules(**rules)))

    def play(self, tiles):
        return self.do(classic.play, tiles, is_word)

    def passes(self, times=1):
        for _ in range(times):
            self.do(classic.pass_turn)
        return self

    def challenge(self, challenger):
        return self.do(classic.challenge, challenger)

    def overrule(self, turn):
        return self.do(classic.overrule, turn, is_word)

    def correct(self, turn, tiles):
        return self.do(classic.correct_tiles, turn, tiles, is_word)
