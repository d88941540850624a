"""python -m legal_tagger_gui.training.speakers {train,validate,score,ablate,english} --data DIR"""

import argparse
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch

from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.speakers.chinese import find_chinese_speakers
from legal_tagger_gui.analysis.speakers.links import MODEL, Scorer, model_scorer
from legal_tagger_gui.training.corpora import Record, read_records
from legal_tagger_gui.training.speakers import scoring
from legal_tagger_gui.training.speakers.casts import names_in_party_blocks
from legal_tagger_gui.training.speakers.english import count_turns, set_aside
from legal_tagger_gui.training.speakers.examples import Example, examples_of
from legal_tagger_gui.training.speakers.fit import pretrain, tune
from legal_tagger_gui.training.speakers.generate import generate_records
from legal_tagger_gui.training.speakers.network import Ensemble, Linker, Parts, export

_GENERATED = 4000
_MEMBERS = 3
_FOLDS = 5
_ABLATIONS = {
    "Without the graph": Parts(graph=False),
    "Without the biaffine scorer": Parts(biaffine=False),
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Train and score the finding of speakers.")
    commands = {command.__name__: command for command in (train, validate, score, ablate, english)}
    parser.add_argument("command", choices=commands)
    parser.add_argument(
        "--data", type=Path, required=True, help="the folder that holds zh/ and en/"
    )
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # more are no faster on so small a network, and change the sums
    commands[arguments.command](arguments.data)


def train(data: Path) -> None:
    generated = _generated(data)
    _tune_and_export(_pretrained(generated, Parts()), _split(data, "train"), generated, MODEL)
    print(f"Wrote {MODEL}")


def validate(data: Path) -> None:
    """Cross-validate on the training records."""
    records, generated = _split(data, "train"), _generated(data)
    members = _pretrained(generated, Parts())
    folds = []
    for fold in range(_FOLDS):
        others = [record for at, record in enumerate(records) if at % _FOLDS != fold]
        folds.append(_trial(members, others, generated, records[fold::_FOLDS]))
    rules = _end_to_end(records, scoring.rule_scorer)
    _print_table({"End to end": np.concatenate(folds), "Rules alone": rules})


def score(data: Path) -> None:
    """Score the bundled model on the test records."""
    test, scorer = _split(data, "test"), model_scorer(Runtime())
    given = scoring.count_links(test, partial(scoring.mentions_given, scorer=scorer))
    rules = _end_to_end(test, scoring.rule_scorer)
    _print_table(
        {"End to end": _end_to_end(test, scorer), "Mentions given": given, "Rules alone": rules}
    )


def ablate(data: Path) -> None:
    """Train without each part of the network in turn, and score on the test records."""
    records, test, generated = _split(data, "train"), _split(data, "test"), _generated(data)
    _print_table(
        {
            title: _trial(_pretrained(generated, parts), records, generated, test)
            for title, parts in _ABLATIONS.items()
        }
    )


def english(data: Path) -> None:
    """Score the English transcripts that are set aside."""
    runtime = Runtime()
    print("| Transcripts | Documents | Right | Turns | Share | 95% interval |")
    print("|---|" + "--:|" * 5)
    for title, records in set_aside(data).items():
        counts = np.array([count_turns(record, runtime) for record in records])
        right, _, turns = counts.sum(axis=0)
        low, high = scoring.interval(counts)
        share = f"{100 * right / turns:.2f} | {low:.2f}–{high:.2f}"
        print(f"| {title} | {len(records)} | {right} | {turns} | {share} |")


def _split(data: Path, name: str) -> list[Record]:
    return read_records(data / "zh" / "speakers" / f"{name}.jsonl.gz")


def _generated(data: Path) -> list[Example]:
    return examples_of(generate_records(names_in_party_blocks(data), _GENERATED, seed=0))


def _pretrained(generated: Sequence[Example], parts: Parts) -> list[Linker]:
    return [pretrain(generated, parts, seed) for seed in range(_MEMBERS)]


def _tune_and_export(
    members: list[Linker], records: list[Record], generated: Sequence[Example], path: Path
) -> None:
    annotated = examples_of(records)
    tuned = [tune(member, annotated, generated, seed) for seed, member in enumerate(members)]
    export(Ensemble(tuned), generated[0].graph, path)


def _trial(
    members: list[Linker], records: list[Record], generated: Sequence[Example], unseen: list[Record]
) -> scoring.Counts:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / MODEL.name
        _tune_and_export(members, records, generated, path)
        return _end_to_end(unseen, model_scorer(Runtime(), path))


def _end_to_end(records: list[Record], scorer: Scorer) -> scoring.Counts:
    find = partial(find_chinese_speakers, scorer=scorer)
    return scoring.count_links(records, partial(scoring.end_to_end, find=find))


def _print_table(rows: dict[str, scoring.Counts]) -> None:
    print("| System | Right | Predicted | Annotated | Precision | Recall | F1 | 95% interval |")
    print("|---|" + "--:|" * 7)
    for title, counts in rows.items():
        right, predicted, annotated = counts.sum(axis=0)
        low, high = scoring.interval(counts)
        print(
            f"| {title} | {right} | {predicted} | {annotated} | {100 * right / predicted:.1f} "
            f"| {100 * right / annotated:.1f} | {scoring.f1(counts):.1f} | {low:.1f}–{high:.1f} |",
        )


if __name__ == "__main__":
    main()
