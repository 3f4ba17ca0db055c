"""A program of our own that does work which may hang, so that it can be killed and started again.

It is a new program and not a fork, because a fork inherits lgpio's pins. Requests and replies are pickled over a
socket, which is its standard input. multiprocessing's pipes have no time-out for half a reply, and copy each photo.
"""

import pickle
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

IMPORT_ROOT = Path(__file__).parents[2]
START_TIME = 20.0  # seconds added to the first request, for imports from a cold SD card


class WorkerError(Exception):
    """The worker hung or died. The next request starts another."""


class WorkRefusedError(WorkerError):
    """The worker could not do it, and says why in a sentence for the screen."""


class Worker:
    """Runs `python -m module`, which calls `serve`. The worker's handler is made from `setup`."""

    def __init__(self, module: str, setup: object) -> None:
        self._command, self._setup = [sys.executable, "-m", module], setup
        self._one_request, self._lifetime = threading.Lock(), threading.RLock()
        self._process: subprocess.Popen[bytes] | None = None
        self._has_replied = self.closed = False

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def start(self) -> None:
        """Let the worker warm up before the first request. If it cannot start, that request says why."""
        with suppress(OSError):
            self._connection()

    def ask(self, request: object, timeout: float) -> Any:
        with self._one_request:
            try:
                connection = self._connection()
                connection.settimeout(timeout if self._has_replied else timeout + START_TIME)
                with connection.makefile("rb") as replies:
                    with suppress(BrokenPipeError):  # The worker has gone, and its last reply says why.
                        connection.sendall(pickle.dumps(request))
                    reply = pickle.load(replies)
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                reply = WorkerError("it did not answer" if isinstance(error, TimeoutError) else "it stopped")
            if isinstance(reply, WorkerError):
                self.stop()
                raise reply
            self._has_replied = True
            return reply

    def stop(self) -> None:
        """Kill the worker. The next request starts another."""
        with self._lifetime:
            if self._process:
                self._process.kill()
                self._socket.close()
                threading.Thread(target=self._process.wait, daemon=True).start()  # One stuck in a driver dies slowly.
            self._process, self._has_replied = None, False

    def close(self) -> None:
        self.closed = True
        self.stop()

    def _connection(self) -> socket.socket:
        with self._lifetime:
            if self.closed:
                raise ConnectionAbortedError
            if self._process is None or self._process.poll() is not None:
                self.stop()
                self._socket, theirs = socket.socketpair()
                self._socket.sendall(pickle.dumps(self._setup))
                with theirs:
                    self._process = subprocess.Popen(
                        self._command,
                        stdin=theirs.fileno(),
                        stdout=subprocess.DEVNULL,
                        cwd=IMPORT_ROOT,
                        process_group=0,  # Ctrl+C is for the main program, which then closes its workers.
                    )
            return self._socket


def serve(make_handler: Callable[[Any], Callable[[Any], object]]) -> None:
    """The worker's side: answer requests until the main program goes away, or one is refused."""
    with suppress(EOFError, ConnectionError), socket.socket(fileno=0).makefile("rwb") as parent:
        try:
            handle = make_handler(pickle.load(parent))
            while True:
                pickle.dump(handle(pickle.load(parent)), parent, protocol=5)
                parent.flush()
        except WorkRefusedError as error:
            pickle.dump(error, parent)
