from engine.awards import awards
from engine.highlights import Award
from engine.skrabbil.game import end, guess_all, miss, steal
from engine.summary import Record, record_of, summarise
from engine.words.lexicon import Lexicon
from tests.engine.skrabbil.plays import Game, across, down


def evening():
    game = Game().play(across("RHAAWYUK", "A8")).do(guess_all, ["ROCK"])
    game.play(down("ZE.RO", "A6")).do(miss).do(steal, stolen=True)
    return game.guessed(down("C.T", "D7"))


def test_the_night_has_four_awards():
    assert awards([evening().do(end).state], Lexicon()) == [
        Award("Longest word", "Ann", ("RHAAWYUK",)),
        Award("Worst spelling that worked", "Ann", ("RHAAWYUK",), "for ROCK"),
        Award("Best steal", "Ann", ("ZERRO",), "for 14"),
        Award("Real words that nobody caught", "Cara", ("CAT",)),
    ]


def test_a_tie_shares_the_award():
    game = Game().guessed(across("KWAKK", "H8")).guessed(down(".OWWW", "H8")).do(end)
    assert awards([game.state], Lexicon())[0] == Award("Longest word", "Ann & Bob", ("KWAKK", "KOWWW"))


def test_an_unfinished_game_gives_nothing_away():
    assert awards([evening().state], Lexicon()) == []


def test_records_count_finished_games_and_a_solo_game_is_no_win():
    won, solo = evening().do(end).state, Game(1).guessed(across("ZZ", "H8")).do(end).state
    summaries = [summarise(game) for game in (won, solo, evening().state)]
    assert record_of("Ann", "Skrabbil", summaries) == Record(played=2, won=1, best=won.totals[0])
    assert record_of("Ann", "Confabulation", summaries) == Record(0, 0, None)
