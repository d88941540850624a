"""Score English transcripts: the share of turns that are given to the right speaker."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.speakers import find_speakers
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.training.corpora import Record, read_records

_TRIAL_LABELS = Path(__file__).parents[3] / "labels" / "speakers-en-trial.jsonl"
_CHAIR = "Sir Wyn Williams"
_QUESTIONED = re.compile(
    r"(?i:(?:further |re-?)?(?:questioned|examined) by) (.+?)(?:,? [KQ]C)?(?: \(.*)?"
)


def set_aside(data: Path) -> dict[str, list[Record]]:
    """Every second transcript, and the trial's last two days. Rules are written on the others."""

    def corpus(name: str) -> list[Record]:
        return read_records(data / "en" / name / "raw.jsonl.gz")

    inquiry = corpus("uk-inquiry-hearings")[1::2]
    return {
        "US Supreme Court": corpus("scotus-oral-arguments")[1::2],
        "UK inquiry, with Q. and A.": list(map(with_questions_and_answers, inquiry)),
        "US trial, model-labelled": list(_labelled(corpus("us-trial-transcripts"))),
    }


def _labelled(days: Sequence[Record]) -> Iterator[Record]:
    """A label gives the start of a turn, and a place where its speaker's surname stands."""
    texts = {day["id"]: day["text"] for day in days}
    for day in map(json.loads, _TRIAL_LABELS.read_text(encoding="utf-8").splitlines()):
        text = texts[day["id"]]
        turns = [(turn["start"], None, text[slice(*turn["surname"])]) for turn in day["turns"]]
        yield {"text": text, "turns": turns}


def with_questions_and_answers(record: Record) -> Record:
    """Put "Q." and "A." back where the inquiry's corpus has the examiner's and witness's names.

    The witness is whoever's name stands as a heading, and "The Witness" too. A turn is a question
    if "Questioned by" names its speaker, or if counsel follows up the answer that they just got.
    """
    text, done = "", 0
    turns: list[tuple[int, int, str]] = []
    examiner = witness = ""
    names = {name for _, _, name in record["turns"]}
    for start, end, name in record["turns"]:
        between = record["text"][done:start]
        for line in between.splitlines():
            if line in names:
                examiner, witness = "", line
            elif questioned := _QUESTIONED.fullmatch(line):
                examiner = questioned[1]
        words = record["text"][start:end]
        goes_on = [turn[2] for turn in turns[-2:]] == [name, witness] and name != _CHAIR
        if letter := "A." if name == witness else "Q." if name == examiner or goes_on else "":
            words = letter + words.partition(":")[2]
        text += between
        turns.append(
            (len(text), len(text) + len(words), witness if name == "The Witness" else name)
        )
        text, done = text + words, end
    return {"id": record["id"], "text": text + record["text"][done:], "turns": turns}


def wrong_turns(record: Record, runtime: Runtime) -> Iterator[tuple[int, str]]:
    """The start and true speaker of each turn that is missed, or given to somebody else.

    The name or role found must have the true speaker's last word, and one person's turns must all
    go to one speaker.
    """
    speakers, turns = find_speakers(record["text"], Language.EN, runtime)
    found = {turn.start: turn.speakers for turn in turns}
    pairs = Counter((name, found.get(start, ())) for start, _, name in record["turns"])
    usual: dict[str, Sequence[int]] = {}
    for (name, indexes), _ in pairs.most_common():
        titles = " ".join(f"{speakers[at].name} {speakers[at].role}" for at in indexes)
        is_named = name.split()[-1].upper() in titles.upper()
        if is_named and name not in usual and indexes not in usual.values():
            usual[name] = indexes
    for start, _, name in record["turns"]:
        if found.get(start, ()) != usual.get(name):
            yield start, name


def count_turns(record: Record, runtime: Runtime) -> tuple[int, int, int]:
    """Right, predicted and annotated, as for links. Each turn counts as predicted."""
    turns = len(record["turns"])
    return turns - sum(1 for _ in wrong_turns(record, runtime)), turns, turns
