"""Set Legal Tagger up in .venv on a machine that has only Python, then run it or its tests.

    python3 packaging/bootstrap.py run [ARGUMENT...]    as `legal-tagger ARGUMENT...`
    python3 packaging/bootstrap.py test [ARGUMENT...]   as `pytest ARGUMENT...`
    python3 packaging/bootstrap.py setup [EXTRA...]     only install, with extras such as `train`

What is already there is left alone, so a later start is quick and needs no network.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this file is the one that an old Python may meet)
    sys.exit("Setting up Legal Tagger needs Python 3.11 or later.")

import tomllib

from system_packages import install_system_packages

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
INTERPRETER = "Scripts/python.exe" if os.name == "nt" else "bin/python"
PYTHON = ENVIRONMENT / INTERPRETER
VERSION = (ROOT / ".python-version").read_text().strip()  # the newest with an ONNX Runtime build
INSTALLED = ENVIRONMENT / "installed.txt"

# They overwrite each other's files, so only one may ever be installed.
RUNTIME_BUILDS = ("onnxruntime", "onnxruntime-gpu", "onnxruntime-directml")


def runtime_build() -> str:
    """The plain build has Core ML on a Mac; DirectML serves any maker's GPU on Windows."""
    if sys.platform == "win32":
        return "onnxruntime-directml"
    nvidia = shutil.which("nvidia-smi")
    if nvidia and subprocess.run([nvidia, "-L"], capture_output=True).stdout.startswith(b"GPU"):
        return "onnxruntime-gpu[cuda,cudnn]"
    return "onnxruntime"


def requirements(extras: Sequence[str], build: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    optional = [name for extra in extras for name in project["optional-dependencies"][extra]]
    needed = [name.replace("onnxruntime>", f"{build}>") for name in project["dependencies"]]
    return needed + optional


def set_up(extras: Sequence[str]) -> None:
    install_system_packages()
    build = runtime_build()
    wanted = requirements(extras, build)
    installed = set(INSTALLED.read_text().splitlines()) if INSTALLED.exists() else set()
    if installed >= {*wanted, str(ROOT), VERSION}:
        return
    print("Setting up Legal Tagger. This takes a few minutes, once.", file=sys.stderr)
    if VERSION not in installed:
        _create_environment()
        installed = set()
    elif build not in installed:
        _pip("uninstall", "--yes", *RUNTIME_BUILDS)
        installed = {name for name in installed if not name.startswith("onnxruntime")}
    _pip("install", *wanted)
    _pip("install", "--no-deps", "--editable", ROOT)
    INSTALLED.write_text("\n".join(sorted({*installed, *wanted, build, str(ROOT), VERSION})))


def _create_environment() -> None:
    if sys.version.startswith(f"{VERSION}."):
        _call(sys.executable, "-m", "venv", "--clear", ENVIRONMENT)
        return
    with tempfile.TemporaryDirectory() as folder:  # uv finds that Python, or downloads it
        helper = Path(folder, INTERPRETER)
        _call(sys.executable, "-m", "venv", folder)
        _call(helper, "-m", "pip", "--disable-pip-version-check", "--quiet", "install", "uv")
        _call(helper, "-m", "uv", "venv", "--clear", "--python", VERSION, ENVIRONMENT)
    _call(PYTHON, "-m", "ensurepip")


def _pip(*arguments: str | Path) -> None:
    _call(PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet", *arguments)


def _call(*command: str | Path) -> None:
    if subprocess.call(command, stdout=sys.stderr):  # standard output may be wanted for JSON
        sys.exit(f"Set-up stopped, because this failed: {' '.join(map(str, command))}")


def main(arguments: list[str]) -> int:
    command, *rest = arguments or [""]
    if command == "run":
        set_up([])
        return subprocess.call([PYTHON, "-m", "legal_tagger_gui", *rest])
    if command == "test":
        set_up(["dev"])
        return subprocess.call([PYTHON, "-m", "pytest", *rest], cwd=ROOT)
    if command == "setup":
        set_up(rest)
        return 0
    sys.exit(__doc__)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
