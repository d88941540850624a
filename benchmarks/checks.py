"""Count the checks' findings on untouched documents, and the planted faults that they find.

python benchmarks/checks.py ../shared/data [--half development] [--documents 30] [--show]
"""

import argparse
import random
import re
import time
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from legal_tagger_gui.analysis import analyse
from legal_tagger_gui.analysis.checks import with_checks
from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.document.model import Block, Document
from legal_tagger_gui.training.corpora import read_records

type Edit = tuple[int, int, str]  # start, end, and the words to put there
type Planter = Callable[[str, Annotations], Iterator[Edit]]

_HALVES = ("development", "evaluation")
_LONGEST = 200_000  # characters
_PLANTS = 8  # of each kind in each corpus
_SERIAL = (  # 7024/2019, 2014/140, 1670号
    r"(?<![\d/.])(?!(?:19|20)\d\d/)\d+(?=/\d\d(?:\d\d)?\b(?!/)| del)"
    r"|(?<=(?<![\d/])\d{4}/)\d+|\d+(?=号)"
)


def _at(pattern: str, change: Callable[[str], str]) -> Planter:
    """Change the group that takes part. The patterns owe nothing to those of the checks."""

    def edits(text: str, _: Annotations) -> Iterator[Edit]:
        for match in re.finditer(pattern, text):
            group = match.lastindex or 0
            yield *match.span(group), change(match[group])

    return edits


def _other_digit(number: str) -> str:
    return number[:-1] + str((int(number[-1]) + 3) % 9 + 1)


def _misspelt_names(text: str, found: Annotations) -> Iterator[Edit]:
    people = [entity for entity in found.entities if entity.label is Label.PER]
    counts = Counter(person.text for person in people)
    for person in people:
        word = max(re.finditer(r"[^\W\d]+", person.text), key=lambda w: len(w[0]), default=None)
        if not word or counts[person.text] < 2 or re.search("[某×_]|Nome", person.text):
            continue
        if found.language is Language.ZH:
            yield person.end - 1, person.end, "彬"
        elif len(word[0]) > 4:
            at = person.start + word.start() + 2
            letter = "n" if text[at] in "rR" else "r"
            yield at, at + 1, letter.upper() if text[at].isupper() else letter


def _misspelt_case_numbers(text: str, found: Annotations) -> Iterator[Edit]:
    ours = found.identity.keys + found.identity.earlier
    seen = set()
    for entity in found.entities:
        if entity.key in ours and (
            serial := re.search(
                _SERIAL,
                entity.text,
            )
        ):
            if entity.key in seen:
                yield (
                    entity.start + serial.start(),
                    entity.start + serial.end(),
                    _other_digit(serial[0]),
                )
            seen.add(entity.key)


def _postdated_cases(text: str, found: Annotations) -> Iterator[Edit]:
    for entity in found.entities if found.identity.date else ():
        later = re.sub(r"\b(?:19|20)\d\d\b", str(int(found.identity.date[:4]) + 1), entity.text)
        if (
            entity.label is Label.REF
            and entity.key not in found.identity.keys
            and later != entity.text
        ):
            yield entity.start, entity.end, later


def _strange_labels(text: str, found: Annotations) -> Iterator[Edit]:
    for turn in found.turns[5:]:
        if found.language is Language.ZH:
            yield *turn.label, "第三人代"
        elif text.startswith(("MR", "MS"), turn.label[0]):
            yield *turn.label, "MR. OKAFOR"


def _absentees(text: str, found: Annotations) -> Iterator[Edit]:
    speaking = {turn.speakers[0] for turn in found.turns if len(turn.speakers) == 1}
    for speaker in (found.speakers[index] for index in sorted(speaking)):
        names = [mention for mention in speaker.mentions if mention.kind == "name"]
        if (
            found.language is Language.ZH
            and speaker.capacity == "party"
            and names
            and not speaker.absent
        ):
            yield names[0].end, names[0].end, "（未到庭）"


