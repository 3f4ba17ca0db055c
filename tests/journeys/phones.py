"""A phone without a browser: it speaks the page's protocol over loopback, and keeps every byte that it is sent."""

import http.client
import json
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode, urlsplit

from device.shell.offers import moves_now

PATIENCE = 60


def beside(device, work):
    """Run blocking work while the device's loop turns."""
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(work)
        give_up = time.monotonic() + PATIENCE
        while not future.done():
            assert time.monotonic() < give_up, f"No answer, on the screen {device.screen!r}"
            device.app.tick(0.002)
    device.settle()
    return future.result()


class Phone:
    def __init__(self, device, name=None):
        self.device, self.token, self.received = device, "", []
        if name:
            self.token = self.join(name)["token"]

    def request(self, *what, **how):
        status, data = self.fetch(*what, **how)
        self.received.append(data.decode())
        return status, data.decode()

    def fetch(self, method, path, body=None, headers=(), code=None):
        address = urlsplit(self.device.app.bridge.address)

        def send():
            connection = http.client.HTTPConnection(address.hostname, address.port, timeout=20)
            try:
                prefix = address.path if code is None else f"/{code}"
                connection.request(method, prefix + path, body, {"X-Seat": self.token, **dict(headers)})
                response = connection.getresponse()
                self.version = response.getheader("X-Version")
                return response.status, response.read()
            finally:
                connection.close()

        return beside(self.device, send)

    def join(self, name, claim=None):
        body = json.dumps({"name": name, "claim": claim or secrets.token_hex()})
        return json.loads(self.request("POST", "/join", body)[1])

    @property
    def view(self):
        return json.loads(self.request("GET", "/view")[1])

    def stamp(self):
        view = self.view
        return {"number": view["requests"] + 1, "moment": view["moment"], "moves": view["moves"]}

    def send(self, action, stamp=None, **fields):
        """Returns the refusal, if there is one. What the move is about is filled in, as the page would."""
        body = json.dumps({**self._about(action), "do": action, **(stamp or self.stamp()), **fields})
        return json.loads(self.request("POST", "/act", body)[1]).get("error")

    def _about(self, verb):
        moves = moves_now(self.device.evening, self.device.app.conductor.page)
        return next((dict(move.about) for move in moves if move.verb == verb), {})

    def offer(self, label):
        """The request behind the move with this label, stamped as the screen stands now."""
        (move,) = [move for move in self.view["can"] if move["label"] == label]
        return {**move["send"], **self.stamp()}

    def make(self, offer, **typed):
        """Takes a label, or an offer that was seen earlier. Returns the refusal, if there is one."""
        offer = self.offer(offer) if isinstance(offer, str) else offer
        return self.send(offer["do"], offer | {"number": self.view["requests"] + 1}, **typed)

    def upload(self, data, stamp=None):
        return json.loads(
            self.request("POST", f"/photo?{urlencode(self._about('photo') | (stamp or self.stamp()))}", data)[1]
        ).get("error")
