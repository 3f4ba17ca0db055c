"""Classic's events as they are saved. These lines must always open."""

from device.store.codec import decode_event
from engine.log import game_from

PLAY = (
    '{"player":0,"kind":"play","tiles":[[[7,7],{"letter":"K","blank":false}],[[7,8],{"letter":"A","blank":true}]],'
    '"words":[{"text":"KA","points":10,"squares":[[7,7],[7,8]],"meaning":""}],'
    '"phonies":[],"challenge":null,"swapped":0}'
)
SAVED = [
    (
        "classic started",
        '{"players":["A","B"],"rules":{"wrong_challenge":"loses turn","call_phonies":false,"minutes":10}}',
    ),
    ("classic turn", f'{{"turn":{PLAY},"lost_before":[]}}'),
    ("classic challenged", '{"challenge":{"challenger":1,"upheld":false,"bonus":0}}'),
    ("classic turn", '{"turn":{"player":0,"kind":"pass"},"lost_before":[{"player":1,"kind":"lost"}]}'),
    ("classic corrected", '{"first":2,"turns":[{"player":0,"kind":"swap","swapped":3}]}'),
    (
        "classic ended",
        '{"went_out":0,"settlements":[{"rack":"","rack_points":4},{"rack":"V","rack_points":-4,"time_points":-10}]}',
    ),
]


def test_a_saved_game_of_classic_opens_whole():
    game = game_from(decode_event(kind, data) for kind, data in SAVED)
    assert (game.over, game.totals, game.rules.minutes) == (True, (14, -14), 10)
    assert [(turn.kind, turn.swapped) for turn in game.turns] == [("play", 0), ("lost", 0), ("swap", 3)]
