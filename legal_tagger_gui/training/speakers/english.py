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

_CHAIR = "Sir Wyn Williams"
_QUESTIONED = re.compile(
    r"(?i:(?:further |re-?)?(?:questioned|examined) by) (.+?)(?:,? [KQ]C)?(?: \(.*)?"
)


def transcripts(data: Path, corpus: str, set_aside: bool) -> list[Record]:
    """Every second transcript is set aside for scoring; rules are written on the others."""
    return read_records(data / "en" / corpus / "raw.jsonl.gz")[set_aside::2]


def trial_days(data: Path, labels: Path) -> list[Record]:
    """The days of the trial that have model-labelled turns, with those turns."""
    days = read_records(data / "en" / "us-trial-transcripts" / "raw.jsonl.gz")
    texts = {day["id"]: day["text"] for day in days}
    labelled = map(json.loads, labels.read_text(encoding="utf-8").splitlines())
    return [{**day, "text": texts[day["id"]]} for day in labelled]


def with_questions_and_answers(record: Record) -> Record:
    """Put "Q." and "A." back where the inquiry's corpus has the examiner's and witness's names.

    The witness is whoever's name stands as a heading, and "The Witness" too. A turn is a question
    if "Questioned by" names its speaker, or if counsel follows up the answer that they just got.
    """
    text, turns, done = "", [], 0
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
