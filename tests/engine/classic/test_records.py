"""GCG records: other people's played through the engine, and our own written out."""

import re

import pytest

from engine.classic import game as classic
from engine.classic.racks import propose_racks
from engine.classic.record import as_gcg
from engine.classic.state import WrongChallenge
from engine.crossword.bag import in_order, rack_value
from engine.crossword.gcg import replay
from tests.engine.classic.games import Game
from tests.engine.skrabbil.plays import across, down

MINUTES = 25
MOVE = re.compile(r">p(\d): (.*) ([+-]\d+) (-?\d+)")
READ_BY_BOTH = re.compile(
    r">\S+: (?:(?P<rack>[A-Z?]{1,7}) (?:(?:\d+[A-O]|[A-O]\d+) [A-Za-z.]+ \+\d+|-(?P<swapped>\d?) \+0|-- -\d+"
    r"|\(challenge\) \+\d+|\(time\) -\d+)| \([A-Z?]+\) \+\d+) -?\d+"
)


def check_forms(record):
    """Every line is one that Quackle and Woogles both read."""
    for line in record.splitlines():
        if not line.startswith("#"):
            assert (found := READ_BY_BOTH.fullmatch(line)), line
            assert len(found["rack"] or "") >= int(found["swapped"] or 0), line


def play_through(record):
    """Returns the game and the record's final totals. Every running total, and the last rack, must agree on the way."""
    game = Game(wrong_challenge=WrongChallenge.GIVES_BONUS, minutes=MINUTES)
    moves = [(int(seat) - 1, move.split(), int(gain), int(total)) for seat, move, gain, total in MOVE.findall(record)]
    totals, seconds, went_out, left = [0, 0], [0, 0], None, ""
    for at, (player, (*before, move), gain, total) in enumerate(moves):
        totals[player] = total
        if move == "(time)":
            seconds[player] = 60 * (MINUTES - gain // 10)
        elif move in ("--", "(challenge)"):
            game.challenge(1 - player)
        elif move.startswith("("):
            went_out, left = player, in_order(move.strip("()"))
        else:
            assert game.state.next_player == player
            is_withdrawn = at + 1 < len(moves) and moves[at + 1][1][-1] == "--"
            take_turn(game, before, move, is_withdrawn)
        if went_out is None:
            assert game.state.totals == tuple(totals)
    assert game.state.tile_count.just_ran_out
    racks = propose_racks(game.state, went_out, {})
    assert racks == {went_out: "", 1 - went_out: left}
    return game.do(classic.end, [racks[0], racks[1]], went_out, seconds).state, totals


def take_turn(game, before, move, is_withdrawn):
    """The record says which plays were good: its word lists are not ours."""
    if move == "-":
        game.passes()
    elif move.startswith("-"):
        game.do(classic.swap, int(move[1:]) if move[1:].isdigit() else len(move[1:]))
    else:
        place, board = before[-1].upper(), game.state.board
        tiles = across(move, place[-1] + place[:-1]) if place[0].isdigit() else down(move, place)
        new = {square: tile for square, tile in tiles.items() if square not in board}
        game.do(classic.play, new, lambda _: not is_withdrawn)


def test_every_real_record_ends_on_its_totals_but_for_the_tournament_way_of_counting_the_last_rack(shared):
    """Tournaments give twice the rack to whoever went out. S5 gives it once and takes it once: the same margin."""
    paths = sorted((shared / "records").glob("*.gcg"))
    assert paths
    for path in paths:
        game, recorded = play_through(path.read_text())
        rack = rack_value(game.settlements[1 - game.went_out].rack)
        assert [total + rack for total in game.totals] == recorded, path.name
        written = as_gcg(game)
        assert replay(written) == replay(path.read_text())
        last_totals = {name: int(total) for name, total in re.findall(r">(\w+):.* (-?\d+)\n", written)}
        assert [last_totals["Ann"], last_totals["Bob"]] == recorded, path.name
        check_forms(written)


def test_a_record_holds_every_kind_of_move():
    game = Game(("Ann Lee", "Zoë"), wrong_challenge=WrongChallenge.GIVES_BONUS, minutes=10)
    game.play(across("CaT", "H8")).challenge(1).play(down("XX", "H9")).challenge(0).do(classic.swap, 3).passes()
    game.play(down("OE", "J9")).do(classic.end, ["", "Q?"], 0, [0, 601])
    assert as_gcg(game.state).splitlines() == [
        "#character-encoding UTF-8",
        "#player1 Ann_Lee Ann Lee",
        "#player2 Zoë Zoë",
        ">Ann_Lee: CT? 8H CaT +8 8",
        ">Ann_Lee: EO (challenge) +5 13",
        ">Zoë: XX H8 .XX +19 19",
        ">Zoë: XX -- -19 0",
        ">Ann_Lee: EEO -3 +0 13",
        ">Zoë: Q? - +0 0",
        ">Ann_Lee: EO J8 .OE +5 18",
        ">Ann_Lee:  (Q?) +20 38",
        ">Zoë: Q? (time) -10 -10",
        "#note Zoë loses 10 for Q?. Final scores: Ann Lee 28, Zoë -20.",
    ]
    check_forms(as_gcg(game.state))
    assert replay(as_gcg(game.state)) == [("CAT", 8), ("CXX", 19), ("TOE", 5)]


def test_a_lost_turn_is_written_as_a_pass_and_odd_names_stay_apart():
    game = Game(("A: b", "A b", "!!")).play(across("CAT", "H8")).challenge(1).passes()
    assert as_gcg(game.state).splitlines()[-2:] == [">A_b_2: E - +0 0", ">player_3: E - +0 0"]


@pytest.mark.parametrize(
    ("racks", "went_out", "ending"),
    [
        (["Q", "AE"], None, ["#note Ann loses 10 for Q. Bob loses 2 for AE. Final scores: Ann 0, Bob -2."]),
        (["?", ""], None, []),
        (
            ["", "Q", "AE"],
            0,
            [
                ">Ann:  (AEQ) +12 22",
                "#note Bob loses 10 for Q. Cara loses 2 for AE. Final scores: Ann 22, Bob -10, Cara -2.",
            ],
        ),
    ],
)
def test_a_loss_for_a_rack_is_only_noted(racks, went_out, ending):
    game = Game(("Ann", "Bob", "Cara")[: len(racks)]).play(across("CAT", "H8")).do(classic.swap, 7)
    record = as_gcg(game.do(classic.end, racks, went_out).state)
    assert record.splitlines()[3 + len(racks) :] == ending
    check_forms(record)
