"""Run the ONNX models on the best device that really works."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from numpy.typing import NDArray

from legal_tagger_gui.document.errors import UserError

# ONNX Runtime reads this once, at import, and sends telemetry without it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

DeviceChoice = Literal["auto", "cpu", "gpu"]

_CPU = "CPUExecutionProvider"
_GPUS = {
    "CUDAExecutionProvider": "GPU (CUDA)",
    "MIGraphXExecutionProvider": "GPU (MIGraphX)",
    "DmlExecutionProvider": "GPU (DirectML)",
    "CoreMLExecutionProvider": "GPU (Core ML)",
}
_FATAL_ONLY = 4


class Runtime:
    """The sessions of one process.

    A provider that is listed may still fail to load, or fail at any run, so each is trusted only
    for as long as it works: then the next takes over, and the CPU comes last.
    """

    def __init__(self, choice: DeviceChoice = "auto", threads: int = 0) -> None:
        onnxruntime.disable_telemetry_events()
        onnxruntime.set_default_logger_severity(_FATAL_ONLY)
        installed = onnxruntime.get_available_providers()
        self._gpus = [] if choice == "cpu" else [name for name in _GPUS if name in installed]
        self._threads = threads
        self._needs_gpu = choice == "gpu"
        self._sessions: dict[Path, onnxruntime.InferenceSession] = {}
        self.passed_over: list[str] = []  # each GPU that failed, with its error
        self.absent = [
            f"{title}: not in this ONNX Runtime build"
            for name, title in _GPUS.items()
            if name not in installed
        ]
        self.version: str = onnxruntime.__version__
        if "CUDAExecutionProvider" in self._gpus:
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
                self.passed_over.append(f"{_GPUS[self._gpus.pop(0)]}: {error}")
                self._sessions.clear()
            else:
                self._needs_gpu = False  # there is one; a later failure carries on with the CPU
                return outputs
        self._check_choice()
        return self._run_on(_CPU, model, inputs)

    def _check_choice(self) -> None:
        if self._needs_gpu and not self._gpus:
            cause = "; ".join(self.passed_over) or "this ONNX Runtime build has no GPU provider"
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
        session = onnxruntime.InferenceSession(
            model, options, providers=[provider], enable_fallback=False
        )
        if session.get_providers()[0] != provider:
            raise RuntimeError("its libraries did not load")
        return session
