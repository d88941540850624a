"""python -m legal_tagger_gui.training.speakers {train,validate,score} --data DIR"""

import argparse
import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch

from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.speakers import find_speakers
from legal_tagger_gui.analysis.speakers.chinese import find_chinese_speakers
from legal_tagger_gui.analysis.speakers.links import MODEL, Scorer, model_scorer
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.training.corpora import Record, read_records
from legal_tagger_gui.training.speakers import scoring
from legal_tagger_gui.training.speakers.casts import names_in_party_blocks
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

Row = tuple[str, scoring.Counts]


def main() -> None:
    parser = argparse.ArgumentParser(description="The model of who speaks in Chinese hearings.")
    commands = {"train": train, "validate": validate, "score": score}
    parser.add_argument("command", choices=commands)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds zh/")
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
    _print_table(iter([("End to end", np.concatenate(folds)), ("Rules alone", rules)]))


def score(data: Path) -> None:
    """Score the bundled model on the test records; the ablations are trained on the spot."""
    test, runtime = _split(data, "test"), Runtime()

    def rows() -> Iterator[Row]:
        find = partial(find_speakers, language=Language.ZH, runtime=runtime)
        yield "End to end", scoring.count_links(test, partial(scoring.end_to_end, find=find))
        given = partial(scoring.mentions_given, scorer=model_scorer(runtime))
        yield "Mentions given", scoring.count_links(test, given)
        yield "Rules alone", _end_to_end(test, scoring.rule_scorer)
        generated = _generated(data)
        for title, parts in _ABLATIONS.items():
            yield (
                title,
                _trial(_pretrained(generated, parts), _split(data, "train"), generated, test),
            )

    _print_table(rows())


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


def _print_table(rows: Iterator[Row]) -> None:
    print("| System | Right | Predicted | Annotated | Precision | Recall | F1 | 95% interval |")
    print("|---|" + "--:|" * 7)
    for title, counts in rows:
        right, predicted, annotated = counts.sum(axis=0)
        low, high = scoring.interval(counts)
        print(
            f"| {title} | {right} | {predicted} | {annotated} | {100 * right / predicted:.1f} "
            f"| {100 * right / annotated:.1f} | {scoring.f1(counts):.1f} | {low:.1f}–{high:.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
