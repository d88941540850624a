"""Write a trained tagger as the two files that the application loads."""

import io
import warnings
from dataclasses import asdict
from pathlib import Path

import numpy as np
import onnx
import torch

from legal_tagger_gui.analysis.tagger.features import COLUMNS
from legal_tagger_gui.analysis.tagger.vocabulary import Vocabulary
from legal_tagger_gui.training.entities.network import Convolution, Tagger
from legal_tagger_gui.training.entities.winograd import Tiled

_LARGE = 4096  # numbers


def export(tagger: Tagger, vocabulary: Vocabulary, path: Path) -> None:
    tagger.compact()
    for name, layer in list(tagger.named_modules()):
        if isinstance(layer, Convolution):
            tagger.set_submodule(name, Tiled(layer))
    buffer = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):  # the tracing exporter needs no more packages
        torch.onnx.export(
            tagger,
            (torch.zeros(64, COLUMNS, dtype=torch.int32),),
            buffer,  # type: ignore[arg-type]
            input_names=["features"],
            output_names=["rows", "scores", "transitions"],
            dynamic_axes={"features": {0: "tokens"}, "rows": {0: "kept"}, "scores": {0: "kept"}},
            opset_version=17,
            do_constant_folding=False,  # else the tiles' weights would be rounded to 16 bits
            dynamo=False,
        )
    model = onnx.load_from_string(buffer.getvalue())
    _halve(model.graph)
    onnx.save(model, path)
    np.savez(path.with_suffix(".npz"), **asdict(vocabulary))


def _halve(graph: onnx.GraphProto) -> None:
    """Store large weights in 16 bits. They are widened on loading: all arithmetic is in 32."""
    for weights in graph.initializer:
        name, values = weights.name, onnx.numpy_helper.to_array(weights)
        if values.dtype == np.float32 and values.size >= _LARGE:
            weights.CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float16), f"{name}.16"))
            widen = onnx.helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT)
            graph.node.insert(0, widen)
