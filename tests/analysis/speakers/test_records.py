"""What holds for a record in any language, and in any format."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.marks import turn_title
from legal_tagger_gui.formats.exporting import export
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions
from legal_tagger_gui.formats.reading import read

each_language = pytest.mark.parametrize("language", list(map(str, Language)))


@each_language
@given(data=st.data())
def test_any_shuffle_of_a_record_gives_sound_offsets(find, records, language, data):
    pieces = st.sampled_from(records[language].splitlines(keepends=True))
    noise = st.text("：:.、（()）\n 1AQ𠮷", max_size=4)
    text = "".join(data.draw(st.lists(st.one_of(pieces, pieces, noise), max_size=30)))
    speakers, turns = find(text, language)
    done = 0
    for turn in turns:
        assert done <= turn.start <= turn.label[0] < turn.label[1] <= turn.end <= len(text)
        assert {*turn.speakers, *turn.candidates} <= set(range(len(speakers)))
        assert not turn.doubtful or set(turn.speakers) <= set(turn.candidates)
        done = turn.end
    for speaker in speakers:
        assert speaker.name or speaker.role
        assert all(0 <= one.start < one.end <= len(text) for one in speaker.mentions)


@each_language
@pytest.mark.parametrize("line_end", ["\r\n", "\n\n", " \n"])
def test_line_ends_make_no_difference(who_speaks, records, language, line_end):
    text = records[language]
    assert who_speaks(text.replace("\n", line_end), language) == who_speaks(text, language)


@each_language
@pytest.mark.parametrize("to", [ExportFormat.DOCX, ExportFormat.PDF])
def test_a_docx_or_pdf_has_the_turns_of_its_text(who_speaks, records, tmp_path, language, to):
    source, copy = tmp_path / "record.txt", Path(tmp_path, f"record.{to}")
    source.write_text(records[language], encoding="utf-8")
    copy.write_bytes(export(read(source), Annotations(Language(language)), to, ExportOptions()))
    document = read(copy)
    expected = who_speaks(records[language], language)
    assert who_speaks(document.text, language, document.layout) == expected


def test_a_doubtful_turn_is_titled_as_one(find):
    text = "APPEARANCES:\nAL LEE, ESQ.\nBO LEE, ESQ.\nPROCEEDINGS\nTHE COURT: Well?\nMR. LEE: Yes."
    speakers, turns = find(text, "en")
    title = turn_title(Annotations(Language.EN, speakers=speakers, turns=turns), turns[-1])
    assert title == "Doubtful: AL LEE (Counsel) or BO LEE (Counsel)"


def test_the_printed_argument_of_the_supreme_court(find, shared):
    document = read(shared / "files" / "en" / "us-scotus-argument-11-398-2012-03-27.pdf")
    speakers, turns = find(document.text, "en", document.layout)
    speaking = [speakers[at] for at in {at for turn in turns for at in turn.speakers}]
    assert len(turns) == 372
    assert sorted(one.capacity for one in speaking) == ["counsel"] * 3 + ["judge"] * 8
