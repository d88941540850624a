"""Time the library on synthetic documents: python benchmarks/library.py [DOCUMENTS].

Each has 1,000 words (or 2,000 Chinese characters) and 20 citations, drawn so that a few words and
cases occur almost everywhere. All lie in one folder, so that every one is in sight.
"""

import hashlib
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from legal_tagger_gui.document.annotations import Annotations, Entity, Identity
from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.document.model import Block, Document
from legal_tagger_gui.library import Library, Query, entries
from legal_tagger_gui.library.corrections import Tag
from legal_tagger_gui.work import indexing
from legal_tagger_gui.work.edition import edition

CHANCE = random.Random(0)
WORDS = ["".join(CHANCE.choices("abcdeghiklmnoprstuyz", k=7)) for _ in range(30_000)]
CHINESE = ["".join(chr(0x4E00 + CHANCE.randrange(2_500)) for _ in range(2)) for _ in WORDS]
ZIPF = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))
LANGUAGES = (Language.TR, Language.EN, Language.ZH)


def synthetic(
    folder: Path, number: int, citations: int = 20, length: int = 1_000
) -> tuple[Document, Annotations]:
    language = LANGUAGES[number % 3]
    vocabulary, space = (CHINESE, "") if language is Language.ZH else (WORDS, " ")
    text = space.join(CHANCE.choices(vocabulary, cum_weights=ZIPF, k=length))
    cited = CHANCE.choices(range(10_000), cum_weights=ZIPF[:10_000], k=citations)
    entities = tuple(
        Entity(at, at + 7, Label.REF, text[at : at + 7], key=f"c{case}", lookups=(f"c{case}",))
        for at, case in zip(range(0, len(text), 64), cited, strict=False)
    )
    identity = Identity(
        "High Court", str(number), f"{2000 + number % 25}-01-01", "", (f"c{number}",)
    )
    digest = hashlib.sha256(text.encode()).hexdigest()
    document = Document(
        folder / f"{number}.txt", "txt", text, (Block(0, len(text)),), digest=digest
    )
    return document, Annotations(language, entities, identity=identity)


def measure(name: str, action: Callable[[], object], runs: int = 5) -> None:
    """CPU time, which a busy machine does not inflate."""
    times = []
    for _ in range(runs):
        start = time.process_time()
        action()
        times.append(time.process_time() - start)
    print(f"{name:<58}{statistics.median(times) * 1000:8.1f} ms", flush=True)


def fill(library: Library, folder: Path, count: int) -> None:
    with library.index.transaction():
        for number in range(count):
            document, annotations = synthetic(folder, number)
            document.path.write_text(document.text, encoding="utf-8")
            stamp = indexing.stamp_of(document.path)
            entries.store(library.index, document, annotations, stamp, edition())


def measure_all(library: Library, folder: Path) -> None:
    ordinary, leading = synthetic(folder, 500), synthetic(folder, 0)
    measure("link 20 citations and find related cases", lambda: library.link(*ordinary))
    citing = len(library.link(*leading).related)
    measure(
        f"the same for the most cited case ({citing:,} related)", lambda: library.link(*leading)
    )
    measure("preview a target", lambda: library.preview(folder / "7.txt"))
    queries = {
        "a rare word": Query(WORDS[5_000]),
        "the two commonest words": Query(f"{WORDS[0]} {WORDS[1]}"),
        "the same as a phrase": Query(f'"{WORDS[0]} {WORDS[1]}"'),
        "the two commonest Chinese words as one": Query(CHINESE[0] + CHINESE[1]),
        "the commonest Chinese character": Query(CHINESE[0][1]),
        "the most cited case, a court and dates": Query(cites="c0", court="high", since="2010"),
    }
    for name, query in queries.items():
        measure(f"search: {name}", lambda query=query: library.search(query, folder))
    measure("rescan with nothing changed", lambda: indexing.index([folder], library.path), 3)
    measure_corrections(library, folder)
    measure("forget a document", lambda: library.forget(folder / "7.txt"), 1)


def measure_corrections(library: Library, folder: Path) -> None:
    """In 1.3 million characters with 20,000 entities, every tenth a citation with a target."""
    document, annotations = synthetic(folder, 502, citations=20_000, length=160_000)
    entities = tuple(
        replace(entity, label=Label.PER, key=entity.text, lookups=()) if place % 10 else entity
        for place, entity in enumerate(annotations.entities)
    )
    analysed = replace(annotations, entities=entities)
    measure("long document: correct and link", lambda: library.review(document, analysed))
    review = library.review(document, analysed)
    citations = iter(entities[::10])

    def tag(shift: int, everywhere: bool = False) -> None:
        start = next(citations).start + shift
        review.correct(Tag(review.quote(start, start + 7), Label.ORG, everywhere))

    measure("long document: add a name, saved and linked", lambda: tag(8))
    measure("long document: relabel a citation", lambda: tag(0), 9)
    measure("long document: add a name everywhere", lambda: tag(8, everywhere=True))
    measure("long document: undo", review.undo)


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as top, Library(Path(top, "library.db")) as library:
        folder = library.add_folder(Path(top, "cases"))
        folder.mkdir()
        measure(f"make and store {count:,} documents", lambda: fill(library, folder, count), 1)
        measure_all(library, folder)
        print(f"The index takes {library.path.stat().st_size / 1e6:.0f} MB.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
