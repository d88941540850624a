"""The peers of the speed benchmark. Each function takes whole documents and finds entities."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from legal_tagger_gui.analysis.runtime import Runtime

# Whole documents in small batches, or paragraphs in large ones.
SPACY_SETTINGS = [("documents", 1), ("documents", 4), *(("paragraphs", n) for n in (16, 64, 512))]
_NOT_NER = ("tok2vec", "tagger", "parser", "senter", "attribute_ruler", "lemmatizer")
_BERT_WINDOW = 254


def spacy_entities(
    texts: Sequence[str], model: str, unit: str, batch: int, own_processes: int = 1
) -> int:
    pieces = texts if unit == "documents" else _paragraphs(texts)
    documents = _pipeline(model).pipe(pieces, batch_size=batch, n_process=own_processes)
    return sum(len(document.ents) for document in documents)


@cache
def _pipeline(model: str):
    import spacy

    return spacy.load(model, exclude=_NOT_NER)


def bert_entities(texts: Sequence[str], folder: Path) -> int:
    """A paragraph at a time, which wastes nothing on padding. Tags are not even joined to spans."""
    runtime, tokenizer = _bert(folder / "vocab.txt")
    first, last = tokenizer.token_to_id("[CLS]"), tokenizer.token_to_id("[SEP]")
    tagged = 0
    for paragraph in _paragraphs(texts):
        pieces = tokenizer.encode(paragraph).ids
        for start in range(0, len(pieces), _BERT_WINDOW):
            ids = np.array([[first, *pieces[start : start + _BERT_WINDOW], last]])
            [scores] = runtime.run(folder / "model.onnx", {"input_ids": ids})
            tagged += np.count_nonzero(scores.argmax(-1))
    return tagged


@cache
def _bert(vocabulary: Path):
    from tokenizers import Tokenizer, models, pre_tokenizers

    pieces = vocabulary.read_text(encoding="utf-8").split("\n")
    tokenizer = Tokenizer(models.WordPiece({piece: n for n, piece in enumerate(pieces)}))
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    return Runtime("cpu", threads=1), tokenizer.compile()


def _paragraphs(texts: Sequence[str]) -> list[str]:
    return [line for text in texts for line in text.splitlines() if line.strip()]
