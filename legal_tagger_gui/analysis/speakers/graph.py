"""Build the model's input: a record's mentions as a graph, each in a window of its sentence.

The nodes are the labels, then each participant's status, then each participant's name.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.analysis.speakers.features import (
    Label,
    label_features,
    pair_features,
    participant_features,
)
from legal_tagger_gui.languages.zh.hearing_participants import Participant
from legal_tagger_gui.languages.zh.hearing_roles import Role, Span

type Graph = dict[str, NDArray[Any]]

WINDOW = 16  # characters
VOCABULARY = 2048  # characters are hashed into it; 0 is padding
_LEAD = 3  # characters of the window before its mention
_UTTERED = 200  # characters of a label's first turn that are searched for names

# Each edge runs one way, from its column to its row, so each relation has two.
MAPPING, MAPPED, MENTIONED_BY, MENTIONS, ACTED_FOR_BY, ACTS_FOR, FOLLOWS, PRECEDES = range(8)
EDGE_KINDS = 8


def graph_of(text: str, labels: Sequence[Label], people: Sequence[Participant]) -> Graph:
    spans = [label.span for label in labels]
    spans += [person.statuses[0] for person in people]
    spans += [person.names[0] for person in people]
    characters, inside = _windows(text, spans)
    return {
        "characters": characters,
        "inside": inside,
        "edges": _edges(text, labels, people),
        "labels": label_features(labels, people),
        "participants": participant_features(people),
        "pairs": pair_features(labels, people),
    }


def _windows(text: str, spans: list[Span]) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    """Sentence selection: the model reads nothing but the line around each mention."""
    characters = np.zeros((len(spans), WINDOW), dtype=np.int64)
    inside = np.zeros((len(spans), WINDOW), dtype=np.float32)
    for row, (start, end) in enumerate(spans):
        lead = text[max(0, start - _LEAD) : start].rpartition("\n")[2]
        window = lead + text[start : start + WINDOW - len(lead)].partition("\n")[0]
        characters[row, : len(window)] = [1 + ord(letter) % (VOCABULARY - 1) for letter in window]
        inside[row, len(lead) : len(lead) + end - start] = 1
    return characters, inside


def _edges(
    text: str, labels: Sequence[Label], people: Sequence[Participant]
) -> NDArray[np.float32]:
    first_status, first_name = len(labels), len(labels) + len(people)
    edges = np.zeros((EDGE_KINDS, first_name + len(people), first_name + len(people)), np.float32)
    uttered = [
        text[label.span[1] : label.span[1] + _UTTERED].partition("\n")[0] for label in labels
    ]
    parties = {(one.name, one.side): at for at, one in enumerate(people) if one.role is Role.PARTY}
    for at, person in enumerate(people):
        status, name = first_status + at, first_name + at
        edges[MAPPING, status, name] = 1
        edges[MENTIONED_BY, name, :first_status] = [person.name in words for words in uttered]
        for client in person.clients:
            if (client, person.side) in parties:
                edges[ACTED_FOR_BY, first_status + parties[client, person.side], status] = 1
        edges[FOLLOWS, status, status - 1] = at > 0
    edges[1::2] = edges[::2].transpose(0, 2, 1)
    edges /= np.maximum(edges.sum(axis=2, keepdims=True), 1)
    return edges
