"""Carrying out a phone's request. A refusal is a RuleError, shown on that phone alone."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from string import ascii_uppercase

from device.flow.confabulation import category
from device.flow.confabulation.reviewing import challenge_spelling
from device.flow.menus import players
from device.flow.page import Page
from device.flow.phones import requests as ask
from device.flow.phones.seats import Seat
from device.flow.phones.view import is_host, may_write, player_of, votes_needed, werds_to_seal
from device.flow.skrabbil.challenging import challenge
from device.flow.skrabbil.more import compare_sounds
from device.flow.skrabbil.tiles import Draft
from device.flow.table import Table
from device.flow.widgets import tell
from engine.confabulation import game as confabulation
from engine.confabulation.choosing import clean_category
from engine.confabulation.scoring import Check
from engine.confabulation.state import Category, Confabulation, Source
from engine.crossword.board import Tile
from engine.errors import RuleError
from engine.players import clean_name
from engine.skrabbil.state import Skrabbil
from engine.words.text import clean_word

MOST_SEATS = 16
MOST_WORDS = 100
MOVED_ON = "The game has moved on, so that did not count."


def join(table: Table, page: Page, request: ask.Join) -> Page:
    seats = deepcopy(table.seats)
    assert seats is not None
    if any(secrets.compare_digest(seat.claim.encode(), request.claim.encode()) for seat in seats.joined):
        return page
    wanted = clean_name(request.name).casefold()
    if taken := next((seat for seat in seats.joined if seat.name.casefold() == wanted), None):
        raise RuleError(f"{taken.name} is on another phone. Free the seat on the device: Join by phone, then Seats.")
    if len(seats.joined) >= MOST_SEATS:
        raise RuleError(f"The table is full: it takes {MOST_SEATS} phones.")
    name = players.saved_name(table, request.name)
    seat = seats.named(name)
    if seat is None:
        seats.seats.append(seat := Seat(name, ""))
    seat.token, seat.claim = secrets.token_urlsafe(18), request.claim
    table.change_seats(seats)
    if table.game is None and len(table.setup.players) < table.setup.most_players:
        table.change_setup(table.setup.seat(name))
        return _set_up_page(table, page)
    return page


def act(table: Table, page: Page, seat: Seat, request: ask.Request) -> Page:
    if request.number <= seat.requests:
        return page
    private = isinstance(request, ask.Write | ask.Erase | ask.Seal)
    if request.moment != table.moment or (not private and request.moves != len(table.log)):
        raise RuleError(MOVED_ON)
    with _changing(table, seat.name) as changed:
        changed.requests = request.number
        if isinstance(request, ask.Write | ask.Erase):
            _write(table, changed, request)
        elif isinstance(request, ask.Seal):
            _seal(table, changed, request)
        elif isinstance(request, ask.HostRequest):
            page = _host(table, page, seat, request)
        else:
            page = _play(table, page, seat, request)
    return page


@contextmanager
def _changing(table: Table, name: str) -> Iterator[Seat]:
    """A copy of the seat, which replaces it once it is saved."""
    seats = deepcopy(table.seats)
    seat = seats and seats.named(name)
    assert seat
    yield seat
    table.change_seats(seats)


def _write(table: Table, seat: Seat, request: ask.Write | ask.Erase) -> None:
    if not may_write(table, seat):
        raise RuleError("Pencils are down.")
    word = clean_word(request.word)
    words = seat.words_at(table.moment)
    if isinstance(request, ask.Erase):
        words = [other for other in words if other != word]
    elif word not in words:
        if len(words) >= MOST_WORDS:
            raise RuleError(f"A list holds up to {MOST_WORDS} words.")
        words = [*words, word]
    seat.words, seat.words_for = words, table.moment


def _seal(table: Table, seat: Seat, request: ask.Seal) -> None:
    if werds_to_seal(table, seat).get(request.werd, True):
        raise RuleError("Only the placer can seal a word, once, before the guess.")
    earlier = seat.sealed_at(table.moment)
    seat.sealed, seat.sealed_for = {**earlier, request.werd: clean_word(request.word)}, table.moment


def _play(table: Table, page: Page, seat: Seat, request: ask.Request) -> Page:
    player = player_of(table, seat)
    if isinstance(request, ask.Photo) and page.upload:
        return page.upload.read(request.data)
    if player is None:
        raise RuleError("You are not playing in this game.")
    _check_at_rest(page)
    match request, table.game:
        case ask.Vote(yes=yes), Confabulation() if page.poll:
            votes = table.scratch.votes
            votes[seat.name] = yes
            if list(votes.values()).count(yes) < votes_needed(table):
                return page
            return page.poll.yes() if yes else page.poll.no()
        case ask.Object(), Confabulation() as game if not page.poll:
            if Check(request.to) is Check.SPELLING:
                return challenge_spelling(table, request.player, request.entry)
            table.record(confabulation.object_to(game, request.player, request.entry, Check(request.to), seat.name))
            return table.resume()
        case ask.Challenge(), Skrabbil():
            return challenge(table, player)
        case ask.Retile(), Skrabbil() as game:
            return _retile(table, game, request)
        case ask.Compare(), Skrabbil() as game if game.turns:
            meant = next((werd.meaning for werd in game.turns[-1].werds if werd.text == request.werd), "")
            if meant:
                verdict = compare_sounds(table, meant, clean_word(request.guess))
                table.say(f"{verdict.headline}.")
                return replace(tell("sounds", "Sound the same?", verdict, table.resume), at_rest=True)
    raise RuleError(MOVED_ON)


def _retile(table: Table, game: Skrabbil, request: ask.Retile) -> Page:
    square, letter = (request.row, request.col), request.letter.strip().upper()
    if letter not in ("", *ascii_uppercase):
        raise RuleError("A tile is one letter, from A to Z.")
    plays = [index for index, turn in enumerate(game.turns) if turn.tiles]
    if not plays:
        raise RuleError("There is no play to correct yet.")
    index = next((index for index in plays if square in dict(game.turns[index].tiles)), plays[-1])
    return Draft.correcting(table, index).with_tile(square, Tile(letter, request.blank) if letter else None).submit()


def _host(table: Table, page: Page, seat: Seat, request: ask.HostRequest) -> Page:
    if not is_host(table, seat):
        raise RuleError("Only the host can do that.")
    _check_at_rest(page)
    game, setup = table.game, table.setup
    if isinstance(request, ask.SetCategory):
        if not isinstance(game, Confabulation) or game.over or game.open_round or page.poll:
            raise RuleError(MOVED_ON)
        table.scratch.reviewing = None
        return category.offer(table, Category(clean_category(request.text), Source.TYPED))
    if game is not None:
        raise RuleError("A game keeps the players and the rules that it began with.")
    match request:
        case ask.Start():
            return players.start(table)
        case ask.ChooseGame():
            setup = replace(setup, game=request.game)
        case ask.Sit():
            setup = (
                setup.seat(players.saved_name(table, request.name)) if request.playing else setup.unseat(request.name)
            )
        case ask.SetRule():
            rules = ((rule, value) for rule, _ in setup.house_rules() for value in rule.choices)
            wanted = (request.key, request.choice)
            found = next(((rule, value) for rule, value in rules if (rule.key, rule.choices[value]) == wanted), None)
            if found is None:
                raise RuleError("There is no such house rule.")
            setup = setup.with_rule(*found)
    table.change_setup(setup)
    return _set_up_page(table, page)


def _set_up_page(table: Table, page: Page) -> Page:
    """Show the change on the device, unless it is in use or others may still be scanning its code."""
    return players.players_page(table) if page.at_rest and page.name != "join" else page


def _check_at_rest(page: Page) -> None:
    if not page.at_rest:
        raise RuleError("The device is in the middle of something. Try again in a moment.")
