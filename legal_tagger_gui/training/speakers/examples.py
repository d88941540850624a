"""Turn annotated records into graphs with their right links, and those into batches."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from legal_tagger_gui.analysis.speakers.chinese import candidates, distinct_labels
from legal_tagger_gui.analysis.speakers.features import Rows
from legal_tagger_gui.analysis.speakers.graph import Graph, graph_of
from legal_tagger_gui.languages.zh.hearing import read_hearing
from legal_tagger_gui.training.corpora import Record


@dataclass(frozen=True, slots=True, eq=False)
class Example:
    graph: Graph
    links: Rows
    known: Rows  # 0 where the annotation is silent, as it is on people who are not its candidates


def overlap(one: Sequence[int], other: Sequence[int]) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def examples_of(records: Iterable[Record]) -> list[Example]:
    return [example for record in records if (example := _example(record))]


def _example(record: Record) -> Example | None:
    """The model learns on what the grammar finds, since that is what it will be given."""
    hearing = read_hearing(record["text"])
    if not hearing or not hearing.participants:
        return None
    labels = distinct_labels(hearing)
    people = candidates(hearing, labels)
    in_original = hearing.plain.in_original
    statuses = [[in_original(span) for span in person.statuses] for person in people]

    def among(spans: list[list[int]]) -> list[bool]:
        return [any(overlap(own, span) for own in owns for span in spans) for owns in statuses]

    rows = {label.words: row for row, label in enumerate(labels)}
    links, known = np.zeros((2, len(labels), len(people)), dtype=np.float32)
    for gold in record["labels"]:
        for speech in hearing.speeches:
            if overlap(in_original(speech.label), gold["span"]):
                links[rows[speech.who]] = among(gold["statuses"])
                known[rows[speech.who]] = among(gold["candidates"])
    graph = graph_of(hearing.plain.text, labels, people)
    return Example(graph, links, known * graph["pairs"][..., 0])


def batch_of(examples: Sequence[Example]) -> Example:
    """Pad to one size. Padded pairs count as impossible, so the network passes over them."""
    labels = max(example.links.shape[0] for example in examples)
    people = max(example.links.shape[1] for example in examples)
    nodes = labels + 2 * people

    def stack(arrays: list[Rows], *size: int) -> Rows:
        stacked = np.zeros((len(arrays), *size, *arrays[0].shape[len(size) :]), arrays[0].dtype)
        for row, array in zip(stacked, arrays, strict=True):
            row[tuple(map(slice, array.shape))] = array
        return stacked

    sizes = {"labels": (labels,), "participants": (people,), "pairs": (labels, people)}
    first = examples[0].graph
    graph: Graph = {
        "characters": np.zeros((len(examples), nodes, first["characters"].shape[1]), np.int64),
        "inside": np.zeros((len(examples), nodes, first["inside"].shape[1]), np.float32),
        "edges": np.zeros((len(examples), len(first["edges"]), nodes, nodes), np.float32),
    }
    for row, example in enumerate(examples):
        own_labels, own_people = example.links.shape
        statuses = labels + np.arange(own_people)
        moved = np.concatenate([np.arange(own_labels), statuses, statuses + people])
        graph["characters"][row, moved] = example.graph["characters"]
        graph["inside"][row, moved] = example.graph["inside"]
        graph["edges"][row][:, moved[:, None], moved] = example.graph["edges"]
    for name, size in sizes.items():
        graph[name] = stack([example.graph[name] for example in examples], *size)
    return Example(
        graph,
        stack([example.links for example in examples], labels, people),
        stack([example.known for example in examples], labels, people),
    )
