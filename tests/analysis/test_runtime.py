import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from legal_tagger_gui.analysis import analyse
from legal_tagger_gui.analysis import runtime as module
from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.tagger import tag
from legal_tagger_gui.bundled import RESOURCES
from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.formats.reading import read

TEXT = "Mr Harold Finch appealed on 4 May 2016."


def entities(runtime):
    return list(tag(TEXT, Language.EN, runtime))


@pytest.fixture
def gpu(monkeypatch):
    """A GPU that computes on the CPU, until it is given a `fault`."""
    real = module.onnxruntime.InferenceSession

    class Session:
        fault = None

        def __init__(self, model, options, providers, provider_options, **rest):
            self.providers = providers
            self.real = real(model, options, providers=["CPUExecutionProvider"], **rest)

        def get_providers(self):
            return self.providers

        def run(self, *arguments):
            if self.fault and self.providers != ["CPUExecutionProvider"]:
                raise RuntimeError(self.fault)
            return self.real.run(*arguments)

    monkeypatch.setattr(module.onnxruntime, "InferenceSession", Session)
    monkeypatch.setattr(
        module.onnxruntime, "get_available_providers", lambda: ["DmlExecutionProvider"]
    )
    monkeypatch.setattr(module.onnxruntime, "get_ep_devices", list)
    return Session


def test_a_gpu_that_fails_midway_hands_over_to_the_cpu_and_says_so(gpu):
    runtime = Runtime("gpu")
    before = entities(runtime)
    assert (runtime.device, len(before)) == ("GPU (DirectML)", 2)
    gpu.fault = "out of memory"
    assert entities(runtime) == before
    assert runtime.device == "CPU (the GPU failed)"
    assert runtime.passed_over == ["GPU (DirectML): out of memory"]


def test_a_gpu_that_never_works_is_an_error_only_if_asked_for(gpu):
    gpu.fault = "no driver"
    assert entities(Runtime("auto")) == entities(Runtime("cpu"))
    with pytest.raises(UserError, match=r"no working GPU.*no driver"):
        entities(Runtime("gpu"))


@pytest.mark.parametrize(
    ("kind", "maker", "choice", "device"),
    [
        ("GPU", 0x10DE, "auto", "GPU (WebGPU)"),
        ("GPU", 0x1002, "auto", "GPU (WebGPU)"),
        ("GPU", 0x1002, "cpu", "CPU"),
        ("GPU", 0x8086, "auto", "CPU"),  # Intel
        ("GPU", 0x8086, "gpu", "GPU (WebGPU)"),
        ("GPU", 0x15AD, "auto", "CPU"),  # a virtual machine's screen
        ("CPU", 0x1002, "auto", "CPU"),  # a software adapter
    ],
)
def test_webgpu_is_chosen_unasked_only_for_a_graphics_card(
    monkeypatch, kind, maker, choice, device
):
    kind = getattr(module.onnxruntime.OrtHardwareDeviceType, kind)
    hardware = SimpleNamespace(type=kind, vendor_id=maker)
    adapter = SimpleNamespace(ep_name="WebGpuExecutionProvider", device=hardware)
    monkeypatch.setattr(module, "_load_webgpu", lambda: "")
    monkeypatch.setattr(module.onnxruntime, "get_available_providers", list)
    monkeypatch.setattr(module.onnxruntime, "get_ep_devices", lambda: [adapter])
    runtime = Runtime(choice)
    assert runtime.device == device
    assert any("WebGPU" in why for why in runtime.absent) == (device == "CPU")


@pytest.mark.parametrize("sample", sorted((RESOURCES / "samples").iterdir()), ids=lambda p: p.name)
def test_a_gpu_finds_what_the_cpu_finds(sample):
    document = read(sample)
    try:
        runtime = Runtime("gpu")
        found = analyse(document, runtime)
    except UserError as error:
        pytest.skip(str(error))
    expected = analyse(document, Runtime("cpu"))
    assert runtime.device.startswith("GPU")
    assert [(e.start, e.end, e.label, e.key) for e in found.entities] == [
        (e.start, e.end, e.label, e.key) for e in expected.entities
    ]
    assert [turn.speakers for turn in found.turns] == [turn.speakers for turn in expected.turns]


def test_telemetry_is_off_before_onnx_runtime_loads():
    script = """
import os, sys
def check(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        print(os.environ.get("ORT_DISABLE_TELEMETRY"))
sys.addaudithook(check)
import legal_tagger_gui.analysis
"""
    plain = {k: v for k, v in os.environ.items() if k not in ("CI", "ORT_DISABLE_TELEMETRY")}
    assert subprocess.check_output([sys.executable, "-c", script], env=plain).strip() == b"1"
