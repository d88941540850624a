import os
import threading
from contextlib import closing

import pytest

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.work.pool import run_all
from legal_tagger_gui.work.worker import CrashError, JobError, Worker


def job(emit, item):
    emit(f"at {item}")
    if item == "crash":
        os._exit(11)
    if item == "refuse":
        raise UserError("it is empty")
    if item == "secret":
        raise ValueError(item)
    if item == "endless":
        threading.Event().wait()
    return item.upper()


@pytest.fixture
def two_cores(monkeypatch):
    monkeypatch.setattr("os.process_cpu_count", lambda: 2)


def test_a_crash_or_an_error_costs_only_its_own_item():
    items, news = ["a", "crash", "refuse", "secret", "b"], []
    outcomes = dict(run_all(job, items, news.append))
    assert list(outcomes) == items
    assert (outcomes["a"], outcomes["b"]) == ("A", "B")
    assert isinstance(outcomes["crash"], CrashError)
    assert str(outcomes["refuse"]) == "it is empty"
    assert "ValueError" in str(outcomes["secret"])
    assert sorted(news) == sorted(f"at {item}" for item in items)


def test_cancelling_stops_the_jobs_under_way_and_keeps_what_has_finished(two_cores):
    news, items = [], ["endless", "a", "endless", "b"]
    outcomes = run_all(job, items, news.append, cancelled=lambda: news.count("at endless") == 2)
    assert list(outcomes) == [("a", "A")]


def test_a_slow_item_need_not_hold_up_the_others(two_cores):
    with closing(run_all(job, ["endless", "a"], in_order=False)) as outcomes:
        assert next(outcomes) == ("a", "A")


def test_an_unexpected_error_gives_its_place_but_not_its_message():
    worker = Worker()
    with pytest.raises(JobError) as raised:
        worker.run(job, lambda news: None, "secret")
    worker.stop()
    assert "test_pool.py" in str(raised.value)
    assert "secret" not in str(raised.value)
