"""The time of `tag` and `index`, each as a whole process, and of a search in what was indexed."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from speed_rows import Row, Setup, python_doing, run_python, seconds_of, timed_row, yardstick

from legal_tagger_gui.library import Library, Query

SHORT = "tr/yargitay-11cd-2021-17186.txt"
_BARE_START = "import os; os.environ['ORT_DISABLE_TELEMETRY'] = '1'; import onnxruntime"
_LARGEST_IN_FOLDER = 1_000_000  # bytes: one long file would keep one core busy alone

_legal_tagger = partial(run_python, "-m", "legal_tagger_gui")


def short_file(setup: Setup) -> Iterator[Row]:
    seconds = seconds_of(partial(_legal_tagger, "tag", setup.file(SHORT)), runs=5)
    reference = python_doing("Python importing ONNX Runtime", _BARE_START)
    yield timed_row("`tag` on one short file, whole process", seconds, reference, most=0.7)


def folder(setup: Setup) -> Iterator[Row]:
    """Real court files. Scans are left out, since Tesseract's time would hide ours."""
    files = [
        path
        for path in sorted((setup.shared / "files").glob("??/*"))
        if path.suffix != ".tsv"
        and "scan" not in path.name
        and path.stat().st_size < _LARGEST_IN_FOLDER
    ]
    files = files[:: max(round(1 / setup.share), 1)]
    with tempfile.TemporaryDirectory() as temporary:
        cases = Path(temporary, "cases")
        cases.mkdir()
        for path in files:
            shutil.copy(path, cases)
        for command in ("tag", "index"):
            one, two = (_seconds(command, cases, setup.cores[:count]) for count in (1, 2))
            work = f"`{command}` on a folder of {len(files)} files, two cores against one"
            against = f"{one:.1f} s on one core, {two:.1f} s on two"
            yield Row(work, f"{one / two:.2f}×", "1.8×", one >= 1.8 * two, against)
        with Library(_library_for(cases, setup.cores[:2])) as library:
            seconds = seconds_of(partial(library.search, Query("court appeal"), cases), runs=3)
        yield timed_row("Search that folder for two common words", seconds, yardstick(setup))


def _seconds(command: str, cases: Path, cores: tuple[int, ...]) -> float:
    library = ["--library", _library_for(cases, cores)] if command == "index" else []
    confine = partial(os.sched_setaffinity, 0, cores)
    return seconds_of(partial(_legal_tagger, command, cases, *library, preexec_fn=confine))


def _library_for(cases: Path, cores: tuple[int, ...]) -> Path:
    return cases.with_name(f"{len(cores)}.db")
