"""Messages, progress and questions. All go to standard error, leaving standard output to JSON."""

import sys
from pathlib import Path

from legal_tagger_gui.document.progress import Progress

_CLEAR_LINE = "\r\x1b[K"


def say(message: str) -> None:
    """One line, whatever line ends or escape codes a file's name may hold."""
    printable = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in message)
    print(_CLEAR_LINE * sys.stderr.isatty() + printable, file=sys.stderr)


def say_about(path: Path, message: object) -> None:
    say(f"{path}: {message}")


def show_progress(progress: Progress | None) -> None:
    """On a terminal only. None clears the line."""
    if sys.stderr.isatty():
        line = f"{progress.step}: {progress.done} of {progress.total}" if progress else ""
        print(_CLEAR_LINE + line, end="", file=sys.stderr, flush=True)


def can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()


def agrees(question: str) -> bool:
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
