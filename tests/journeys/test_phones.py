"""What phones may learn and do, over real HTTP on loopback."""

import re
import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import cv2
import pytest

from device.games.confabulation.notepad import MOST_WORDS, Notepad, save_notepad
from device.home import Home
from device.practice.pictures import list_photo
from device.web import guards
from tests.journeys.phones import Phone, beside


@pytest.fixture
def writing(switch_on):
    """A round of birds is running, and Ann and Bob have phones."""
    device = switch_on(phones=True).start("Confabulation", 3)
    phones = Phone(device, "Ann"), Phone(device, "Bob")
    device.start_round("birds")
    return device, *phones


def connect(device):
    address = urlsplit(device.app.bridge.address)
    return socket.create_connection((address.hostname, address.port), timeout=5)


def test_nothing_listens_until_someone_chooses_it_or_after_they_stop_it(switch_on):
    device = switch_on()
    assert device.app.bridge.address == ""
    device.press("Menu")
    device.choose("Join by phone")
    address = urlsplit(device.view.figure.text)
    Phone(device, "Zoë")
    device.wait(1)
    assert device.view.panel.lines[0] == "Joined: Zoë."
    device.press("Seats")
    device.choose("Stop phones")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((address.hostname, address.port))
    device.choose("Join by phone")
    assert urlsplit(device.view.figure.text).path != address.path


def test_a_port_in_use_is_explained(switch_on):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        device = switch_on(port=taken.getsockname()[1])
        device.press("Menu")
        device.choose("Join by phone")
    assert "in use" in device.view.panel.lines[0]


@pytest.mark.parametrize("path", ["", "/page.js", "/view", "/recap"])
def test_without_the_code_a_request_learns_nothing(writing, path):
    _, ann, _ = writing
    assert ann.request("GET", path, code="wrong") == (404, '{"error": "Scan the code on the device to join."}')


def test_without_a_token_a_request_changes_nothing_and_a_seat_cannot_be_taken(writing):
    device, ann, _ = writing
    stranger = Phone(device)
    assert stranger.view == {"names": ["Cara"]}
    assert "another phone" in stranger.join("ANN")["error"]
    for stranger.token in ("", "guess", "é"):
        assert stranger.send("write", ann.stamp(), word="ROBIN") == "Join first."
    assert ann.view["confabulation"]["words"] == []


@pytest.mark.parametrize(
    "headers", [{"Host": "elsewhere.example"}, {"Origin": "http://elsewhere.example"}, {"Origin": "null"}]
)
def test_another_sites_page_is_refused(writing, headers):
    assert writing[1].request("GET", "/view", headers=headers)[0] == 403


def test_a_freed_seat_moves_to_a_new_phone_with_its_words(writing):
    device, ann, _ = writing
    ann.send("write", word="robin")
    device.press("Pause", "More")
    device.choose("Join by phone")
    device.press("Seats")
    device.choose("Free Ann's seat")
    assert ann.view == {"error": "Join first."}
    assert Phone(device, "Ann").view["confabulation"]["words"] == ["ROBIN"]


def test_a_repeated_request_counts_once(writing):
    device, ann, _ = writing
    first = ann.stamp()
    ann.send("write", first, word="robin")
    ann.send("erase", word="robin")
    assert ann.send("write", first, word="robin") is None
    assert ann.view["confabulation"]["words"] == []
    cara = Phone(device)
    assert cara.join("Cara", "a" * 16) == cara.join("Cara", "a" * 16)


def test_a_list_is_private_and_unjudged_until_it_is_scored(writing):
    device, ann, bob = writing
    before = bob.view
    assert [ann.send("write", word=word) for word in ("kestrel", "kestral")] == [None, None]
    assert bob.view == before
    assert ann.view["confabulation"]["words"] == ["KESTREL", "KESTRAL"]
    device.wait_for("hand in")
    assert bob.view["confabulation"]["lists"] == []
    assert "KESTR" not in repr((bob.received, device.shown, device.heard)).upper()
    assert ann.token not in "".join(bob.received)
    device.press("Score it")
    assert "KESTREL" in str(bob.view)


def test_a_sealed_word_reaches_nobody_else_until_the_steal_is_over(switch_on):
    device = switch_on(phones=True).start("Skrabbil", 3)
    phones = ann, bob, cara = [Phone(device, name) for name in ("Ann", "Bob", "Cara")]
    device.place("H8", "Across", "REIIYHZ")
    assert bob.send("seal", werd="REIIYHZ", word="raids") == "Only Ann can do that."
    assert [ann.send("seal", werd="REIIYHZ", word=word) for word in ("raids", "rays")] == [None, None]
    device.press("Missed")
    assert "before the guess" in ann.send("seal", werd="REIIYHZ", word="raise")
    assert ann.view["skrabbil"]["sealed"] == {"REIIYHZ": "RAYS"}
    assert cara.send("compare", werd="REIIYHZ", guess="raise")
    assert [phone.view["skrabbil"]["sealed"] for phone in phones[1:]] == [{}, {}]
    everything = (bob.received, cara.received, device.shown, device.heard, device.evening.store.games())
    assert "RAYS" not in repr(everything).upper()
    device.press("Stolen", "Skip")
    assert cara.send("compare", werd="REIIYHZ", guess="raze") is None
    assert device.said[-1] == "They sound the same."
    assert device.evening.store.games()[0].summary.coinages[0].meaning == "RAYS"


