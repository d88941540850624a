"""The time of each reader, of each exporter and of OCR, and the longest document end to end."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from speed_rows import (
    LONG_JUDGMENT,
    TRANSCRIPT,
    Row,
    Setup,
    in_new_process,
    plain_reading,
    seconds_of,
    timed_row,
    yardstick,
)

from legal_tagger_gui.analysis import analyse
from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.formats.exporting import export
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions
from legal_tagger_gui.formats.reading import read

JUDGMENT = "en/echr-fabian-v-hungary-gc.docx"
READ = (
    TRANSCRIPT,
    LONG_JUDGMENT,
    "en/us-indiana-state-v-barker.doc",
    "en/au-2025-nswcca-183.rtf",
    "en/us-ny-feliciano-v-seabrook.html",
    "en/us-cadc-96-7169.txt",
    "formats/footnote.odt",
    "formats/uyap-sample.udf",
)
SCAN = "it/patti-delibera-scan.pdf"
_MOST_MEGABYTES = 700


def long_document(setup: Setup) -> Iterator[Row]:
    path = setup.file(LONG_JUDGMENT)
    seconds, megabytes = in_new_process(_export_seconds, path)
    yield timed_row("DOCX of 950,000 characters: export", seconds, plain_reading(path), most=4)
    _, plain = in_new_process(plain_reading, path)
    yield Row(
        "DOCX of 950,000 characters: peak memory to read, tag and export",
        f"{megabytes:.0f} MB",
        f"{_MOST_MEGABYTES} MB",
        megabytes <= _MOST_MEGABYTES,
        f"{megabytes / plain:.1f}× python-docx reading it ({plain:.0f} MB)",
    )


def _export_seconds(path: Path) -> float:
    document = read(path)
    annotations = analyse(document, Runtime("cpu"))
    return seconds_of(partial(export, document, annotations, ExportFormat.DOCX, ExportOptions()))


def readers(setup: Setup) -> Iterator[Row]:
    for path in map(setup.file, READ):
        work = f"Read {path.suffix[1:].upper()}, {len(read(path).text):,} characters"
        reference = plain_reading(path) if path.suffix in (".pdf", ".docx") else yardstick(setup)
        yield timed_row(work, seconds_of(partial(read, path), runs=2), reference)


def exporters(setup: Setup) -> Iterator[Row]:
    """A PDF to PDF and a DOCX to DOCX are marked in place; the other copies are built anew."""
    runtime = Runtime("cpu")
    for path in map(setup.file, (TRANSCRIPT, JUDGMENT)):
        document = read(path)
        annotations = analyse(document, runtime)
        source = f"{document.format.upper()} of {len(document.text):,} characters"
        for to in ExportFormat:
            seconds = seconds_of(partial(export, document, annotations, to, ExportOptions()), 2)
            yield timed_row(f"Export a {source} as {to.upper()}", seconds, plain_reading(path))


def ocr(setup: Setup) -> Iterator[Row]:
    from pypdf import PdfReader

    path = setup.file(SCAN)
    pages = max(round(len(PdfReader(path).pages) * min(setup.share, 1)), 1)
    seconds = seconds_of(partial(read, path, most_pages=pages))
    yield timed_row(f"OCR of a scan of {pages} pages, a page", seconds / pages, yardstick(setup))
