"""Run work away from the window's thread, and bring its news and its result back to it."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from queue import LifoQueue
from typing import Any, Concatenate, Self

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.work.worker import Emit, Worker


class _Mailbox(QObject):
    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self, call: Callable[[], None]) -> None:
        call()


_mailbox = cache(_Mailbox)


def _ignore(value: object) -> None:
    pass


class Task[Result]:
    """Work in progress. Its callbacks run in the window's thread, and never after `cancel`."""

    def __init__(self) -> None:
        self.cancelled = False
        self.worker: Worker | None = None  # the process that is running it just now
        self._post = _mailbox().posted.emit
        self.then(_ignore)

    def then(
        self,
        done: Callable[[Result], object],
        failed: Callable[[UserError], object] = _ignore,
        news: Callable[[Any], object] = _ignore,
        owner: QObject | None = None,
    ) -> Self:
        """Once the owner has been deleted, the task counts as cancelled."""
        self._done, self._failed, self._news, self._owner = done, failed, news, owner
        return self

    def cancel(self) -> None:
        self.cancelled = True

    def abort(self) -> None:
        """Cancel, and end the work too, at the price of starting another process."""
        self.cancel()
        if worker := self.worker:
            worker.stop()

    def perform(self, work: Callable[[Emit], Result]) -> None:
        """Called in another thread."""
        if self.cancelled:
            return
        try:
            result = work(lambda news: self._send(lambda: self._news(news)))
        except Exception as error:
            self._send(partial(self._fail, error))
        else:
            self._send(lambda: self._done(result))

    def _send(self, call: Callable[[], object]) -> None:
        self._post(partial(self._deliver, call))

    def _deliver(self, call: Callable[[], object]) -> None:
        if not self.cancelled and (self._owner is None or isValid(self._owner)):
            call()

    def _fail(self, error: Exception) -> None:
        if isinstance(error, UserError):
            self._failed(error)
            return
        self._failed(UserError(tr("an unexpected error stopped the work")))
        raise error


def in_thread[Result](work: Callable[[Emit], Result]) -> Task[Result]:
    """For plain Python that could hold up the window: sorting, searching, waiting."""
    task = Task[Result]()
    threading.Thread(target=task.perform, args=(work,), daemon=True).start()
    return task


class InOrder:
    """A thread for work that must be done one piece at a time, and finished before quitting."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)

    def submit[Result](self, work: Callable[[Emit], Result]) -> Task[Result]:
        task = Task[Result]()
        self._thread.submit(task.perform, work)
        return task

    def finish(self) -> None:
        self._thread.submit(lambda: None).result()


class Lane:
    """A queue of jobs for worker processes. A further process starts only if the rest are busy."""

    def __init__(self, processes: int = 1) -> None:
        self._threads = ThreadPoolExecutor(processes)
        self._workers = [Worker() for _ in range(processes)]
        self._idle: LifoQueue[Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._tasks: set[Task[Any]] = set()
        self._closed = False

    def submit[**Arguments, Result](
        self,
        job: Callable[Concatenate[Emit, Arguments], Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Task[Result]:
        task = Task[Result]()

        def work(emit: Emit) -> Result:
            worker = task.worker = self._idle.get()

            def on_news(news: object) -> None:
                if self._closed:  # it began just as the lane was closing
                    worker.stop()
                emit(news)

            try:
                return worker.run(job, on_news, *args, **kwargs)
            finally:
                task.worker = None
                self._idle.put(worker)

        self._tasks.add(task)
        future = self._threads.submit(task.perform, work)
        future.add_done_callback(lambda _: self._tasks.discard(task))
        return task

    def close(self) -> None:
        self._closed = True
        for task in list(self._tasks):
            task.cancel()
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.stop()
