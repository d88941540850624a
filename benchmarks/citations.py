"""Score the citation grammars, from plain text through the shipped tagger.

python benchmarks/citations.py ../shared/data [echr] [scotus] [italian] [identity] [--show]
"""

import argparse
import hashlib
import logging
import random
import re
import time
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from legal_tagger_gui.analysis.citations import identify, resolve
from legal_tagger_gui.analysis.entities import find_entities
from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.tagger import tag
from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.authorities import means
from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.training.corpora import read_records, read_table

SAMPLE = 150  # links to read

# linkengine names the citing court apart from the text. Here a heading says it, as in a real file.
HEADINGS = {"CORTE_CASS": "CORTE SUPREMA DI CASSAZIONE"}
PUBLIC = re.compile(r"urn:nir:|CELEX:|ECLI:IT:(?:CASS|COST|CDS|CGARS|TAR|TRGA|CONT)")
SPELLINGS = (
    (r"comma", "com"),
    (r"^(?:urn:nir:)?(?:stato:)?costituzione[^~]*", "urn:nir:costituzione"),
    (r"^DM(?=\d{4}-)", "urn:nir:ministero:decreto:"),
    (r"^DPCM(?=\d{4}-)", "urn:nir:presidente.consiglio.ministri:decreto:"),
    (r"(?<=urn:nir:)stato:", ""),
)
TURKISH_HEADING = re.compile(
    r"\D{0,25}(\d*)\.? ?[^\d\n]{3,45}?\s(\d{4}/[\d-]+) E\.\s*,\s+(\d{4}/\d+) K\."
)
CHINESE_HEADING = re.compile(r"(?:书|案号:)\((\d{4})\)(\S{2,20}?号)")

runtime = cache(Runtime)


def cited(text: str, language: Language) -> list[Entity]:
    return find_entities(text, language, runtime())


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({100 * part / max(whole, 1):.1f}%)"


def echr(data: Path, show: bool) -> None:
    """Links are made as the library makes them, from the texts alone."""
    records = read_records(data / "en/echr-judgments/raw.jsonl.gz")
    entities = {record["id"]: cited(record["text"], Language.EN) for record in records}
    identities = {
        one["id"]: identify(one["text"], entities[one["id"]], Language.EN) for one in records
    }
    bearers = defaultdict(set)
    for name, identity in identities.items():
        for key in identity.keys:
            bearers[key].add(name)
    links = [
        (source, target, entity)
        for source, found in entities.items()
        for entity in found
        for target in sorted({one for key in entity.lookups for one in bearers[key]} - {source})
        if means(entity, identities[target])
    ]
    pairs = {(source, target) for source, target, _ in links}
    silver = {(one["id"], target) for one in records for target in one["cited_ids_silver"]}
    print(f"ECHR: silver links found {share(len(pairs & silver), len(silver))}")
    # Silver joins by application number, and so a Grand Chamber citation to a Chamber's ruling.
    refused = sum(
        any(entity.key in identities[target].keys for entity in entities[source])
        for source, target in silver - pairs
    )
    print(f"ECHR: {refused} of those missed cite another ruling on the same application")
    print(
        f"ECHR: {len(links)} linked mentions, {len(pairs)} pairs, {len(pairs - silver)} not silver"
    )
    if show:
        for source, target in sorted(silver - pairs):
            print("  missed:", source, target, identities[target].number, identities[target].date)
        for _, target, entity in random.Random(0).sample(links, SAMPLE):
            found = identities[target]
            print(
                f"  {' '.join(entity.text.split())} -> {found.title[:45]}, {found.number[:22]},"
                f" {found.date}"
            )


