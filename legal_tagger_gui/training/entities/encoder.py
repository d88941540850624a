"""The subwords of XLM-RoBERTa, a pretrained multilingual encoder, and their vectors."""

import json
from functools import cache
from pathlib import Path

from huggingface_hub import hf_hub_download
from safetensors import safe_open
from torch import Tensor

NAME = "FacebookAI/xlm-roberta-base"
WIDTH = 768
WORD_START = "▁"


@cache
def pieces() -> list[str]:
    """In the order of their vectors."""
    tokenizer = json.loads(Path(hf_hub_download(NAME, "tokenizer.json")).read_bytes())
    return [piece for piece, _ in tokenizer["model"]["vocab"]]


def piece_vectors() -> Tensor:
    with safe_open(hf_hub_download(NAME, "model.safetensors"), "pt") as weights:
        vectors: Tensor = weights.get_tensor("roberta.embeddings.word_embeddings.weight")
    return vectors
