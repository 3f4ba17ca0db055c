"""A program of our own that does work which may hang, so that it can be killed and started again.

It is a new program and not a fork, because a fork inherits lgpio's pins. Requests and replies are pickled over pipes.
"""

import os
import pickle
import queue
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
        self._module, self._setup = module, setup
        self._one_request = threading.Lock()
        self._lifetime = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._has_replied = False
        self.closed = False

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def start(self) -> None:
        """Let the worker warm up before the first request. If it cannot start, that request says why."""
        with suppress(OSError, WorkerError):
            self._running()

    def ask(self, request: object, timeout: float) -> Any:
        """Send a request, small enough never to fill a pipe, and wait for the reply."""
        with self._one_request:
            try:
                _send(self._running(), request)
                reply = self._replies.get(timeout=timeout if self._has_replied else timeout + START_TIME)
            except queue.Empty:
                reply = WorkerError("it did not answer")
            except OSError as error:
                reply = WorkerError(error.strerror)
            if isinstance(reply, WorkerError):
                self.stop()
                raise reply
            self._has_replied = True
            return reply

    def stop(self) -> None:
        """Kill the worker. The next request starts another."""
        with self._lifetime:
            if self._process is not None:
                self._process.kill()
                self._process = None

    def close(self) -> None:
        self.closed = True
        self.stop()

    def _running(self) -> "subprocess.Popen[bytes]":
        with self._lifetime:
            if self.closed:
                raise WorkerError("it is closed")
            if self._process is None or self._process.returncode is not None:
                self._process = subprocess.Popen(
                    [sys.executable, "-m", self._module],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    cwd=IMPORT_ROOT,
                    process_group=0,  # Ctrl+C is for the main program, which then closes its workers.
                )
                self._replies, self._has_replied = queue.SimpleQueue(), False
                threading.Thread(target=_collect, args=(self._process, self._replies), daemon=True).start()
                _send(self._process, self._setup)
            return self._process


def _send(process: "subprocess.Popen[bytes]", message: object) -> None:
    assert process.stdin is not None
    try:
        process.stdin.write(pickle.dumps(message))
        process.stdin.flush()
    except (BrokenPipeError, ValueError):
        pass  # The worker has gone, and its last reply says why.


def _collect(process: "subprocess.Popen[bytes]", replies: "queue.SimpleQueue[Any]") -> None:
    """Pass on replies until the worker ends, and then reap it."""
    assert process.stdout is not None
    with suppress(EOFError, OSError, pickle.UnpicklingError), process:
        while True:
            replies.put(pickle.load(process.stdout))
    replies.put(WorkerError("it stopped"))


def serve(make_handler: Callable[[Any], Callable[[Any], object]]) -> None:
    """The worker's side: answer requests until the main program goes away, or one is refused."""
    # Libraries print, so the replies get a descriptor of their own.
    with suppress(EOFError, BrokenPipeError), os.fdopen(os.dup(1), "wb") as replies:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        try:
            handle = make_handler(pickle.load(sys.stdin.buffer))
            while True:
                pickle.dump(handle(pickle.load(sys.stdin.buffer)), replies, protocol=5)
                replies.flush()
        except WorkRefusedError as error:
            pickle.dump(error, replies)