def scotus(data: Path, show: bool) -> None:
    """A marked citation is found if one REF covers it and looks up its volume and page."""
    import eyecite

    logging.getLogger("eyecite").setLevel(logging.ERROR)

    records = read_records(data / "en/scotus-opinions/raw.jsonl.gz")
    counts: Counter[str] = Counter()
    seconds = dict.fromkeys(("tagger", "grammar", "eyecite"), 0.0)
    for record in records:
        text = record["text"]
        marks = [time.process_time()]
        spans = list(tag(text, Language.EN, runtime()))
        marks.append(time.process_time())
        resolve(text, spans, Language.EN)
        marks.append(time.process_time())
        # eyecite asks for its text to be cleaned first.
        theirs = eyecite.get_citations(eyecite.clean_text(text, ["all_whitespace"]))
        marks.append(time.process_time())
        for part, before, after in zip(seconds, marks, marks[1:], strict=False):
            seconds[part] += after - before
        ours = cited(text, Language.EN)
        theirs_found = Counter((one.groups.get("volume"), one.groups.get("page")) for one in theirs)
        for start, end, _ in record["spans"]:
            volume, *_, page = text[start:end].split()
            covering = [
                one
                for one in ours
                if one.label is Label.REF and one.start <= start and end <= one.end
            ]
            found = any(
                re.fullmatch(rf"\w+:{volume}-\w+-{page}", key)
                for one in covering
                for key in one.lookups
            )
            counts.update(marked=1, ours=found, eyecite=theirs_found[volume, page] > 0)
            theirs_found[volume, page] -= 1
            if show and not found:
                near = [
                    (one.label.value, one.text)
                    for one in ours
                    if one.start < end and start < one.end
                ]
                print("  missed:", repr(text[start - 20 : end + 20]), near)
    words = sum(len(record["text"].split()) for record in records)
    print(
        f"SCOTUS: found {share(counts['ours'], counts['marked'])}, eyecite"
        f" {share(counts['eyecite'], counts['marked'])}"
    )
    print(
        "SCOTUS: words a CPU second:",
        ", ".join(f"{part} {words / spent:,.0f}" for part, spent in seconds.items()),
    )


def italian(data: Path, show: bool, halves: tuple[int, ...] = (0, 1)) -> None:
    rows = {
        " ".join(row["text"].split()): row
        for row in reversed(read_table(data / "it/linkengine/citation_strings.tsv"))
    }
    for half in halves:
        counts: Counter[str] = Counter()
        for text, row in rows.items():
            if hashlib.sha256(text.encode()).digest()[0] % 2 == half:
                counts += score_row(text, row, show and half == 0)
        name = f"Italian, {('development', 'set-aside')[half]} half ({counts['rows']} rows)"
        for level in ("identifiers", "authorities"):
            right = counts[f"right {level}"]
            print(
                f"{name}, {level}: precision {share(right, counts[f'found {level}'])}, recall"
                f" {share(right, counts[f'wanted {level}'])}"
            )
        print(f"{name}: {counts['branch']} errors are criminal rulings that linkengine calls civil")
        print(
            f"{name}, private identifiers by year and number: recall"
            f" {share(counts['right private'], counts['wanted private'])}"
        )


def score_row(text: str, row: dict[str, str], show: bool) -> Counter[str]:
    heading = HEADINGS.get(row["citing_court"], "")
    entities = cited(
        f"{heading}\nSENTENZA\nVisti gli atti.\n\n{text}" if heading else text, Language.IT
    )
    ours = {respelt(one) for entity in entities for one in identifiers(entity)}
    theirs = set(map(respelt, row["identifiers"].split()))
    found, wanted = ({one for one in side if PUBLIC.match(one)} for side in (ours, theirs))
    counts = Counter(rows=1)
    for level, cut in (("identifiers", "$"), ("authorities", "~.*")):
        left, right = ({re.sub(cut, "", one) for one in side} for side in (found, wanted))
        counts.update(
            {
                f"found {level}": len(left),
                f"wanted {level}": len(right),
                f"right {level}": len(left & right),
            }
        )
    counts["branch"] = sum(one.replace("PEN", "CIV") in wanted for one in found - wanted)
    private = {year_and_number(one) for one in theirs - wanted}
    own = {year_and_number(one) for one in ours - found}
    counts.update({"wanted private": len(private), "right private": len(private & own)})
    if show and (found != wanted or private - own):
        print(
            f"  {text}\n    {[one.text for one in entities]}\n    missed {sorted(theirs - ours)},"
            f" extra {sorted(ours - theirs)}"
        )
    return counts


