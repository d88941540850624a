from dataclasses import replace

import pytest

from legal_tagger_gui.document.annotations import Annotations, Speaker, Turn
from legal_tagger_gui.formats.export.statements import statements_of

SPEAKERS = (
    Speaker("Vane", "Judge", capacity="judge"),
    Speaker("Quill", "Counsel", capacity="counsel"),
    Speaker("Marsh", "Witness", capacity="witness"),
    Speaker("Reed", "Counsel", capacity="counsel"),
)


def hearing(opened, *lines):
    """Each line starts with the indexes of its speakers. With two, it is doubtful."""
    document = opened("record.txt", "\n".join(lines))
    turns = []
    for block, line in zip(document.blocks, lines, strict=True):
        who = tuple(map(int, line.partition(":")[0]))
        label = block.start, block.start + len(who)
        turns.append(Turn(block.start, block.end, label, who[:1], who if who[1:] else ()))
    return document, Annotations(None, speakers=SPEAKERS, turns=tuple(turns))


@pytest.mark.parametrize(
    ("speaker", "record", "expected"),
    [
        (2, "1: When?|2: Noon.|1: Thanks.", "1: When?|2: Noon."),
        (2, "1: When?|3: Objection.|0: Overruled.|2: Noon.", "1: When?|[…]|2: Noon."),
        (2, "1: Go on.|2: I left.|2: At noon.", "1: Go on.|2: I left.|2: At noon."),
        (3, "0: Costs?|1: No.|0: Your turn.|3: Yes.", "0: Your turn.|3: Yes."),
        (3, "0: Costs?|1: No.|3: Yes.", "0: Costs?|[…]|3: Yes."),
    ],
)
def test_each_statement_follows_its_question(opened, speaker, record, expected):
    lines = statements_of(*hearing(opened, *record.split("|")), speaker).text.splitlines()
    assert [line for line in lines[2:] if " · " not in line] == expected.split("|")


@pytest.mark.parametrize("speaker", [1, 3])
def test_a_doubtful_turn_is_given_as_doubtful_for_each_candidate(opened, speaker):
    text = statements_of(*hearing(opened, "0: Costs?", "13: No."), speaker).text
    assert "Doubtful: Quill (Counsel) or Reed (Counsel) · turn 2\n13: No." in text


def test_the_statements_of_a_protected_record_are_protected(opened):
    document, annotations = hearing(opened, "0: Costs?", "1: No.")
    assert statements_of(replace(document, protected=True), annotations, 1).protected
