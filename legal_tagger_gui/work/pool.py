"""Run one job over many files on all cores. A crash costs only the file that caused it."""

import os
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import TypeVar

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.work.worker import Emit, JobError, Worker

Item = TypeVar("Item")
Result = TypeVar("Result")

_AHEAD = 16  # results a worker may run ahead of a slow file, which bounds memory


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_all(
    job: Callable[[Emit, Item], Result],
    items: Sequence[Item],
    on_news: Emit = lambda news: None,
    most_workers: int = 16,
) -> Generator[tuple[Item, Result | UserError], None, None]:
    """Each item with its result or its error, in order. Closing the iterator cancels the rest.

    The job may be a functools.partial with keyword arguments. News arrives on other threads.
    """
    count = max(min(cores(), len(items), most_workers), 1)
    workers = [Worker(threads=max(cores() // count, 1)) for _ in range(count)]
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
    try:
        for item in items:
            running.append(threads.submit(run, item))
            if len(running) > _AHEAD * count:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.stop()
