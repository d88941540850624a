"""One row for each mention and each note, for a spreadsheet."""

import csv
import io
import locale
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from pathlib import PureWindowsPath

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.marks import turn_title
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.document.pinpoints import pdf_pages, pinpoints
from legal_tagger_gui.document.relations import facts_of
from legal_tagger_gui.formats.options import ExportOptions

COLUMNS = (
    "source", "label", "kind", "text", "key", "pinpoint", "page", "speaker", "links",
    "start", "end", "relations",
)  # fmt: skip

# A spreadsheet set for another region splits at the other separator, inside quotes too.
_FORMULA_START = re.compile(r"""(^|[,;])(?=[ "]*[=@＝＠]|"*[-+＋－])""")
_NUMBER_LIKE = re.compile(r"\d[\d ./:,E-]*")
_WHOLE_DATE = re.compile(r"\d\d?([./-])\d\d?\1\d{4}|\d{4}-\d\d-\d\d")


def write(document: Document, annotations: Annotations, options: ExportOptions) -> bytes:
    table = io.StringIO()
    writer = csv.writer(table, delimiter=_list_separator())
    writer.writerow(COLUMNS)
    for row in (*_rows(document, annotations, options), *_note_rows(document, annotations)):
        writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in row)
    # Without the byte order mark, Excel reads the file in the system's old code page.
    return table.getvalue().encode("utf-8-sig", errors="replace")


def _rows(
    document: Document, annotations: Annotations, options: ExportOptions
) -> Iterator[tuple[str | int | None, ...]]:
    entities = [entity for entity in annotations.entities if entity.label in options.labels]
    starts = [entity.start for entity in entities]
    turns = annotations.turns if options.speakers else ()
    turn_starts = [turn.start for turn in turns]
    relations = defaultdict(list)
    for head, verb, tail in facts_of(annotations, options.labels):
        relations[head.start].append(f"{verb} {tail.text}")
    places = zip(entities, pinpoints(document, starts), pdf_pages(document, starts), strict=True)
    for entity, pinpoint, page in places:
        last = bisect_right(turn_starts, entity.start) - 1
        spoken = last >= 0 and entity.start < turns[last].end
        yield (
            document.path.name,
            entity.label,
            entity.label.plain_name,
            entity.text,
            entity.key,
            pinpoint,
            page,
            turn_title(annotations, turns[last]) if spoken else "",
            # Names only, since a folder tells who the user is. Either slash may part it.
            " | ".join(PureWindowsPath(link).name for link in entity.links),
            entity.start,
            entity.end,
            " | ".join(relations[entity.start]),
        )


def _note_rows(
    document: Document, annotations: Annotations
) -> Iterator[tuple[str | int | None, ...]]:
    notes = annotations.notes
    starts = [note.start for note in notes]
    places = zip(notes, pinpoints(document, starts), pdf_pages(document, starts), strict=True)
    for note, pinpoint, page in places:
        name, span = document.path.name, (note.start, note.end)
        yield name, "NOTE", "Note", note.text, "", pinpoint, page, "", "", *span, ""


def _as_text(cell: str) -> str:
    """An apostrophe keeps "=1+1" from being run, and case number 2019/12 from becoming a date."""
    cell = " ".join(cell.replace("\0", "").split())
    if _NUMBER_LIKE.fullmatch(cell) and not _WHOLE_DATE.fullmatch(cell):
        cell = f"'{cell}"
    return _FORMULA_START.sub(r"\1'", cell)


def _list_separator() -> str:
    """Excel splits at semicolons where decimals take a comma, as in Turkey and Italy."""
    previous = locale.setlocale(locale.LC_NUMERIC)
    try:
        locale.setlocale(locale.LC_NUMERIC, "")
        return ";" if locale.localeconv()["decimal_point"] == "," else ","
    except locale.Error:
        return ","
    finally:
        locale.setlocale(locale.LC_NUMERIC, previous)
