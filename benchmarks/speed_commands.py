"""The time of `tag` and `index`, each as a whole process, and of a search in what was indexed."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from speed_rows import Row, Setup, python_doing, run_python, seconds_of, timed_row, yardstick
from speed_text import corpus

from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.library import Library, Query

SHORT = (
    "tr/yargitay-11cd-2021-17186.txt",
    "it/basilicata-appendice-impegni.docx",
    "zh/mingshan-2016-civil-146-gbk.txt",
    "en/us-cacd-16-cv-1261-order.pdf",
)
_BARE_START = "import os; os.environ['ORT_DISABLE_TELEMETRY'] = '1'; import onnxruntime"
_NEEDS_OCR = re.compile("scan|tarrant|arpa-sardegna|gazete.*karar")

_legal_tagger = partial(run_python, "-m", "legal_tagger_gui")


def short_file(setup: Setup) -> Iterator[Row]:
    reference = python_doing("Python importing ONNX Runtime", _BARE_START)
    for path in map(setup.file, SHORT):
        seconds = seconds_of(partial(_legal_tagger, "tag", path), runs=5)
        kind = f"{Language(path.parent.name).plain_name} {path.suffix[1:].upper()}"
        yield timed_row(f"`tag` on a short {kind}, whole process", seconds, reference, most=0.7)


def folder(setup: Setup) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as temporary:
        cases = Path(temporary, "cases")
        _fill(cases, setup)
        files = list(cases.iterdir())
        for command in ("tag", "index"):
            one, two = (_seconds(command, cases, setup.cores[:count]) for count in (1, 2))
            work = f"`{command}` on a folder of {len(files)} files, two cores against one"
            against = f"{one:.1f} s on one core, {two:.1f} s on two"
            yield Row(work, f"{one / two:.2f}×", "1.8×", one >= 1.8 * two, against)
        with Library(_library_for(cases, setup.cores[:2])) as library:
            seconds = seconds_of(partial(library.search, Query("court appeal"), cases), runs=3)
        yield timed_row("Search that folder for two common words", seconds, yardstick(setup))


def _fill(cases: Path, setup: Setup) -> None:
    """Court files, and texts of the corpora. No scans, since Tesseract's time would hide ours."""
    cases.mkdir()
    files = sorted((setup.shared / "files").glob("??/*"))
    for path in files[:: max(round(1 / setup.share), 1)]:
        if path.suffix != ".tsv" and not _NEEDS_OCR.search(path.name):
            shutil.copy(path, cases)
    for language in Language:
        for number, text in enumerate(corpus(setup, language)[::3]):
            (cases / f"{language}-{number}.txt").write_text(text, encoding="utf-8")


def _seconds(command: str, cases: Path, cores: tuple[int, ...]) -> float:
    library = ["--library", _library_for(cases, cores)] if command == "index" else []
    confine = partial(os.sched_setaffinity, 0, cores)
    return seconds_of(partial(_legal_tagger, command, cases, *library, preexec_fn=confine))


def _library_for(cases: Path, cores: tuple[int, ...]) -> Path:
    return cases.with_name(f"{len(cores)}.db")