def test_no_response_tells_a_real_word_from_a_werd_before_a_challenge(switch_on, tmp_path):
    def received(werd):
        device = switch_on(home=Home(tmp_path / werd), phones=True).start("Skrabbil", 3)
        phones = ann, bob, _ = [Phone(device, name) for name in ("Ann", "Bob", "Cara")]
        device.place("H8", "Across", werd)
        for phone in phones:
            phone.received.clear()
        ann.send("seal", werd=werd, word="night")
        for label in ("Missed", "Stolen", "Skip"):
            assert all(phone.view for phone in phones)
            device.press(label)
        assert "Only a challenge" in bob.send("compare", werd=werd, guess=werd)
        bob.request("GET", "/recap")
        bob.send("challenge")
        assert device.screen == "drum roll"
        assert all(phone.view for phone in phones)
        seen = re.sub(werd, "WERD", repr([phone.received for phone in phones]), flags=re.IGNORECASE)
        return seen, device.game.turns[0].void

    (real, caught), (made_up, wrongly_caught) = received("NITE"), received("NOOT")
    assert (real, caught, wrongly_caught) == (made_up, True, False)


def test_a_phone_corrects_a_tile_and_a_challenge_sent_twice_or_late_costs_once(switch_on):
    device = switch_on(phones=True).start("Skrabbil", 3)
    bob, cara = Phone(device, "Bob"), Phone(device, "Cara")
    device.place("H8", "Across", "KWAK")
    stale = cara.offer("Challenge this play")
    assert bob.send("retile", row=7, col=10, letter="g") is None
    assert device.rows == [("KWAG", 24, "")]
    assert "moved on" in cara.make(stale)
    stamp = cara.stamp()
    assert [cara.send("challenge", stamp), cara.send("challenge", stamp)] == [None, None]
    assert device.totals == (0, 0, -20)


def test_only_the_host_sets_up_and_only_before_the_game(switch_on):
    device = switch_on(phones=True)
    host, guest = Phone(device, "Ann"), Phone(device, "Bob")
    assert guest.send("start") == "Only the host can do that."
    assert host.send("setrule", key="seconds", choice="0:01") == "There is no such house rule."
    assert [host.send("setrule", key="seconds", choice="1:00"), host.send("start")] == [None, None]
    assert (device.game.players, device.game.rules.seconds) == (("Ann", "Bob"), 60)
    assert host.send("sit", name="Cara", playing=True) == "A game is in play, so it is too late for that."


def test_a_phones_photo_stands_in_for_the_camera(writing):
    device, ann, _ = writing
    assert ann.upload(b"too early")
    device.stop_round()
    assert ann.upload(b"not a photo") is None
    assert device.screen == "unread photo"
    device.press("Back")
    ann.upload(cv2.imencode(".jpg", list_photo(["ROBIN", "EAGLE"]))[1].tobytes())
    ann.make("Ann")
    assert device.lists["Ann"] == {"ROBIN": 2, "EAGLE": 2}


@pytest.mark.parametrize("body", ["", "{", "[]", '{"do": "write"}', '{"do": "photo"}', b"\xff", "[" * 3000])
def test_nonsense_is_refused(writing, body):
    assert writing[1].request("POST", "/act", body)[0] == 400


@pytest.mark.parametrize(
    ("word", "fault"), [("", "no word"), ("r2d2", "digits"), ("<b>", "cannot have"), ("a" * 999, "too long")]
)
def test_a_bad_word_is_refused_with_its_cause(writing, word, fault):
    assert fault in writing[1].send("write", word=word)


def test_bodies_and_lists_have_limits(writing):
    device, ann, _ = writing
    assert ann.request("POST", "/act", "x" * (guards.LARGEST_REQUEST + 1))[0] == 413
    oversized = {"Content-Length": str(guards.LARGEST_PHOTO + 1)}
    assert ann.request("POST", "/photo?number=1&moment=x&moves=0", None, oversized)[0] == 413
    save_notepad(device.match, 0, 0, Notepad(("ROBIN",) * MOST_WORDS))
    assert "up to 100 words" in ann.send("write", word="eagle")


def test_connections_have_a_limit(writing):
    device = writing[0]

    def crowd():
        with ExitStack() as stack:
            for _ in range(guards.MOST_CONNECTIONS):
                connection = stack.enter_context(connect(device))
                connection.sendall(b"GET / HTTP/1.1\r\nHost: x\r\n\r\n")
                connection.recv(1000)
            return stack.enter_context(connect(device)).recv(100)

    assert beside(device, crowd).startswith(b"HTTP/1.1 503")


def test_a_flood_is_refused_without_shutting_out_the_table(writing, monkeypatch):
    device, ann, _ = writing
    monkeypatch.setattr(guards, "REQUESTS_A_SECOND", 0)
    stranger = Phone(device)
    assert [stranger.request("GET", "", code="wrong")[0] for _ in range(guards.REQUEST_BURST + 1)][-1] == 429
    assert ann.send("write", word="robin") is None
