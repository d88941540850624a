"""A process that does the heavy work, so that a crash or a long job never reaches its owner."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Concatenate

from legal_tagger_gui.document.errors import UserError

# A job is a module-level function. It calls this, its first argument, to send news while it runs.
type Emit = Callable[[Any], None]

_THREADS = "LEGAL_TAGGER_THREADS"


class CrashError(UserError):
    """The process ended in the middle of a job."""


class JobError(Exception):
    """A fault of ours. It names the exception and its place, but holds no text of a document."""

    @property
    def kind(self) -> str:
        return str(self).partition("\n")[0]


class Worker:
    """Runs one job at a time. The process starts when it is needed, and again after a crash."""

    def __init__(self, threads: int = 0) -> None:
        """`threads` is its share of the cores; 0 means all."""
        self._threads = threads
        self._running: tuple[BaseProcess, Connection] | None = None

    def start(self) -> tuple[BaseProcess, Connection]:
        if self._running is None or not self._running[0].is_alive():
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, self._threads), daemon=True)
            process.start()
            theirs.close()
            self._running = process, ours
        return self._running

    def run[**Arguments, Result](
        self,
        job: Callable[Concatenate[Emit, Arguments], Result],
        on_news: Emit,
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Wait for the job's result, or raise its error."""
        _, connection = self.start()
        try:
            connection.send((job, args, kwargs))
            while (message := connection.recv())[0] == "news":
                on_news(message[1])
        except (EOFError, OSError) as error:
            self.stop()
            raise CrashError("it is damaged or too large: the reader stopped on it") from error
        if message[0] == "error":
            raise message[1]
        result: Result = message[1]
        return result

    def stop(self) -> None:
        """End the process. From another thread this cancels a job, which raises CrashError."""
        if running := self._running:
            running[0].kill()
            running[0].join()


def own_threads() -> int:
    """In a job: the share of the cores that its worker was given."""
    return int(os.environ.get(_THREADS, 0))


def _serve(connection: Connection, threads: int) -> None:
    os.environ[_THREADS] = str(threads)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy's threads would only spin
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the owner to handle
    threading.Thread(target=_end_with_owner, daemon=True).start()
    with suppress(EOFError, OSError):  # the owner has gone
        while True:
            job, args, kwargs = connection.recv()
            emit = partial(_send_news, connection)
            connection.send(_outcome(partial(job, emit, *args, **kwargs)))


def _send_news(connection: Connection, news: object) -> None:
    connection.send(("news", news))


def _outcome(job: Callable[[], object]) -> tuple[str, object]:
    try:
        return "result", job()
    except UserError as error:
        return "error", error
    except MemoryError:
        return "error", UserError("it is too large for the memory that is free")
    except Exception as error:
        place = "".join(traceback.format_tb(error.__traceback__))
        return "error", JobError(f"{type(error).__name__}\n{place}")


def _end_with_owner() -> None:
    if owner := multiprocessing.parent_process():
        wait([owner.sentinel])
        os._exit(0)
