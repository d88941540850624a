import numpy as np
import pytest

torch = pytest.importorskip("torch", reason="needs the train extra")

from legal_tagger_gui.analysis.runtime import Runtime  # noqa: E402
from legal_tagger_gui.training.speakers.casts import Names  # noqa: E402
from legal_tagger_gui.training.speakers.examples import batch_of, examples_of  # noqa: E402
from legal_tagger_gui.training.speakers.generate import generate_records  # noqa: E402
from legal_tagger_gui.training.speakers.network import Ensemble, Linker, Parts, export  # noqa: E402

NAMES = Names(
    people=[surname + given for surname in "沈顾陶程林韩许周" for given in "川晴秋夏舒岳清微"],
    bodies=[f"南京{one}{two}贸易有限公司" for one in "青松云海" for two in "禾涛帆"],
)


@pytest.fixture(scope="module")
def examples():
    return examples_of(generate_records(NAMES, 6, seed=0))


def linker(example, parts):
    torch.manual_seed(0)
    model = Linker(example.graph, parts).eval()
    torch.nn.init.normal_(model.biaffine, std=0.1)  # it starts at zero, which would hide it
    return model


def run(model, graph):
    with torch.no_grad():
        return model(*map(torch.from_numpy, graph.values())).numpy()


@pytest.mark.parametrize("parts", [Parts(), Parts(graph=False), Parts(biaffine=False)])
def test_onnx_gives_what_torch_gives_on_records_of_any_size(examples, tmp_path, parts):
    model, path = Ensemble([linker(examples[0], parts)]), tmp_path / "model.onnx"
    export(model, examples[0].graph, path)
    runtime = Runtime("cpu", threads=1)
    assert len({example.links.shape for example in examples}) > 1
    for example in examples:
        graph = batch_of([example]).graph
        np.testing.assert_allclose(runtime.run(path, graph)[0], run(model, graph), atol=1e-5)


def test_padding_changes_no_score(examples):
    model = linker(examples[0], Parts())
    for padded, example in zip(run(model, batch_of(examples).graph), examples, strict=True):
        alone = run(model, batch_of([example]).graph)[0]
        np.testing.assert_allclose(padded[tuple(map(slice, alone.shape))], alone, atol=1e-4)
