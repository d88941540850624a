"""The parts of this computer's Tesseract that the application carries, in its folder `ocr`."""

import re
import shutil
import subprocess
from pathlib import Path

_LANGUAGES = ("eng", "tur", "ita", "chi_sim", "osd")
# The C library, and libjbig, which Debian's libtiff needs and which is under the GPL.
_LEFT_TO_THE_SYSTEM = re.compile(r"lib(c|m|dl|rt|pthread|resolv|jbig)\.so")


def program() -> list[tuple[str, str]]:
    """On Windows and macOS, PyInstaller finds the libraries that it needs."""
    return [(_tesseract(), "ocr")]


def linux_program() -> list[tuple[str, str, str]]:
    """Its libraries lie apart, behind a script, so that no other process ever loads them."""
    needed = re.findall(r"(\S+) => (/\S+)", _output("ldd", _tesseract()))
    files = {f"lib/{name}": path for name, path in needed if not _LEFT_TO_THE_SYSTEM.match(name)}
    files["lib/tesseract"] = _tesseract()
    files["tesseract"] = str(Path(__file__).with_name("linux") / "tesseract")
    return [(f"ocr/{name}", path, "BINARY") for name, path in files.items()]


def data() -> list[tuple[Path, str]]:
    """Tesseract names the folder of its data, in quotes, as it lists its languages."""
    folder = Path(_output(_tesseract(), "--list-langs").split('"')[1])
    return [(folder / f"{language}.traineddata", "ocr/tessdata") for language in _LANGUAGES]


def _tesseract() -> str:
    if found := shutil.which("tesseract"):
        return found
    raise SystemExit("Tesseract 5 must be on the PATH, with Turkish, Italian and Chinese.")


def _output(*command: str) -> str:
    return subprocess.check_output(command, text=True)
