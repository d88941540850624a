"""Run the Tesseract program. Pictures go through a pipe, so no page is ever written to disk."""

import os
import re
import shutil
import subprocess
import sys
from functools import cache

import numpy as np
from numpy.typing import NDArray

from legal_tagger_gui.document.labels import Language

type Grey = NDArray[np.uint8]  # 0 is black; the top row comes first

_DATA = {Language.TR: "tur", Language.IT: "ita", Language.ZH: "chi_sim", Language.EN: "eng"}
# An application started from its icon does not get the PATH of a terminal.
_USUAL_FOLDERS = ("/opt/homebrew/bin", "/usr/local/bin", r"C:\Program Files\Tesseract-OCR")
_REMEDY = {
    "darwin": "brew install tesseract tesseract-lang",
    "win32": "run its installer, and tick Turkish, Italian and Chinese (Simplified)",
}.get(sys.platform, "sudo apt install tesseract-ocr tesseract-ocr-{tur,ita,chi-sim}")
_SECONDS_A_PAGE = 90


class OcrError(Exception):
    """The message gives the cause and the remedy, in whole sentences."""


def status() -> str:
    """One line on the engine and its languages, or on how to get them."""
    try:
        version = _run("--version").split()[1]
        require(*Language)
    except OcrError as error:
        return str(error)
    return f"Tesseract {version}: {', '.join(language.plain_name for language in Language)}"


def has(language: Language) -> bool:
    return _DATA[language] in _installed()


def require(*languages: Language) -> None:
    if missing := " or ".join(each.plain_name for each in languages if not has(each)):
        raise OcrError(f"Tesseract has no data for {missing}. To add it: {_REMEDY}")


def hocr(picture: Grey, language: Language) -> str:
    """The words and their places, in the hOCR format."""
    require(language)
    return _run("-l", _DATA[language], "-c", "tessedit_create_hocr=1", picture=picture)


def quarter_turns(picture: Grey) -> int:
    """How often to turn a picture anticlockwise for its text to stand upright; 0 if unknown."""
    try:
        answer = _run("--psm", "0", picture=picture)
    except OcrError:  # it gives up on a page with few letters
        return 0
    angle = re.search(r"Orientation in degrees: (\d+)", answer)
    return int(angle[1]) // 90 if angle else 0


@cache
def _installed() -> list[str]:
    return _run("--list-langs").split()


def _program() -> str:
    folders = os.pathsep.join((*os.get_exec_path(), *_USUAL_FOLDERS))
    if found := shutil.which("tesseract", path=folders):
        return found
    raise OcrError(f"Text in pictures is read by Tesseract, which is missing. To add it: {_REMEDY}")


def _run(*arguments: str, picture: Grey | None = None) -> str:
    content = b""
    if picture is not None:
        height, width = picture.shape
        content = f"P5 {width} {height} 255\n".encode() + picture.tobytes()
        arguments = ("stdin", "stdout", "--dpi", "300", *arguments)
    try:
        done = subprocess.run(
            (_program(), *arguments),
            input=content,
            capture_output=True,
            check=True,
            timeout=_SECONDS_A_PAGE,
            # A page to each core is faster than Tesseract's own threads.
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except (OSError, subprocess.SubprocessError) as error:
        raise OcrError("Tesseract failed or took too long. Try a cleaner scan.") from error
    return done.stdout.decode("utf-8", "replace")
