"""`legal-tagger doctor`."""

import platform
from argparse import Namespace
from importlib.metadata import PackageNotFoundError, version

from legal_tagger_gui import __version__
from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.tagger import tag
from legal_tagger_gui.bundled import MODELS
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.formats.ocr import tesseract
from legal_tagger_gui.library import default_path

_PACKAGES = ("PySide6-Essentials", "numpy", "pypdfium2", "pikepdf", "python-docx")


def run(arguments: Namespace) -> int:
    runtime = Runtime()
    for language in Language:  # only a run proves that a model and a device work
        list(tag("1", language, runtime))
    models = sorted(MODELS.glob("*.onnx"))
    lines = [
        ("Legal Tagger", __version__),
        ("Python", f"{platform.python_version()} on {platform.platform()}"),
        ("ONNX Runtime", runtime.version),
        *((package, _version(package)) for package in _PACKAGES),
        *(("Model", f"{model.name}, {model.stat().st_size / 1e6:.1f} MB") for model in models),
        ("OCR", tesseract.status()),
        ("Library", str(default_path())),
        ("Device", runtime.device),
        *(("Passed over", why) for why in [*runtime.passed_over, *runtime.absent]),
    ]
    for name, value in lines:
        print(f"{name:20}{value}")
    return 0


def _version(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:
        return "not installed"
