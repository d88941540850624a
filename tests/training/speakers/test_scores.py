"""Floors under the scores. They use the records that rules and model were developed on."""

from functools import partial

import pytest

from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.speakers.chinese import find_chinese_speakers
from legal_tagger_gui.analysis.speakers.links import model_scorer
from legal_tagger_gui.training.corpora import read_records
from legal_tagger_gui.training.speakers import scoring
from legal_tagger_gui.training.speakers.english import count_turns, with_questions_and_answers


def test_chinese_links(shared):
    records = read_records(shared / "data" / "zh" / "speakers" / "train.jsonl.gz")
    find = partial(find_chinese_speakers, scorer=model_scorer(Runtime("cpu", threads=1)))
    assert scoring.f1(scoring.count_links(records, partial(scoring.end_to_end, find=find))) > 96


@pytest.mark.parametrize(
    ("corpus", "prepare"),
    [("scotus-oral-arguments", dict), ("uk-inquiry-hearings", with_questions_and_answers)],
)
def test_english_turns(shared, corpus, prepare):
    records = read_records(shared / "data" / "en" / corpus / "raw.jsonl.gz")[::2]
    counts = [count_turns(prepare(record), Runtime("cpu")) for record in records]
    assert sum(right for right, _, _ in counts) > 0.995 * sum(turns for _, _, turns in counts)


def test_a_link_counts_where_a_candidate_overlaps_a_status_that_was_found():
    label = {"candidates": [[0, 2], [5, 7], [9, 11]], "statuses": [[0, 2], [9, 11]]}
    counts = scoring.count_links([{"labels": [label]}], lambda record: [[(1, 3), (5, 6), (20, 22)]])
    assert counts.tolist() == [[1, 2, 2]]
    assert scoring.f1(counts) == 50


def test_a_turn_of_the_wrong_speaker_counts_as_wrong():
    text = "MR. QUILL: Yes.\nMS. ABARA: No.\nMR. QUILL: Yes."
    turns = [(0, 15, "MR. QUILL"), (16, 30, "MS. ABARA"), (31, 46, "MS. ABARA")]
    assert count_turns({"text": text, "turns": turns}, Runtime("cpu")) == (2, 3, 3)
