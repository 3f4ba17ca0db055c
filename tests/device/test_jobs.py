import threading
from contextlib import closing
from queue import SimpleQueue

import pytest

from device.flow.page import Job
from device.jobs import Jobs


@pytest.fixture
def woken():
    return SimpleQueue()


@pytest.fixture
def jobs(woken):
    with closing(Jobs(lambda: woken.put(None))) as jobs:
        yield jobs


def job(work):
    return Job(lambda _: work(), lambda answer: ("done", answer), lambda problem: ("failed", problem), seconds=5)


def test_a_job_past_its_deadline_fails_and_its_late_answer_is_dropped(jobs, woken):
    started, release = threading.Event(), threading.Event()
    jobs.follow(job(lambda: (started.set(), release.wait(60))), now=0)
    assert started.wait(60)
    assert jobs.finished(now=4) is None
    assert "too long" in jobs.finished(now=5)()[1]
    jobs.follow(job(lambda: "fresh"), now=5)
    release.set()
    woken.get(timeout=60), woken.get(timeout=60)
    assert jobs.finished(now=6)() == ("done", "fresh")


def test_a_job_that_hangs_does_not_hold_up_the_next(jobs, woken, monkeypatch):
    monkeypatch.setattr("device.jobs.LONGEST_QUEUE", 0)
    started, release, fresh = threading.Event(), threading.Event(), job(lambda: "fresh")
    jobs.follow(job(lambda: (started.set(), release.wait(60))), now=0)
    assert started.wait(60)
    for cancelled_then_asked in (None, fresh, fresh):
        jobs.follow(cancelled_then_asked, now=1)
    woken.get(timeout=30)
    assert jobs.finished(now=1)() == ("done", "fresh")
    release.set()


def test_a_crash_in_a_job_is_logged_and_shown(jobs, woken, caplog):
    jobs.follow(job(lambda: 1 / 0), now=0)
    woken.get(timeout=60)
    assert "ZeroDivisionError" in jobs.finished(now=0)()[1]
    assert "A job failed" in caplog.text
