"""Eight phones on loopback, from a second process, and the clock under a crowd and an oversized upload."""

import asyncio
import multiprocessing
import secrets
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from http import HTTPStatus
from io import BytesIO
from typing import Any

from aiohttp import ClientError, ClientSession, TCPConnector

from device.demo.pilot import HandClock, Pilot
from device.games.confabulation.practice import CATEGORY, PRACTICE
from device.shell.phones import actions
from device.shell.phones.requests import Join
from engine.confabulation import game as confabulation
from engine.confabulation.referee import Referee
from engine.confabulation.state import Sheet
from engine.words.categories.judge import category_words
from tools.benchmarks.bench import device, lateness_of_buzzer, spread

NAMES = tuple(f"Player {number}" for number in range(1, 9))
CROWD = 80
OVERSIZED = 100_000_000
CORRECTIONS = 50
ROUNDS = 13
WORDS = 20


class Phone:
    def __init__(self, session: ClientSession, address: str, token: str = "") -> None:
        self.session, self.address, self.token, self.seen = session, address, token, ""

    async def post(self, path: str, **body: Any) -> dict[str, Any]:
        async with self.session.post(f"{self.address}/{path}", json=body, headers={"X-Seat": self.token}) as response:
            response.raise_for_status()
            return await response.json()

    async def join(self, name: str) -> "Phone":
        self.token = (await self.post("join", name=name, claim=secrets.token_hex()))["token"]
        return self

    async def next_view(self) -> dict[str, Any]:
        while True:
            url = f"{self.address}/view?seen={self.seen}"
            async with self.session.get(url, headers={"X-Seat": self.token}) as response:
                if response.status == HTTPStatus.TOO_MANY_REQUESTS:  # An evening is played in half a minute.
                    await asyncio.sleep(1)
                elif response.status != HTTPStatus.NO_CONTENT:
                    self.seen = response.headers["X-Version"]
                    return await response.json()


async def _updates(address: str) -> list[float]:
    """From one phone sending a correction, through its commit, until all eight have the new board."""
    async with ClientSession() as session:
        phones = [await Phone(session, address).join(name) for name in NAMES]
        view, *_ = await asyncio.gather(*(phone.next_view() for phone in phones))
        times = []
        for number in range(1, CORRECTIONS + 1):
            waiting = asyncio.gather(*(phone.next_view() for phone in phones))
            await asyncio.sleep(0.1)
            start = time.monotonic()
            stamp = {"number": number, "moment": view["moment"], "moves": view["moves"]}
            await phones[0].post("act", do="retile", row=7, col=7, letter="AB"[number % 2], **stamp)
            view, *_ = await waiting
            times.append(time.monotonic() - start)
        return times


async def _crowd(address: str, seconds: float) -> tuple[int, int]:
    """Returns how many views were delivered, and how many oversized uploads were refused."""
    views = refused = 0

    async def watch(phone: Phone) -> None:
        nonlocal views
        while True:
            await phone.next_view()
            views += 1

    async def upload(phone: Phone) -> None:
        nonlocal refused
        data, url = bytes(OVERSIZED), f"{address}/photo?number=1&moment=x&moves=0"
        while True:
            with suppress(ClientError):
                async with session.post(url, data=BytesIO(data), headers={"X-Seat": phone.token}) as response:
                    refused += response.status == 413
            await asyncio.sleep(1)

    async with ClientSession(connector=TCPConnector(limit=0)) as session:
        seats = [await Phone(session, address).join(name) for name in NAMES]
        watchers = [watch(Phone(session, address, seats[number % len(seats)].token)) for number in range(CROWD)]
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(upload(seats[0]), *watchers), seconds)
    return views, refused


def updates(address: str) -> list[float]:
    return asyncio.run(_updates(address))


def crowd(address: str, seconds: float) -> tuple[int, int]:
    return asyncio.run(_crowd(address, seconds))


def _turn_until(pilot: Pilot, future: Any) -> Any:
    while not future.done():
        pilot.wait(0)
    return future.result()


def publishing() -> None:
    """What the views cost as a game grows, at their largest: with every list handed in and open to objection."""
    with device("Confabulation", HandClock(), players=NAMES, volume=0, phones=True) as pilot:
        app, lexicon = pilot.app, pilot.app.evening.lexicon
        for name in NAMES:
            actions.join(app.evening, app.conductor.page, Join(name, secrets.token_hex()))
        pilot.press("Play")
        match, referee = app.evening.match, Referee(lexicon, CATEGORY.text)
        assert match
        sheet = Sheet(tuple(map(referee.judge, category_words(lexicon, CATEGORY.text)[:WORDS])))
        for index in range(ROUNDS):
            match.record(confabulation.begin_round(match.game, CATEGORY))
            match.record(confabulation.call_time(match.game))
            for player in range(len(NAMES)):
                match.record(confabulation.hand_in(match.game, index, player, sheet))
            app.conductor.run(match.resume)
            times = []
            for _ in range(CORRECTIONS):
                start = time.thread_time()
                app.bridge.publish(app.conductor, changed=True)
                times.append(time.thread_time() - start)
            if index in (0, ROUNDS - 1):
                print(f"Publishing eight lists of {WORDS} words in round {index + 1}: {spread(times)}")
            match.record(confabulation.close_round(match.game))


def main() -> None:
    publishing()
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as phones:
        with device("Skrabbil", time.monotonic, players=NAMES[:4], phones=True) as pilot:
            pilot.press("Play", "Read the board")
            times = _turn_until(pilot, phones.submit(updates, pilot.app.bridge.address))
            print(f"Eight phones updated: {spread(times)}")
        with device("Confabulation", time.monotonic, players=NAMES, phones=True) as pilot:
            pilot.press("Play", "Start the clock", "Skip")
            load = phones.submit(crowd, pilot.app.bridge.address, PRACTICE.rules.seconds + 2)
            late = lateness_of_buzzer(pilot)
            views, refused = _turn_until(pilot, load)
            print(f"The buzzer after time is up: {1000 * late:.0f} ms, with {CROWD} connections taking {views} views")
            print(f"Uploads of {OVERSIZED // 1_000_000} MB refused meanwhile: {refused}")


if __name__ == "__main__":
    main()
