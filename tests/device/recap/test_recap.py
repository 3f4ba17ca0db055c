"""A recap's rows must add up to its totals, whatever happened in the game."""

import re
from contextlib import suppress
from random import Random

import pytest

from device.recap import recap_page
from device.recap.chart import chart_of
from engine.classic import game as classic
from engine.classic.state import WrongChallenge
from engine.confabulation import game as confabulation
from engine.confabulation.scoring import Check, Entry, Finding, counted
from engine.confabulation.state import Category, Rules, Sheet, Source
from engine.errors import RuleError
from engine.skrabbil import game as skrabbil
from engine.skrabbil.state import Outcome
from engine.words.lexicon import Lexicon
from tests.engine.classic.games import Game as ClassicGame
from tests.engine.classic.games import is_word
from tests.engine.logged import LoggedGame
from tests.engine.skrabbil.plays import Game, across, down

NAMES = ("Ann", "Bob", "Cara", "Dev")
MISSPELLED = Finding(Check.SPELLING, passed=False, reason="misspelled")
ENTRIES = [
    *(Entry(word, word, len(word)) for word in ("OX", "OWL", "ROBIN", "SPARROW")),
    Entry("ROBINS", "ROBIN", 5),
    Entry("EEGLE", "EEGLE", 5, findings=(MISSPELLED,)),
    Entry("BIRDS", "BIRD", 4, aside="heading"),
    counted(6),
]


def recap(game):
    return recap_page(game, "2026-03-07 19:30", Lexicon())


def words_of(page):
    return " ".join(re.sub("<[^>]*>|&nbsp;", " ", page.partition("<body>")[2]).split())


def check_sums(game):
    page = recap(game)
    totals = [int(total) for total in re.findall(r'data-total="\d+">(-?\d+)<', page)]
    rows = [(int(side), int(points)) for side, points in re.findall(r'data-side="(\d+)">([-+]?\d+)<', page)]
    assert len(rows) == page.count("data-side")
    sums = [sum(points for side, points in rows if side == each) for each in range(len(game.sides))]
    assert sums == totals == list(game.totals)


def any_skrabbil(chance):
    players = chance.randint(1, 4)
    game = Game(players, call_real_words=chance.random() < 0.3, seven_tile_bonus=True, swap_tiles=True)
    for row in range(8, 8 + chance.randrange(7)):
        game.play(across(chance.choice(["CAT", "KAT", "GENES", "RHEBAIT"]), f"H{row}"))
        earlier, got = chance.randrange(len(game.state.turns)), chance.choice([(), (0,), (1,)])
        moves = [
            (0.4, skrabbil.challenge, [chance.randrange(players)], {}),
            (0.2, skrabbil.overrule, [earlier], {}),
            (0.4, skrabbil.guess_all, [], {}),
            (1, skrabbil.miss, [got], {}),
            (1, skrabbil.miss, [], {}),
            (1, skrabbil.steal, [], {"stolen": chance.random() < 0.7}),
            (0.2, skrabbil.correct_outcome, [earlier, Outcome.STOLEN, got], {}),
            (0.2, skrabbil.swap, [], {}),
        ]
        for likelihood, move, arguments, options in moves:
            if chance.random() < likelihood:
                with suppress(RuleError):
                    game.do(move, *arguments, **options)
    return game.state


def any_classic(chance):
    players = chance.randint(2, 4)
    game = ClassicGame(players, wrong_challenge=chance.choice(list(WrongChallenge)), minutes=10)
    for row in range(8, 8 + chance.randrange(7)):
        moves = [
            (1, classic.play, [across(chance.choice(["CAT", "KAT", "RETAINS"]), f"H{row}"), is_word]),
            (0.5, classic.challenge, [chance.randrange(players)]),
            (0.3, classic.overrule, [chance.randrange(row - 7), is_word]),
            (0.2, classic.swap, [3]),
            (0.2, classic.end, [["", "Q?", "AE", "Z"][:players], chance.choice([0, None]), [700] * players]),
        ]
        for likelihood, move, arguments in moves:
            if chance.random() < likelihood:
                with suppress(RuleError):
                    game.do(move, *arguments)
    return game.state


def any_confabulation(chance):
    rules = Rules(longest_word_wins=chance.random() < 0.4, shared_words_cancel=chance.random() < 0.5)
    game = LoggedGame(confabulation.start(NAMES[: chance.randint(1, 4)], rules))
    for index in range(chance.randrange(4)):
        game.do(confabulation.begin_round, Category("birds", Source.TYPED)).do(confabulation.call_time)
        for player in range(len(game.state.players)):
            game.do(confabulation.hand_in, index, player, Sheet(tuple(chance.choices(ENTRIES, k=chance.randrange(5)))))
        if chance.random() < 0.2:
            break
        game.do(confabulation.close_round)
    return game.state


@pytest.mark.parametrize("any_game", [any_skrabbil, any_classic, any_confabulation])
def test_the_rows_add_up_to_the_totals(any_game):
    for seed in range(60):
        check_sums(any_game(Random(seed)))


def test_a_turn_shows_what_it_scored_and_for_whom():
    game = Game().play(across("GENES", "H8")).do(skrabbil.challenge, 1)
    game.play(down("Z.RO", "I7")).do(skrabbil.challenge, 2).do(skrabbil.miss).do(skrabbil.steal, stolen=False)
    game.play(down("KWAK", "M8")).do(skrabbil.miss, [0]).do(skrabbil.steal, stolen=True)
    text = words_of(recap(game.state))
    assert "Saturday 7 March 2026, 19:30" in text
    assert "GENES by Ann, spelled correctly, caught by Bob 0" in text
    assert "ZERO by Bob, missed; Cara challenged in vain Cara -20" in text
    assert "KWAK , GENESK by Cara, GENESK stolen by Bob Bob +11" in text


def test_the_longest_words_are_shown_on_their_cards():
    game = LoggedGame(confabulation.start(["<b>Ann"], Rules()))
    game.do(confabulation.begin_round, Category("birds", Source.TYPED)).do(confabulation.call_time)
    game.do(confabulation.hand_in, 0, 0, Sheet((ENTRIES[1], ENTRIES[4]), ("ROBXNIXXX", "OWLXXXXXX")))
    page = recap(game.do(confabulation.close_round).state)
    assert re.findall("laid out to spell (\\w+)", page) == ["ROBINS", "OWL"]
    assert "<b>Ann" not in page


def test_the_chart_follows_the_lead():
    game = Game(2).guessed(across("KA", "H8")).guessed(down(".QZ", "H8")).do(skrabbil.skip)
    chart = chart_of(game.state)
    assert (chart.leaders, chart.changes_of_lead) == ([0, 1, 1], 1)
