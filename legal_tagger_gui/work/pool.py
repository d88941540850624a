"""Run one job over many files on all cores. A crash costs only the file that caused it."""

import os
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice
from queue import SimpleQueue

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.work.worker import CrashError, Emit, JobError, Worker

_AHEAD = 16  # results a worker may run ahead of a slow file, which bounds memory
_MOST_WORKERS = 16
_GLANCE_SECONDS = 0.1


def run_all[Item, Result](
    job: Callable[[Emit, Item], Result],
    items: Sequence[Item],
    on_news: Emit = lambda news: None,
    in_order: bool = True,
    cancelled: Callable[[], bool] = lambda: False,
) -> Generator[tuple[Item, Result | UserError]]:
    """Each item with its result or its error. Closing the iterator drops the rest.

    Once `cancelled`, jobs are stopped where they are, and those that had finished are still given.
    The job may be a functools.partial with keyword arguments. News arrives on other threads.
    """
    cores = os.process_cpu_count() or 1
    count = max(min(cores, len(items), _MOST_WORKERS), 1)
    workers = [Worker(threads=max(cores // count, 1)) for _ in range(count)]
    idle: SimpleQueue[Worker] = SimpleQueue()
    for worker in workers:
        idle.put(worker)

    def run(item: Item) -> tuple[Item, Result | UserError]:
        worker = idle.get()
        try:
            return item, worker.run(job, on_news, item)
        except UserError as error:
            return item, error
        except JobError as error:
            return item, UserError(f"an unexpected error occurred ({error.kind})")
        finally:
            idle.put(worker)

    threads = ThreadPoolExecutor(count)
    running: deque[Future[tuple[Item, Result | UserError]]] = deque()
    waiting = iter(items)
    try:
        while not cancelled():
            room = _AHEAD * count - len(running)
            running.extend(threads.submit(run, item) for item in islice(waiting, room))
            if not running:
                break
            awaited = [running[0]] if in_order else running
            if done := wait(awaited, _GLANCE_SECONDS, FIRST_COMPLETED).done:
                running.remove(future := done.pop())
                yield future.result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        _stop(workers, [future for future in running if not future.cancelled()])
    ended = (future.result() for future in running if not future.cancelled())
    yield from (outcome for outcome in ended if not isinstance(outcome[1], CrashError))


def _stop[Result](workers: Sequence[Worker], jobs: Sequence[Future[Result]]) -> None:
    """Again and again, since a job that had just been taken up may yet start its process."""
    while True:
        for worker in workers:
            worker.stop()
        if not wait(jobs, _GLANCE_SECONDS).not_done:
            return