def identifiers(entity: Entity) -> Iterator[str]:
    if "title" in entity.fields and entity.label in (Label.REF, Label.LAW, Label.ACT):
        provisions = entity.fields.get("provisions", "").split()
        yield from [f"{entity.key}~{provision}" for provision in provisions] or [entity.key]
        yield from entity.fields.get("others", "").split()


def respelt(identifier: str) -> str:
    for spelling, usual in SPELLINGS:
        identifier = re.sub(spelling, usual, identifier)
    if identifier.startswith("CELEX"):  # linkengine calls most numbered parts of an EU text "num"
        return re.sub(r"(?<=[~-])(?:par|com|punto)(?=\d)", "num", identifier)
    return (
        re.sub(r":(\w)$", r"~all\1", identifier)
        if re.search(r":[a-z]$", identifier)
        else identifier
    )


def year_and_number(identifier: str) -> str:
    numbered = re.search(r":(\d{4}:\d+)", identifier)
    return numbered[1] if numbered else identifier


def identity(data: Path, show: bool) -> None:
    """The truth is read from the first line by a pattern that fits these corpora alone."""
    for language, truth in ((Language.TR, turkish_heading), (Language.ZH, chinese_heading)):
        counts: Counter[str] = Counter()
        for path in sorted(data.glob(f"{language}/*/raw.jsonl.gz")):
            for record in read_records(path):
                text = record["text"]
                found, parts = identify(text, [], language), truth(text)
                said = unicodedata.normalize("NFKC", f"{found.court} {found.number}")
                is_right = (
                    bool(found.keys) and all(re.search(part, said) for part in parts)
                    if parts
                    else not found.keys
                )
                kind = "stated" if parts else "unstated"
                counts.update(
                    {kind: 1, f"right {kind}": is_right, "dated": bool(parts and found.date)}
                )
                if show and not is_right:
                    print(f"  {text[:130]!r}\n    {parts} {found}")
        print(
            f"{language.plain_name}: identity right"
            f" {share(counts['right stated'], counts['stated'])},"
            f" with a date {share(counts['dated'], counts['stated'])};"
            f" no keys where none is stated {share(counts['right unstated'], counts['unstated'])}"
        )


def turkish_heading(text: str) -> list[str]:
    if application := re.search(r"Başvuru Numarası: ?(\d+/\d+)", text[:400]):
        return ["Anayasa", rf"{application[1]}\b"]
    if heading := TURKISH_HEADING.match(text):
        kind = re.search("Hukuk|Ceza|Daire", heading[0])
        return [
            rf"(?<!\d){heading[1]}\.? ?{kind[0] if kind else ''}",
            rf"E\. {heading[2]}, K\. {heading[3]}\b",
        ]
    return []


def chinese_heading(text: str) -> list[str]:
    opening = "".join(unicodedata.normalize("NFKC", text[:300]).split()).partition("。")[0]
    if not (
        number := CHINESE_HEADING.search(re.sub(r"[〔\[]", "(", re.sub(r"[〕\]]", ")", opening)))
    ):
        return []
    court = re.search(r"\w{2}法院(?!:)", opening[: number.start()])
    # Leading zeros and the words 字第 are spelling.
    written = re.sub(
        r"字?第?(?<!\d)0*(?=[1-9][\d-]*号)",
        "字?第?",
        re.escape(number[2]).replace(r"\-", "-"),
        count=1,
    )
    return [court[0] if court else "", rf"\({number[1]}\){written}"]


def main() -> None:
    measures = {measure.__name__: measure for measure in (echr, scotus, italian, identity)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("measures", nargs="*", default=list(measures))
    parser.add_argument(
        "--show", action="store_true", help="list errors, but none of the set-aside half"
    )
    arguments = parser.parse_args()
    for name in arguments.measures:
        measures[name](arguments.data, arguments.show)


if __name__ == "__main__":
    main()
