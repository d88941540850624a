"""The legend, the index and the notes, as a small document that any exporter can set."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.groups import groups_of
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.document.marks import Mark, turn_colour, turn_title
from legal_tagger_gui.document.model import Block, BlockKind, Document
from legal_tagger_gui.document.pinpoints import pinpoints
from legal_tagger_gui.document.relations import facts_of
from legal_tagger_gui.formats.options import ExportOptions
from legal_tagger_gui.formats.wording import worded, worded_place

_LONGEST_QUOTED = 120
# Turkish has these as letters of their own, each after the one that it is made from.
_TURKISH_ORDER = str.maketrans(
    {"ç": "c~", "ğ": "g~", "ı": "h~", "I": "h~", "İ": "i", "ö": "o~", "ş": "s~", "ü": "u~"}
    | {"Ç": "c~", "Ğ": "g~", "Ö": "o~", "Ş": "s~", "Ü": "u~"}
)


@dataclass(frozen=True, slots=True)
class Entry:
    """One line: a term, perhaps on a colour, and what is said of it."""

    term: str
    rest: str = ""
    colour: str = ""
    kind: BlockKind = "paragraph"


@dataclass(frozen=True, slots=True)
class Appendix:
    document: Document
    swatches: tuple[Mark, ...]  # part of the appendix's look, not marks on the user's text


def appendix_of(
    document: Document, annotations: Annotations, options: ExportOptions, same_pages: bool = False
) -> Appendix | None:
    """`same_pages` says that the export has the pages of the document's layout."""
    entries: list[Entry] = []
    if options.appendix:
        entries += legend(annotations, options)
        entries += index(document, annotations, options, same_pages)
    entries += notes(document, annotations)
    return compose(entries) if entries else None


def legend(annotations: Annotations, options: ExportOptions) -> Iterator[Entry]:
    yield Entry(worded("Legend added by Legal Tagger"), kind="heading")
    counts = Counter(entity.label for entity in annotations.entities)
    mentions: Counter[tuple[str, str]] = Counter()
    for label in Label:
        if label in options.labels and counts[label]:
            mentions[worded(label.plain_name), label.colour] += counts[label]
    for (name, colour), count in mentions.items():
        yield Entry(name, _counted(count, "mention"), colour)
    turns = annotations.turns if options.speakers else ()
    speakers = Counter((turn_title(annotations, turn), turn_colour(turn)) for turn in turns)
    for (name, colour), count in speakers.items():
        yield Entry(name, _counted(count, "turn"), colour)


def index(
    document: Document, annotations: Annotations, options: ExportOptions, same_pages: bool = False
) -> Iterator[Entry]:
    entities = [entity for entity in annotations.entities if entity.label in options.labels]
    starts = [entity.start for entity in entities]
    place_of = dict(zip(starts, pinpoints(document, starts), strict=True))
    sections: dict[tuple[str, str], dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    order: dict[str, str] = {}
    for label, groups in groups_of(entities).items():
        for group in groups:
            section = sections[worded(label.plain_name), label.colour]
            section[group.name] += [mention.start for mention in group.mentions]
            day = group.mentions[0].key if label == Label.DAT else ""  # the year comes first in it
            order[group.name] = sort_key(day or group.name, annotations)
    yield Entry(worded("Index added by Legal Tagger"), kind="heading")
    if document.layout is not None and not same_pages:
        yield Entry("", worded("The pages are those of the original."), kind="note")
    for (title, colour), section in sections.items():
        yield Entry(title, colour=colour, kind="heading")
        for name in sorted(section, key=order.__getitem__):
            yield Entry(name, listed_places([place_of[start] for start in sorted(section[name])]))
    facts = dict.fromkeys(
        (" ".join(head.text.split()), " ".join(worded(verb + " {0}", tail.text).split()))
        for head, verb, tail in facts_of(annotations, options.labels)
    )
    if facts:
        yield Entry(worded("Relations"), kind="heading")
    yield from (Entry(*fact) for fact in facts)


def notes(document: Document, annotations: Annotations) -> Iterator[Entry]:
    places = pinpoints(document, [note.start for note in annotations.notes])
    if places:
        yield Entry(worded("Notes of the reviewer"), kind="heading")
    for note, place in zip(annotations.notes, map(worded_place, places), strict=True):
        words = " ".join(document.text[note.start : note.end].split())
        words = words if len(words) <= _LONGEST_QUOTED else f"{words[:_LONGEST_QUOTED]}…"
        yield Entry(f"“{words}” ({place})" if place else f"“{words}”", " ".join(note.text.split()))


def compose(entries: Iterable[Entry]) -> Appendix:
    lines, blocks, swatches = [], [], []
    start = 0
    for entry in entries:
        line = ": ".join(filter(None, (entry.term, entry.rest)))
        lines.append(line)
        blocks.append(Block(start, start + len(line), entry.kind))
        if entry.colour:
            swatches.append(Mark(start, start + len(entry.term), entry.term, entry.colour))
        start += len(line) + 1
    document = Document(Path(), "txt", "\n".join(lines), tuple(blocks))
    return Appendix(document, tuple(swatches))


def listed_places(places: Sequence[str]) -> str:
    """Such as "p. 3, 5, 8" or "p. 3, line 5, 9; p. 4, line 2".

    Mentions that have no pinpoint are counted instead.
    """
    split = [place.rpartition(" ") for place in dict.fromkeys(places) if place]
    listed = [
        worded_place(f"{unit} {', '.join(number for _, _, number in same)}")
        for unit, same in groupby(split, lambda parts: parts[0])
    ]
    if unplaced := places.count(""):
        listed.append(_counted(unplaced, "other mention" if listed else "mention"))
    return "; ".join(listed)


def _counted(count: int, noun: str) -> str:
    return worded("{0} " + noun + "s" * (count != 1), count)


def sort_key(name: str, annotations: Annotations) -> str:
    if annotations.language == "tr":
        name = name.translate(_TURKISH_ORDER)
    name = re.sub(r"\d+", lambda number: number[0].zfill(9), name)  # article 9 before article 10
    decomposed = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))
