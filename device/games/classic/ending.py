"""The end of the game: who went out, and what is left on the racks."""

from dataclasses import replace
from functools import partial

from device.flow.inputs import Button
from device.flow.page import Action, Choice, Page
from device.flow.phrases import listed
from device.flow.spelling import TextEntry
from device.flow.views import Message, Mood, Row, Table, Werds
from device.flow.widgets import Item, confirm, menu
from device.games.classic.figures import board_of, settlement_rows
from device.games.classic.scratch import ClassicMatch, Ending
from engine.classic import events
from engine.classic import game as classic
from engine.classic.racks import doubt_about, propose_racks
from engine.crossword.bag import BLANK, unplayed
from engine.crossword.scoring import RACK

LONGEST_RACK = RACK + 3  # Someone may have drawn too many.


def ending_now(match: ClassicMatch) -> Ending | None:
    """What the table has said of this position or, until it does, what the count says."""
    game, said = match.game, match.scratch.ending
    if said and said.turns == game.turns:
        return None if said.declined else said
    if game.tile_count.just_ran_out:
        return Ending(game.turns, game.turns[-1].player)
    return Ending(game.turns) if game.stalled else None


def settling(match: ClassicMatch, ending: Ending, more: Choice) -> Page:
    """The racks as they are proposed, or the first that has to be asked for."""
    game = match.game
    racks = propose_racks(game, ending.went_out, ending.racks)
    unknown = [player for player in range(len(game.players)) if player not in racks]
    play_on = Choice("Play on", partial(_set, match, replace(ending, declined=True)))
    reason = _reason(match, ending)
    if unknown:
        whose = listed([f"{game.players[player]}'s" for player in unknown])
        panel = Message("Is the game over?", (reason, f"If so, I need {whose} tiles."), Mood.ASKING)
        count_them = Choice("Count the racks", partial(_ask_for_racks, match, ending, unknown))
        return Page("game over", match.title, panel, play_on, more, count_them, board_of(game), says=reason)
    ended = classic.end(game, [racks[player] for player in sorted(racks)], ending.went_out, match.scratch.seconds_used)
    table = Table(tuple(settlement_rows(events.apply(game, ended))), "Are these the tiles left?")
    was_told = bool(ending.racks and game.board)  # Only the table can vouch for a rack that the count did not give.
    question = f"End the game? {'; '.join(f'{row.label}: {row.detail}' for row in table.rows)}."
    agree = Choice("That's right", partial(match.rule, ended, question, table_only=was_told))
    return Page("racks", match.title, table, play_on, more, agree, says=f"{reason} {table.headline}")


def rack_items(match: ClassicMatch, ending: Ending, back: Action) -> list[Item]:
    racks = propose_racks(match.game, ending.went_out, ending.racks)
    return [
        Item(f"{name}'s tiles", partial(_enter_racks, match, ending, [player], back), racks.get(player, ""))
        for player, name in enumerate(match.game.players)
        if player != ending.went_out
    ]


def how_did_it_end(match: ClassicMatch, back: Action) -> Page:
    game = match.game
    items = []
    if game.turns and game.turns[-1].standing_tiles:
        last = game.turns[-1].player
        items.append(Item(f"{game.players[last]} went out", partial(_set, match, Ending(game.turns, last))))
    no_racks = Ending(game.turns, racks=dict.fromkeys(range(len(game.players)), ""))
    items += [
        Item("Nobody went out", partial(_set, match, Ending(game.turns)), "count the racks"),
        Item("We are stopping early", partial(_set, match, no_racks), "count no racks"),
    ]
    return menu("how it ended", match.title, items, back, prompt="How did the game end?")


def _set(match: ClassicMatch, ending: Ending) -> Page:
    match.scratch.ending = ending
    return match.resume()


def _reason(match: ClassicMatch, ending: Ending) -> str:
    if ending.went_out is not None:
        return f"{match.game.players[ending.went_out]} is out of tiles."
    return "Everyone has had two scoreless turns." if match.game.stalled else "Nobody went out."


def _ask_for_racks(match: ClassicMatch, ending: Ending, players: list[int]) -> Page:
    """With the bag empty the tiles are known, and all that is wanted is who has which."""
    game = match.game
    left = unplayed(game.board, "".join(ending.racks.values()))
    sizes = {player: game.tile_count.racks[player] for player in players}
    if len(left) == sum(sizes.values()) and len(players) <= len(Button):
        return _share_out(match, ending, left, sizes, match.resume)
    return _enter_racks(match, ending, players, match.resume)


def _share_out(match: ClassicMatch, ending: Ending, left: str, room: dict[int, int], back: Action) -> Page:
    """`room` is how many more tiles each player holds. Once only one has any, the rest are theirs."""
    names, holders = match.game.players, [player for player in room if room[player]]
    racks = dict.fromkeys(room, "") | ending.racks
    if len(holders) <= 1:
        return _set(match, replace(ending, racks=racks | {player: racks[player] + left for player in holders}))
    tile = left[0]

    def held_by(player: int) -> Page:
        given = replace(ending, racks=racks | {player: racks[player] + tile})
        here = partial(_share_out, match, ending, left, room, back)
        return _share_out(match, given, left[1:], room | {player: room[player] - 1}, here)

    seen_one = any(tile in racks[player] for player in room)
    question = f"Who has {'another' if seen_one else 'the'} {'blank' if tile == BLANK else tile}?"
    first, *middle, last = (Choice(names[player], partial(held_by, player)) for player in holders)
    panel = Werds((Row(tile),), question)
    return Page("who has it", match.title, panel, first, middle[0] if middle else None, last, undo=back)


def _enter_racks(match: ClassicMatch, ending: Ending, players: list[int], back: Action) -> Page:
    """One after another, until the rest follow."""
    player, *later = players
    name, here = match.game.players[player], partial(_enter_racks, match, ending, players, back)

    def entered(text: str) -> Page:
        rack = classic.clean_rack(text)
        others = "".join(tiles for holder, tiles in ending.racks.items() if holder != player)
        if doubt := doubt_about(match.game, rack, others):
            yes = Choice("Count them", partial(take, rack))
            return confirm("odd rack", match.title, f"Does {name} hold {rack}?", doubt, yes, here)
        return take(rack)

    def take(rack: str) -> Page:
        told = replace(ending, racks=ending.racks | {player: rack})
        known = propose_racks(match.game, told.went_out, told.racks)
        if rest := [each for each in later if each not in known]:
            return _enter_racks(match, told, rest, here)
        return _set(match, told)

    prompt = f"{name}'s tiles. Leave a blank out"
    return TextEntry(
        match.keyboard, match.title, prompt, entered, back, LONGEST_RACK, free=True, may_be_empty=True
    ).page()
