"""Playing with no deck (C19): who is dealt a hand, and dealing it."""

from collections.abc import Callable
from random import Random

from device.flow.page import Page
from device.flow.phrases import listed
from device.flow.widgets import working
from device.games.confabulation.notepad import notepads
from device.games.confabulation.scratch import ConfabulationMatch, as_last_begun
from engine.confabulation.cards import Hand
from engine.confabulation.dealing import deal, hand_size, likely_words, wants_a_hand
from engine.confabulation.state import Category

THE_AIM = "Join touching letters into words that fit. Longer is better."


def how_to_get_cards(match: ConfabulationMatch) -> list[str]:
    """What the players are told before a round."""
    game, dealt = match.game, _dealt_to(match)
    cards = hand_size(game.rules.cards, len(dealt))
    others = [game.players[player] for player in game.playing if player not in dealt]
    if not dealt:
        return [f"Deal {cards} cards each.", *(["No deck? Join by phone, and I deal."] if _wanting(match) else [])]
    if len(game.playing) == 1:
        return [f"I deal you {cards} cards.", *([] if game.rounds else [THE_AIM])]
    return [
        f"I deal {cards} cards to each phone.",
        *([f"The deck is too small for {game.rules.cards}."] if cards < game.rules.cards else []),
        *([f"{listed(others)}: take {cards} real cards."] if others else []),
    ]


def deal_hands(match: ConfabulationMatch, category: Category, then: Callable[[dict[int, Hand]], Page]) -> Page:
    game, players = match.game, _dealt_to(match)
    if not players:
        return then({})
    cards, chance = hand_size(game.rules.cards, len(players)), Random(match.chance.random())
    kept = {player: hand for player in players if len(hand := _hand_to_keep(match, category, player)) == cards}

    def work(_: object) -> dict[int, Hand]:
        words = likely_words(match.lexicon, category.judged_as)
        return deal(players, cards, words, chance, overlap=game.rules.overlap, kept=kept)

    return working(f"Round {len(game.rounds) + 1}", "Dealing", work, then, match.resume)


def _wanting(match: ConfabulationMatch) -> list[int]:
    game = match.game
    return [player for player in game.playing if wants_a_hand(game, player, by_default=not match.readers.has_camera)]


def _dealt_to(match: ConfabulationMatch) -> list[int]:
    """A hand is secret, so it needs a phone. Only someone alone can have it on the device's screen."""
    game = match.game
    return [player for player in _wanting(match) if len(game.playing) == 1 or game.players[player] in match.on_phones()]


def _hand_to_keep(match: ConfabulationMatch, category: Category, player: int) -> Hand:
    """A round that was undone starts again with the same hands.

    In another category the deal is new, except for someone whose notepad holds words that need the old cards.
    """
    game, earlier = match.game, as_last_begun(match)
    if earlier is None or game.players[player] not in earlier.players:
        return ()
    undone = earlier.rounds[-1]
    if undone.category.text == category.text or notepads(match, len(game.rounds))[player].words:
        return undone.dealt_to(earlier.players.index(game.players[player]))
    return ()
