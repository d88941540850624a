"""Build the self-contained application for this system, and its installer, in dist/.

Run it with a Python that has the project and its extra `app`. Only the Linux branch has been run.
"""

import subprocess
import sys
from pathlib import Path

import debian
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from legal_tagger_gui import __version__

ROOT = Path(__file__).resolve().parents[1]
BUILD, DIST = ROOT / "build", ROOT / "dist"


def draw_icon() -> None:
    """Windows and macOS want pixels, which PyInstaller turns into their own formats."""
    BUILD.mkdir(exist_ok=True)
    drawing = QImageReader(str(ROOT / "resources" / "icons" / "legal-tagger.svg"))
    drawing.setScaledSize(QSize(512, 512))
    drawing.read().save(str(BUILD / "legal-tagger.png"))


def run(*command: str | Path) -> None:
    subprocess.check_call(command, cwd=ROOT)


def main() -> None:
    draw_icon()
    run(sys.executable, "-m", "PyInstaller", "--noconfirm", "packaging/legal-tagger.spec")
    if sys.platform == "win32":
        run("iscc", f"/DVersion={__version__}", ROOT / "packaging/windows/legal-tagger.iss")
    elif sys.platform == "darwin":
        image = DIST / f"legal-tagger-{__version__}.dmg"
        run("hdiutil", "create", "-ov", "-srcfolder", DIST / "Legal Tagger.app", image)
    else:
        debian.package(DIST / "legal-tagger")


if __name__ == "__main__":
    main()
