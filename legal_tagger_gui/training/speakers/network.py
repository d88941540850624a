"""The linking network of Ji and others (2020), with features and a look at rival links added."""

import warnings
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

from legal_tagger_gui.analysis.speakers.graph import EDGE_KINDS, VOCABULARY, Graph

_EMBEDDING = 16
_WIDTH = 32
_HIDDEN = 64
_IMPOSSIBLE = -30.0


@dataclass(frozen=True, slots=True)
class Parts:
    """What an ablation leaves out."""

    graph: bool = True
    biaffine: bool = True


class SpanEncoder(nn.Module):
    """Character embeddings stand in for ELMo; a BiLSTM and attention over the span follow."""

    def __init__(self) -> None:
        super().__init__()
        self.embed = nn.Embedding(VOCABULARY, _EMBEDDING, padding_idx=0)
        nn.init.normal_(self.embed.weight, std=0.1)  # a character never seen then says little
        self.lstm = nn.LSTM(_EMBEDDING, _WIDTH // 2, batch_first=True, bidirectional=True)
        self.attend = nn.Linear(_WIDTH, 1)

    def forward(self, characters: Tensor, inside: Tensor) -> Tensor:
        if self.training:  # with so few records, it would otherwise learn names by heart
            characters = characters * (torch.rand_like(inside) > 0.2)
        states = self.lstm(self.embed(characters.flatten(0, 1)))[0]
        states = states.reshape(characters.shape[0], characters.shape[1], -1, _WIDTH)
        weights = (self.attend(states) + _IMPOSSIBLE * (1 - inside[..., None])).softmax(dim=2)
        spans: Tensor = (weights * states).sum(dim=2)
        return spans


class GraphConvolution(nn.Module):
    """One step along every kind of edge, each kind with weights of its own."""

    def __init__(self) -> None:
        super().__init__()
        self.mix = nn.Linear(EDGE_KINDS * _WIDTH, _WIDTH)

    def forward(self, nodes: Tensor, edges: Tensor) -> Tensor:
        neighbours = (edges @ nodes[:, None]).transpose(1, 2).flatten(2)
        return nodes + torch.relu(self.mix(neighbours))


class Linker(nn.Module):
    """Gives the logit of each link, by record, label and participant."""

    def __init__(self, example: Graph, parts: Parts) -> None:
        super().__init__()
        self.parts = parts
        self.spans = SpanEncoder()
        self.label = nn.Linear(example["labels"].shape[-1], _WIDTH)
        self.participant = nn.Linear(example["participants"].shape[-1], _WIDTH)
        self.convolutions = nn.ModuleList(GraphConvolution() for _ in range(2))
        self.dropout = nn.Dropout(0.2)
        self.from_label = nn.Linear(_WIDTH, _HIDDEN)
        self.from_status = nn.Linear(_WIDTH, _HIDDEN)
        self.from_pair = nn.Linear(example["pairs"].shape[-1], _HIDDEN)
        self.feed_forward = nn.Sequential(
            nn.Linear(3 * _HIDDEN, _HIDDEN), nn.ReLU(), nn.Linear(_HIDDEN, 1)
        )
        self.biaffine = nn.Parameter(torch.zeros(_WIDTH + 1, _WIDTH))

    def forward(
        self,
        characters: Tensor,
        inside: Tensor,
        edges: Tensor,
        labels: Tensor,
        participants: Tensor,
        pairs: Tensor,
    ) -> Tensor:
        described = self.participant(participants)
        nodes = self.dropout(self.spans(characters, inside))
        nodes = nodes + torch.cat([self.label(labels), described, torch.zeros_like(described)], 1)
        for convolution in self.convolutions:
            nodes = convolution(nodes, edges if self.parts.graph else 0 * edges)
        nodes = self.dropout(nodes)
        count = labels.shape[1]
        label, status = nodes[:, :count], nodes[:, count : count + participants.shape[1]]

        logits = self._feed_forward(label, status, pairs)
        if self.parts.biaffine:
            logits = logits + (label @ self.biaffine[:-1] + self.biaffine[-1]) @ status.transpose(
                1, 2
            )
        possible = pairs[..., 0]
        return logits * possible + _IMPOSSIBLE * (1 - possible)

    def _feed_forward(self, label: Tensor, status: Tensor, pairs: Tensor) -> Tensor:
        """Weigh each pair against the label's other candidates and the candidate's other labels."""
        hidden = self.from_label(label)[:, :, None] + self.from_status(status)[:, None]
        hidden = torch.relu(hidden + self.from_pair(pairs)) * pairs[..., :1]
        rivals = [hidden.amax(dim=axis, keepdim=True).expand_as(hidden) for axis in (1, 2)]
        logits: Tensor = self.feed_forward(torch.cat([hidden, *rivals], dim=3))[..., 0]
        return logits


class Ensemble(nn.Module):
    """The mean probability of several linkers, which is what the application runs."""

    def __init__(self, members: list[Linker]) -> None:
        super().__init__()
        self.members = nn.ModuleList(members)

    def forward(self, *inputs: Tensor) -> Tensor:
        return torch.stack([member(*inputs).sigmoid() for member in self.members]).mean(dim=0)


def export(model: Ensemble, example: Graph, path: Path) -> None:
    axes = {
        "characters": {1: "nodes"},
        "inside": {1: "nodes"},
        "edges": {2: "nodes", 3: "nodes"},
        "labels": {1: "label_count"},
        "participants": {1: "participant_count"},
        "pairs": {1: "label_count", 2: "participant_count"},
        "links": {1: "label_count", 2: "participant_count"},
    }
    with warnings.catch_warnings():
        # The tracing exporter is deprecated, but its successor needs onnxscript too.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            model.cpu().eval(),
            tuple(torch.from_numpy(array[None]) for array in example.values()),
            path,
            input_names=list(example),
            output_names=["links"],
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
