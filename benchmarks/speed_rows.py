"""What the parts of the speed benchmark share: its inputs, its clock, references and rows."""

import multiprocessing
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

TRANSCRIPT = "en/us-scotus-argument-11-398-2012-03-27.pdf"  # 131 pages
LONG_JUDGMENT = "en/au-2025-fca-796-long.docx"  # 950,000 characters


@dataclass(frozen=True)
class Setup:
    shared: Path
    cores: tuple[int, ...]
    share: float
    spacy: str
    bert: Path | None

    def file(self, name: str) -> Path:
        return self.shared / "files" / name


class Reference(NamedTuple):
    """Fixed work, timed in the same run, by which figures from two machines can be compared."""

    name: str
    seconds: float


class Row(NamedTuple):
    work: str
    measured: str
    target: str = ""
    met: bool = True
    against: str = ""

    def __str__(self) -> str:
        verdict = "" if not self.target else ", met" if self.met else ", **missed**"
        return f"| {self.work} | {self.measured} | {self.target}{verdict} | {self.against} |"


def timed_row(work: str, seconds: float, reference: Reference, most: float | None = None) -> Row:
    against = f"{seconds / reference.seconds:.2g}× {reference.name} ({_time(reference.seconds)})"
    target = _time(most) if most else ""
    return Row(work, _time(seconds), target, not most or seconds <= most, against)


def _time(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.1 else f"{seconds:.3g} s"


def seconds_of(
    action: Callable[[], object], runs: int = 1, clock: Callable[[], float] = time.perf_counter
) -> float:
    """Of several runs the best counts: noise only ever adds."""
    times = []
    for _ in range(runs):
        start = clock()
        action()
        times.append(clock() - start)
    return min(times)


def run_python(*arguments: object, **options: object) -> None:
    command = [sys.executable, *map(str, arguments)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **options)


def processes(count: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"))


def in_new_process[Result](job: Callable[..., Result], *arguments: object) -> tuple[Result, float]:
    """The job's result, and the peak memory of its process in MB."""
    with processes(1) as process:
        return process.submit(job, *arguments).result(), process.submit(_peak_memory).result()


def _peak_memory() -> float:
    """getrusage would count the parent's memory too, which lasts through fork and exec."""
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


@cache
def plain_reading(path: Path) -> Reference:
    """The usual library for a PDF or a DOCX, getting the text and no more."""
    from docx import Document
    from pypdf import PdfReader

    def pdf() -> list[str]:
        return [page.extract_text() for page in PdfReader(path).pages]

    def docx() -> list[str]:
        return [paragraph.text for paragraph in Document(str(path)).paragraphs]

    name, reading = ("pypdf", pdf) if path.suffix == ".pdf" else ("python-docx", docx)
    return Reference(f"{name} reading it", seconds_of(reading, runs=2))


def yardstick(setup: Setup) -> Reference:
    """For work that has no natural reference."""
    return Reference("pypdf reading 131 pages", plain_reading(setup.file(TRANSCRIPT)).seconds)


def python_doing(name: str, script: str) -> Reference:
    return Reference(name, seconds_of(partial(run_python, "-c", script), runs=3))
