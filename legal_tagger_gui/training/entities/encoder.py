"""XLM-RoBERTa, the pretrained encoder: its subwords, their vectors and its layers."""

import json
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from tokenizers import Tokenizer
from torch import Tensor, nn

NAME = "FacebookAI/xlm-roberta-base"
WIDTH = 768
WORD_START = "▁"
OPENING, PADDING, CLOSING = range(3)  # its special subwords

_LAYERS, _HEADS = 12, 12
_FIRST_POSITION = 2
_OUR_NAMES = {
    "attention.output.dense": "self_attn.out_proj",
    "attention.output.LayerNorm": "norm1",
    "intermediate.dense": "linear1",
    "output.dense": "linear2",
    "output.LayerNorm": "norm2",
}


def pieces() -> list[str]:
    """The subwords, in the order of their vectors."""
    return [piece for piece, _ in _tokenizer_file()["model"]["vocab"]]


def piece_vectors() -> Tensor:
    return _weights("embeddings.word_embeddings.weight")


@cache
def split(word: str) -> list[int]:
    """The subwords of one token, which starts with WORD_START if a space stands before it."""
    rows: list[int] = _splitter().encode(unicodedata.normalize("NFKC", word)).ids
    return rows


class Encoder(nn.Module):
    """From rows of subwords to their states. The subwords' own vectors are not trained."""

    pieces: Tensor
    positions: Tensor

    def __init__(self) -> None:
        super().__init__()
        positions = _weights("embeddings.position_embeddings.weight")[_FIRST_POSITION:]
        positions += _weights("embeddings.token_type_embeddings.weight")
        self.register_buffer("pieces", piece_vectors(), persistent=False)
        self.register_buffer("positions", positions, persistent=False)
        self.norm = nn.LayerNorm(WIDTH)
        self.norm.load_state_dict(
            {kind: _weights(f"embeddings.LayerNorm.{kind}") for kind in ("weight", "bias")}
        )
        self.dropout = nn.Dropout(0.1)
        self.layers = nn.Sequential(*map(_layer, range(_LAYERS)))

    def forward(self, rows: Tensor) -> Tensor:
        vectors = self.pieces[rows] + self.positions[: rows.shape[1]]
        states: Tensor = self.layers(self.dropout(self.norm(vectors)))
        return states


def _layer(number: int) -> nn.Module:
    state = {}
    for kind in ("weight", "bias"):
        name = f"encoder.layer.{number}.{{}}.{kind}".format
        parts = [_weights(name(f"attention.self.{part}")) for part in ("query", "key", "value")]
        state[f"self_attn.in_proj_{kind}"] = torch.cat(parts)
        state |= {f"{ours}.{kind}": _weights(name(theirs)) for theirs, ours in _OUR_NAMES.items()}
    layer = nn.TransformerEncoderLayer(
        WIDTH, _HEADS, 4 * WIDTH, activation="gelu", batch_first=True
    )
    layer.load_state_dict(state)
    return layer


def _weights(name: str) -> Tensor:
    with safe_open(_path("model.safetensors"), "pt") as weights:
        tensor: Tensor = weights.get_tensor(f"roberta.{name}").float()
    return tensor


@cache
def _path(name: str) -> Path:
    return Path(hf_hub_download(NAME, name))


def _tokenizer_file() -> Any:
    return json.loads(_path("tokenizer.json").read_bytes())


@cache
def _splitter() -> Any:
    bare = dict.fromkeys(("normalizer", "pre_tokenizer", "post_processor"))
    return Tokenizer.from_str(json.dumps(_tokenizer_file() | bare)).compile()
