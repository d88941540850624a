"""One speaker's statements with their questions and pinpoints, as a document to export."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import takewhile
from operator import attrgetter
from typing import NamedTuple

from legal_tagger_gui.document.annotations import Annotations, Turn
from legal_tagger_gui.document.marks import speaker_title, turn_title
from legal_tagger_gui.document.model import Block, BlockKind, Document, Emphasis
from legal_tagger_gui.document.pinpoints import pinpoints
from legal_tagger_gui.formats.notice import is_recognised, not_the_original
from legal_tagger_gui.formats.wording import worded, worded_place

# An objection, a ruling or the others' answers may stand between a question and its answer.
_FURTHEST_QUESTION = 4
_LEFT_OUT = "[…]"


class _Line(NamedTuple):
    lead: str  # in bold
    rest: str = ""
    kind: BlockKind = "paragraph"
    italic: bool = False


def statements_of(document: Document, annotations: Annotations, speaker: int) -> Document:
    """A turn that may be the speaker's is included, and says that it is doubtful."""
    turns = annotations.turns
    own = [at for at, turn in enumerate(turns) if speaker in (*turn.speakers, *turn.candidates)]
    source = worded("From {0}. {1} marks turns that are left out.", document.path.name, _LEFT_OUT)
    lines = [
        _Line(
            worded("Statements of {0}", speaker_title(annotations.speakers[speaker])),
            kind="heading",
        ),
        _Line("", source, "note"),
    ]
    if is_recognised(document):
        lines.append(_Line("", not_the_original(document), "note"))
    places, previous = _places(document, turns), -1
    for at in own:
        earliest = max(previous + 1, at - _FURTHEST_QUESTION)
        question = _question(document, annotations, speaker, range(at - 1, earliest - 1, -1))
        for quoted in (*question, at):
            lines += [_Line("", _LEFT_OUT, "note")] * (quoted > previous + 1 > 0)
            lines += _turn_lines(document, annotations, turns[quoted], places[quoted], quoted != at)
            previous = quoted
    return _composed(document, lines)


def _question(
    document: Document, annotations: Annotations, speaker: int, earlier: Sequence[int]
) -> Sequence[int]:
    """Of the turns just before, the latest first: the one that asks, or else the nearest."""
    is_witness = annotations.speakers[speaker].capacity == "witness"
    for at in earlier:
        turn = annotations.turns[at]
        words = document.text[turn.label[1] : turn.end]
        # The bench calls on the parties without asking, but its rulings put nothing to a witness.
        calls = any(annotations.speakers[index].capacity == "judge" for index in turn.speakers)
        if "?" in words or "？" in words or (calls and not is_witness):
            return [at]
    return earlier[:1]


def _places(document: Document, turns: Sequence[Turn]) -> list[str]:
    """Where nothing is printed to cite a turn by, its number in the record."""
    firsts = pinpoints(document, [turn.start for turn in turns])
    lasts = pinpoints(document, [turn.end - 1 for turn in turns])
    return [
        " – ".join(dict.fromkeys(map(worded_place, filter(None, ends))))
        or worded("turn {0}", number)
        for number, ends in enumerate(zip(firsts, lasts, strict=True), 1)
    ]


def _turn_lines(
    document: Document, annotations: Annotations, turn: Turn, place: str, is_question: bool
) -> Iterator[_Line]:
    yield _Line(turn_title(annotations, turn), f" · {place}", "note")
    first = bisect_right(document.blocks, turn.start, key=attrgetter("end"))
    for block in takewhile(lambda block: block.start < turn.end, document.blocks[first:]):
        words = document.text[max(block.start, turn.start) : min(block.end, turn.end)].strip()
        if words and block.kind not in ("margin", "note"):
            yield _Line("", " ".join(words.split()), italic=is_question)


def _composed(source: Document, lines: Sequence[_Line]) -> Document:
    """It is protected if its source is, and repeats what could not be read there."""
    blocks, emphases, start = [], [], 0
    for lead, rest, kind, italic in lines:
        end = start + len(lead) + len(rest)
        blocks.append(Block(start, end, kind))
        emphases.append(Emphasis(start, start + len(lead), bold=True))
        emphases.append(Emphasis(start + len(lead), end, italic=italic))
        start = end + 1
    return Document(
        source.path,
        "txt",
        "\n".join(line.lead + line.rest for line in lines),
        tuple(blocks),
        tuple(emphases),
        findings=source.findings,
        protected=source.protected,
    )
