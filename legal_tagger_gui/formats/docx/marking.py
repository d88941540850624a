"""Put marks into a copy of a DOCX, and change nothing else in it."""

from collections.abc import Iterator, Sequence

from legal_tagger_gui.document.marks import Mark
from legal_tagger_gui.formats.docx.appendix import add_appendix, remove_appendix
from legal_tagger_gui.formats.docx.comments import add_comments, remove_comments
from legal_tagger_gui.formats.docx.mark_styles import MarkStyles
from legal_tagger_gui.formats.docx.package import Package
from legal_tagger_gui.formats.docx.splitting import Cut, RunSplitter
from legal_tagger_gui.formats.docx.walk import Walk
from legal_tagger_gui.formats.markup import Element


def mark(data: bytes, marks: Sequence[Mark], comments: bool = False, appendix: str = "") -> bytes:
    """The marked copy. Marks lie apart, over the text that the reader gives for `data`.

    They replace the marks, comments and appendix of an earlier export. `appendix` is the XML of
    paragraphs that go at the end.
    """
    package = Package(data)
    remove_appendix(package)
    remove_comments(package)
    styles = MarkStyles(package)
    styles.remove_all()

    marks = sorted((mark for mark in marks if mark.start < mark.end), key=lambda mark: mark.start)
    cuts: dict[Element, dict[Element, list[Cut]]] = {}
    for element, cut in _cuts(package, marks):
        run = next(element.iterancestors())
        cuts.setdefault(run, {}).setdefault(element, []).append(cut)

    splitter = RunSplitter(package)
    runs_of: list[list[Element]] = [[] for _ in marks]
    for run, by_element in cuts.items():
        package.changed(run)
        for part, index in splitter.split(run, by_element):
            styles.apply(part, marks[index])
            runs_of[index].append(part)

    if comments:
        add_comments(package, zip(marks, runs_of, strict=True))
    if appendix:
        add_appendix(package, appendix)
    return package.save()


def _cuts(package: Package, marks: Sequence[Mark]) -> Iterator[tuple[Element, Cut]]:
    """Each mark's share of each element of text."""
    start = first = 0
    for paragraph in Walk(package).paragraphs():
        for text, _, element in paragraph.pieces:
            end = start + len(text)
            while first < len(marks) and marks[first].end <= start:
                first += 1
            index, done = first, start
            while element is not None and index < len(marks) and marks[index].start < end:
                low, high = max(marks[index].start, done), min(marks[index].end, end)
                if low < high:
                    yield element, Cut(low - start, high - start, index)
                    done = high
                index += 1
            start = end
        start += 1
