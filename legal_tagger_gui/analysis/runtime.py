"""Run the ONNX models on the best device that really works."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal

from numpy.typing import NDArray

from legal_tagger_gui.document.errors import UserError

# ONNX Runtime reads this once, at import, and sends telemetry without it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

type DeviceChoice = Literal["auto", "cpu", "gpu"]

_CPU = "CPUExecutionProvider"
_CUDA = "CUDAExecutionProvider"
_WEBGPU = "WebGpuExecutionProvider"
_GPUS = {
    _CUDA: "GPU (CUDA)",
    "MIGraphXExecutionProvider": "GPU (MIGraphX)",
    "DmlExecutionProvider": "GPU (DirectML)",
    "CoreMLExecutionProvider": "GPU (Core ML)",
    _WEBGPU: "GPU (WebGPU)",
}
# NVIDIA and AMD. Any other adapter is likely to be built into the processor, or to be virtual.
_CARD_MAKERS = (0x10DE, 0x1002)
_FATAL_ONLY = 4
_MOST_WORDS = 12


class Runtime:
    """The sessions of one process.

    A provider that is listed may still fail to load, or fail at any run, so each is trusted only
    for as long as it works: then the next takes over, and the CPU comes last.
    """

    def __init__(self, choice: DeviceChoice = "auto", threads: int = 0) -> None:
        onnxruntime.disable_telemetry_events()
        onnxruntime.set_default_logger_severity(_FATAL_ONLY)
        lacking = {name: _why_not(name, choice) for name in _GPUS}
        self._gpus = [name for name, why in lacking.items() if not why]
        self._choice = choice
        self._threads = threads
        self._needs_gpu = choice == "gpu"
        self._sessions: dict[Path, onnxruntime.InferenceSession] = {}
        self.passed_over: list[str] = []  # each GPU that failed, with its error
        self.absent = [f"{_GPUS[name]}: {why}" for name, why in lacking.items() if why]
        self.version: str = onnxruntime.__version__
        if _CUDA in self._gpus:
            onnxruntime.preload_dlls()  # finds the CUDA libraries that pip installed
        self._check_choice()

    @property
    def device(self) -> str:
        """The device that the last run used."""
        if self._gpus:
            return _GPUS[self._gpus[0]]
        return "CPU (the GPU failed)" if self.passed_over else "CPU"

    def run(self, model: Path, inputs: Mapping[str, NDArray[Any]]) -> list[NDArray[Any]]:
        while self._gpus:
            try:
                outputs = self._run_on(self._gpus[0], model, inputs)
            except Exception as error:  # the providers' errors share no narrower base
                self.passed_over.append(f"{_GPUS[self._gpus.pop(0)]}: {_cause(error)}")
                self._sessions.clear()
            else:
                self._needs_gpu = False  # there is one; a later failure carries on with the CPU
                return outputs
        self._check_choice()
        return self._run_on(_CPU, model, inputs)

    def _check_choice(self) -> None:
        if self._needs_gpu and not self._gpus:
            cause = "; ".join(self.passed_over) or "`legal-tagger doctor` says why"
            raise UserError(f"no working GPU was found ({cause}); use --device auto or cpu")

    def _run_on(
        self, provider: str, model: Path, inputs: Mapping[str, NDArray[Any]]
    ) -> list[NDArray[Any]]:
        if model not in self._sessions:
            self._sessions[model] = self._open(provider, model)
        return list(self._sessions[model].run(None, dict(inputs)))

    def _open(self, provider: str, model: Path) -> onnxruntime.InferenceSession:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self._threads
        options.log_severity_level = _FATAL_ONLY
        options.enable_mem_pattern = False  # shapes vary, and DirectML does not support it
        # Spinning threads would keep a laptop's fan running while its user reads.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # ONNX Runtime's own fallback prints to standard output and hides the device in use.
        open_session = partial(onnxruntime.InferenceSession, model, options, enable_fallback=False)
        if provider == _WEBGPU:
            _add_webgpu(options, _adapters(self._choice)[0])
            with _without_standard_error():  # where the plug-in remarks on the driver
                session = open_session()
        else:
            # TF32 rounds to ten bits, so CUDA would now and then find other entities than the CPU.
            settings = {"use_tf32": "0"} if provider == _CUDA else {}
            session = open_session(providers=[provider], provider_options=[settings])
        if session.get_providers()[0] != provider:
            raise RuntimeError("its libraries did not load")
        return session


def _cause(error: Exception) -> str:
    """ONNX Runtime names the cause last, after whole lines of C++ signatures."""
    words = str(error).split()
    return "… " * (len(words) > _MOST_WORDS) + " ".join(words[-_MOST_WORDS:])


def _why_not(provider: str, choice: DeviceChoice) -> str:
    """Why a provider is not even tried; empty if it is."""
    if choice == "cpu":
        return "the CPU was asked for"
    if provider != _WEBGPU:
        installed = provider in onnxruntime.get_available_providers()
        return "" if installed else "not in this ONNX Runtime build"
    if fault := _load_webgpu():
        return fault
    if _adapters(choice):
        return ""
    return "not an NVIDIA or AMD card; `--device gpu` uses it" if _adapters("gpu") else "no GPU"


@cache
def _load_webgpu() -> str:
    """Empty, or why the plug-in cannot be loaded."""
    try:
        from onnxruntime_ep_webgpu import get_library_path

        onnxruntime.register_execution_provider_library("webgpu", get_library_path())
    except Exception as error:  # a missing package, or any of ONNX Runtime's errors
        return f"its plug-in did not load ({_cause(error)})"
    return ""


def _adapters(choice: DeviceChoice) -> list[onnxruntime.OrtEpDevice]:
    offered = [each for each in onnxruntime.get_ep_devices() if each.ep_name == _WEBGPU]
    cards = [each for each in offered if _is_gpu(each) and each.device.vendor_id in _CARD_MAKERS]
    return offered if choice == "gpu" else cards


def _is_gpu(adapter: onnxruntime.OrtEpDevice) -> bool:
    return bool(adapter.device.type == onnxruntime.OrtHardwareDeviceType.GPU)


def _add_webgpu(options: onnxruntime.SessionOptions, adapter: onnxruntime.OrtEpDevice) -> None:
    if _is_gpu(adapter):  # were its driver missing, Vulkan would offer a software one instead
        os.environ["VK_LOADER_DRIVERS_DISABLE"] = "*lvp*,*swiftshader*"
    options.add_provider_for_devices([adapter], {"powerPreference": "high-performance"})


@contextmanager
def _without_standard_error() -> Iterator[None]:
    with open(os.dup(2), "wb") as kept, Path(os.devnull).open("wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept.fileno(), 2)
