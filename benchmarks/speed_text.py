"""How fast text is analysed: against the peers, and in each language."""

import os
import random
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from unittest.mock import patch

from speed_peers import SPACY_SETTINGS, bert_entities, spacy_entities
from speed_rows import Row, Setup, processes, seconds_of

from legal_tagger_gui.analysis import analyse
from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.tagger.tokens import tokenise
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.model import Block, Document
from legal_tagger_gui.training.corpora import read_records

Job = Callable[[Sequence[str]], int]  # from documents to a count of what it found in them

CORPORA = {
    Language.EN: ("echr-judgments", "scotus-opinions", "scotus-oral-arguments"),
    Language.TR: ("anayasa-mahkemesi", "danistay", "yargitay-mixed"),
    Language.IT: ("cassazione", "comune-avella", "corte-costituzionale"),
    Language.ZH: ("judge", "lawcrimemining", "simucourt"),
}
CHARACTERS = dict.fromkeys(Language, 2_000_000) | {Language.ZH: 500_000}
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
_runtime = cache(partial(Runtime, "cpu", threads=1))


def our_entities(texts: Sequence[str], language: Language) -> int:
    """The whole analysis: entities, keys, citations, speakers, relations and checks."""
    documents = (Document(Path(), "txt", text, (Block(0, len(text)),)) for text in texts)
    return sum(len(analyse(each, _runtime(), language).entities) for each in documents)


@cache
def corpus(setup: Setup, language: Language) -> list[str]:
    """A seeded draw of whole documents, about as much text from each of three sources."""
    drawn = []
    for name in CORPORA[language]:
        records = read_records(setup.shared / "data" / language / name / "raw.jsonl.gz")
        random.Random(0).shuffle(records)
        left = CHARACTERS[language] * setup.share / len(CORPORA[language])
        while left > 0:
            drawn.append(records.pop()["text"])
            left -= len(drawn[-1])
    return sorted(drawn, key=len, reverse=True)  # so that no core is left with a long last one


def against_peers(setup: Setup) -> Iterator[Row]:
    """Each side has a warm process on each core. spaCy may use its own processes instead."""
    texts = corpus(setup, Language.EN)
    ours = _words(texts) / _our_seconds(setup, Language.EN)
    spacy, settings = _best_spacy(setup, texts)
    sample = _middles(texts, 600)
    job = partial(bert_entities, folder=setup.bert)
    bert = _words(sample) / _seconds(setup, [(job, _tasks(sample, 1))])[0]
    work = f"Whole analysis of English, {_words(texts):,} words"
    peers = [
        (f"spaCy, NER only, {settings}", spacy, 5),
        (f"BERT on {_words(sample):,} of the words", bert, 40),
    ]
    for name, rate, least in peers:
        against = f"{ours / rate:.1f}× {name} ({rate:,.0f} words/s)"
        yield Row(work, f"{ours:,.0f} words/s", f"{least}×", ours >= least * rate, against)


def _best_spacy(setup: Setup, texts: list[str]) -> tuple[float, str]:
    """Its settings are chosen on a sample. Then it runs on all, in both kinds of processes."""
    cores, sample = len(setup.cores), _middles(texts, 5_000)
    jobs = [partial(spacy_entities, model=setup.spacy, unit=u, batch=b) for u, b in SPACY_SETTINGS]
    trials = _seconds(setup, [(job, _tasks(sample, 4)) for job in jobs])
    best = trials.index(min(trials))
    unit, batch = SPACY_SETTINGS[best]
    [warm] = _seconds(setup, [(jobs[best], _tasks(texts, batch if unit == "documents" else 1))])
    [own] = _seconds(setup, [(partial(jobs[best], own_processes=cores), [texts])], count=1)
    kind = f"n_process={cores}" if own < warm else f"{cores} warm processes"
    return _words(texts) / min(own, warm), f"{unit} in batches of {batch}, {kind}"


def other_languages(setup: Setup) -> Iterator[Row]:
    def rate(language: Language) -> float:
        tokens = sum(len(tokenise(text)) for text in corpus(setup, language))
        return tokens / _our_seconds(setup, language)

    english = rate(Language.EN)
    for language in (Language.TR, Language.IT, Language.ZH):
        own, work = rate(language), f"Whole analysis of {language.plain_name}"
        against = f"{own / english:.2f}× English ({english:,.0f} tokens/s)"
        yield Row(work, f"{own:,.0f} tokens/s", "0.5×", own >= english / 2, against)


@cache
def _our_seconds(setup: Setup, language: Language) -> float:
    job = partial(our_entities, language=language)
    return _seconds(setup, [(job, _tasks(corpus(setup, language), 1))])[0]


def _seconds(
    setup: Setup, runs: Sequence[tuple[Job, list[list[str]]]], count: int = 0
) -> list[float]:
    """The time that each job takes over its tasks, on all cores, once its model is loaded."""
    count = count or len(setup.cores)
    job, tasks = runs[0]
    warm_up = partial(_warm_up, job, [task[0][:5_000] for task in tasks[:4]])
    with patch.dict(os.environ, _ONE_THREAD), processes(count) as pool:
        warm: set[int] = set()
        while len(warm) < count:
            warm |= {future.result() for future in [pool.submit(warm_up) for _ in range(count)]}
        return [seconds_of(lambda run=run: sum(pool.map(*run))) for run in runs]


def _warm_up(job: Job, texts: list[str]) -> int:
    job(texts)
    time.sleep(0.05)  # leaves the next call to another process
    return os.getpid()


def _tasks(texts: list[str], size: int) -> list[list[str]]:
    return [texts[start : start + size] for start in range(0, len(texts), size)]


def _middles(texts: list[str], length: int) -> list[str]:
    return [text[len(text) // 2 :][:length] for text in texts]


def _words(texts: Sequence[str]) -> int:
    return sum(len(text.split()) for text in texts)