_NUMBER_WORD = (
    "one|two|three|four|five|six|seven|eight|nine|t[eh][ni]|[Bb]ir|iki|on|beş|otuz|yirmi"
    "|due|tre|dieci|cinque|quindici|venti|mille"
)
_PLANTERS: dict[str, Planter] = {
    "speaker-label": _strange_labels,
    "absent-speaker": _absentees,
    "name-spelling": _misspelt_names,
    "case-number": _misspelt_case_numbers,
    "impossible-date": _at(
        r"\b(\d\d?)[./]\d\d?[./]20\d\d\b|\b(\d\d?) (?:[JFASOND][a-z]+|[a-z]+(?:aio|bre|gno)) 20\d\d"
        r"|\d{4}年\d\d?月(\d\d?)日|\b[JFASOND][a-z]+ (\d\d?), 20\d\d",
        lambda day: "32",
    ),
    "later-decision": _postdated_cases,
    "statute-title": _at(
        r"\b(\d{3,4}) sayılı (?:[A-ZİÇ]\w+ ){1,4}Kanunu|\b(\d{3,4}) sayılı (?!KHK)[A-Zİ]{2,3}K\b"
        r"|\b(\d{2,3})(?:/\d{4})? [(“](?:Codice|Testo [Uu]nico|TUEL)",
        _other_digit,
    ),
    "short-citation": _at(
        r"(?:[Ss]ee |; |\()([A-Z][a-z]+), (?:cited above|supra)|\([A-Z]\w+ ([A-Z]\w+), §",
        lambda name: "Okafor",
    ),
    "amount-in-words": _at(
        rf"(\d+) \((?:{_NUMBER_WORD})[a-zçğıöşü /0-9-]*\)|(\d+)元[（(]大写", _other_digit
    ),
    "signing-judges": _at(
        r"\n(?:\w+ )+(\w+)\s+(?:Deputy )?Registrar\s+President"
        r"|(?s:审判员(\w{2,3})(?:独任|适用).*\s审判员\1\s)",
        lambda name: "Okafor" if name.isascii() or len(name) > 3 else "沈若川",
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--half", choices=_HALVES, default="evaluation")
    parser.add_argument("--documents", type=int, default=30, help="from each corpus")
    parser.add_argument("--show", action="store_true", help="print each finding and each miss")
    arguments = parser.parse_args()
    runtime = Runtime("cpu", threads=1)
    totals: Counter[str] = Counter()
    print("corpus                      documents  findings  share of time  found of planted")
    for path in [
        *sorted(arguments.data.glob("*/*/raw.*.gz")),
        arguments.data / "zh/speakers/train.jsonl.gz",
    ]:
        texts = _sample(path, _HALVES.index(arguments.half), arguments.documents)
        counts = _measure(texts, Language(path.parents[1].name), runtime, arguments.show)
        print(_row(f"{path.parents[1].name}/{path.parent.name}", counts), flush=True)
        totals.update(counts)
    print(_row("all", totals))
    for kind in _PLANTERS:
        found, planted = totals[f"found {kind}"], totals[f"planted {kind}"]
        print(f"  {kind:36}{totals[kind]:9}{found:21} of {planted}")


def _sample(path: Path, half: int, size: int) -> list[str]:
    texts = [record["text"] for record in read_records(path) if len(record["text"]) < _LONGEST]
    texts = [text for text in texts if zlib.crc32(text.encode()) % 2 == half]
    size = size // 3 if path.parents[1].name == "en" else size  # they are ten times as long
    return random.Random(0).sample(texts, min(size, len(texts)))


def _measure(
    texts: Sequence[str], language: Language, runtime: Runtime, show: bool
) -> Counter[str]:
    def analysed(text: str) -> Annotations:
        return analyse(Document(Path(), "txt", text, (Block(0, len(text)),)), runtime, language)

    counts: Counter[str] = Counter(documents=len(texts))
    chance = random.Random(0)
    for text in texts:
        began = time.process_time_ns()
        clean = analysed(text)
        between = time.process_time_ns()
        with_checks(text, language, clean)
        counts.update(analysis=between - began, checks=time.process_time_ns() - between)
        # The digits of the corpora's ID numbers are random.
        for finding in (one for one in clean.findings if one.kind in _PLANTERS):
            counts.update(["findings", finding.kind])
            if show:
                print(f"    {finding.message} {_around(text, finding.start, finding.end)}")
        for kind, planter in _PLANTERS.items():
            if counts[f"planted {kind}"] < _PLANTS and (edits := list(planter(text, clean))):
                start, end, words = chance.choice(edits)
                faulty = text[:start] + words + text[end:]
                before, after = (
                    sum(one.kind == kind for one in found.findings)
                    for found in (clean, analysed(faulty))
                )
                counts.update(["planted", f"planted {kind}"])
                counts.update(["found", f"found {kind}"] if after > before else [])
                if show and after <= before:
                    print(
                        f"    MISSED {kind} {text[start:end][:20]!r}", _around(faulty, start, end)
                    )
    return counts


def _around(text: str, start: int, end: int) -> str:
    return repr(text[max(start - 30, 0) : end + 50][:160])


def _row(name: str, counts: Counter[str]) -> str:
    share = counts["checks"] / max(counts["analysis"], 1)
    figures = f"{counts['documents']:9}{counts['findings']:10}{share:15.1%}{counts['found']:6}"
    return f"{name:28}{figures} of {counts['planted']}"


if __name__ == "__main__":
    main()
