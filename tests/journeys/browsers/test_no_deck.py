"""A dealt hand under a real finger, in headless Chromium."""

from dataclasses import asdict, astuple
from itertools import islice
from random import Random

import pytest

from device.games.confabulation.mat import Mat, spread
from engine.confabulation.deck import word_cards
from engine.confabulation.scoring import SHORTEST
from tests.journeys.fingers import Finger, middle, stroked, words_to_trace
from tests.journeys.phones import Phone

SIDE = 11
LAID = "[...document.querySelectorAll('.mat .card')].map((card) => card.closest('.glides').style.transform)"
STROKED = """async ([dealt, cards, strokes]) => {
  const { Mat } = await import(new URL("confabulation-mat.js", document.querySelector("script[src]").src));
  const mat = new Mat(dealt, cards);
  return strokes.map(([first, ...rest]) => {
    mat.press(first);
    rest.forEach((point) => mat.move(point));
    return [mat.lift() ?? "", mat.word, mat.cards.map(({ card, row, col, turns }) => [card, row, col, turns % 4])];
  });
}"""


def deal(device, open_page, **rules):
    ann = open_page("Ann", width=360, height=560)
    Phone(device, "Bob")
    device.start("Confabulation", 2, deals=None, **rules).start_round("animals")
    ann.find(ann.page.locator(".mat .outline"))
    return ann, Finger(ann, SIDE)


def test_a_word_is_laid_out_and_traced_with_no_network_and_the_cards_come_back(device, open_page):
    ann, finger = deal(device, open_page)
    hand = device.game.rounds[-1].hands[0]
    assert "".join(filter(str.isalpha, ann.page.get_by_label("Your cards").inner_text())) == "".join(hand)
    assert ann.in_view("Drag a card")
    ann.picture("dealt")

    spread_out = ann.page.evaluate(LAID)
    word, strokes = next(words_to_trace(device, 0, SIDE, SIDE))
    ann.page.context.set_offline(True)
    finger.stroke(*strokes, lift=False)
    ann.find(ann.page.get_by_role("img", name=word))
    ann.picture("tracing")
    finger.lift()
    ann.page.context.set_offline(False)
    ann.enter("A word", "ox")
    ann.until(lambda: device.typed("Ann").words == (word, "OX"))
    assert ann.page.evaluate("scrollY + document.querySelector('.dealt').scrollTop") == 0

    laid = ann.page.evaluate(LAID)
    assert laid != spread_out
    ann.page.reload()
    ann.until(lambda: ann.page.evaluate(LAID) == laid)
    ann.tap("Turn the card")
    ann.until(lambda: device.match.note("cards on phones", dict))
    device.restart()
    ann.page.evaluate("localStorage.removeItem('mat')")
    ann.page.reload()
    ann.until(lambda: ann.page.evaluate(LAID) == laid)
    ann.picture("dealt-paused")
    ann.tap("Carry on", "Spread out")
    assert ann.page.evaluate(LAID) == spread_out


def test_cards_that_may_not_overlap_land_apart_and_tapped_letters_outlast_the_buzzer(device, open_page):
    ann, finger = deal(device, open_page, overlap=False)
    finger.stroke([(0.5, 0.5), (0.5, 2.5)])
    assert ann.page.evaluate(LAID)[-1] == "translate(100px, 60px)"
    finger.stroke([(0.5, 2.5)], [(0.5, 3.5)], [(0.5, 4.5)])
    first, second, *_ = device.game.rounds[-1].hands[0]
    device.stop_round()
    ann.sees("Time is up, so the table will decide")
    assert ann.box("A word").input_value() == first[1:3] + second[0]


def trace_four_words(device, player, phone):
    """The last and longest is pictured just before the finger lifts. Returns what they are worth."""
    finger = Finger(phone, SIDE)
    share = sorted(islice(words_to_trace(device, player, SIDE, SIDE), player, 12, 3), key=lambda each: len(each[0]))
    for word, strokes in share:
        phone.tap("Spread out")
        finger.stroke(*strokes, lift=False)
        if word == share[-1][0]:
            phone.until(lambda: phone.page.evaluate("document.getAnimations().length") == 0)
            phone.picture(f"no-deck-{device.game.players[player]}")
        finger.lift()
        phone.button(f"Rub out {word}")
    return sum(len(word) - 3 for word, _ in share)


@pytest.mark.soak
def test_three_phones_play_a_game_by_touch(device, open_page):
    host, *_ = phones = [open_page(name, width=360, height=640) for name in ("Ann", "Bob", "Cara")]
    host.tap("Start the game")
    host.enter("Your own category", "animals")
    host.sees("Animals")
    device.evening.chance.seed(3)
    host.tap("Start the clock")
    host.until(lambda: device.screen == "countdown")
    points = []
    for player, phone in enumerate(phones):
        device.wait(30)
        phone.find(phone.page.locator(".mat .outline"))
        points.append(trace_four_words(device, player, phone))
    device.wait_for("hand in")
    host.tap("Score them", "Accept")
    host.until(lambda: device.screen != "lists")
    device.wait_for("could have had")
    host.sees("you could have had")
    host.picture("no-deck-missed")
    device.wait_for("round over")
    phones[2].sees("The best word missed")
    host.tap("End the game")
    host.until(lambda: device.game.over)
    assert list(device.totals) == points


@pytest.mark.parametrize("overlap", [True, False])
def test_the_phones_mat_and_the_devices_answer_every_stroke_alike(open_page, overlap):
    chance, hand = Random(0), word_cards()[:6]
    mat = Mat(hand, SIDE, SIDE, overlap, spread(len(hand), SIDE, SIDE))
    given = {"hand": hand, "side": SIDE, "overlap": overlap, "shortest": SHORTEST}, list(map(asdict, mat.cards))
    strokes, expected = [], []
    for _ in range(400):
        on_the_word = mat.path and chance.random() < 0.7
        stroke = [middle(mat.square_of(mat.path[-1]) if on_the_word else chance.choice(list(mat.showing)))]
        for _ in range(chance.choice([0, 0, 1, 3])):
            stroke.append(tuple(each + chance.uniform(-1.5, 1.5) for each in stroke[-1]))
        mat, words = stroked(mat, stroke)
        strokes.append(stroke)
        expected.append(["".join(words), mat.word, [list(astuple(each)) for each in mat.cards]])
    assert any(word for word, _, _ in expected)
    assert open_page().page.evaluate(STROKED, [*given, strokes]) == expected
