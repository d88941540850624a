"""Wrap the frozen application as a package for Debian, Ubuntu and their relatives."""

import platform
import shutil
import subprocess
import tempfile
from pathlib import Path

from system_packages import NEEDS

from legal_tagger_gui import __version__
from legal_tagger_gui.bundled import RESOURCES

_LINUX = Path(__file__).with_name("linux")
_DESKTOP_FILES = {
    _LINUX / "legal-tagger.desktop": "usr/share/applications",
    _LINUX / "legal-tagger.xml": "usr/share/mime/packages",
    RESOURCES / "icons" / "legal-tagger.svg": "usr/share/icons/hicolor/scalable/apps",
    _LINUX.parents[1] / "LICENSE": "usr/share/doc/legal-tagger",
}
_LINKS = {
    "usr/bin/legal-tagger": "/opt/legal-tagger/legal-tagger",
    "usr/share/doc/legal-tagger/THIRD-PARTY.txt": "/opt/legal-tagger/_internal/THIRD-PARTY.txt",
}


def package(application: Path) -> None:
    """The package is left beside the application's folder."""
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary, "root")
        shutil.copytree(application, root / "opt" / "legal-tagger", symlinks=True)
        for file, folder in _DESKTOP_FILES.items():
            shutil.copyfile(file, _with_parents(root / folder / file.name))
        for link, target in _LINKS.items():
            _with_parents(root / link).symlink_to(target)
        size = sum(path.lstat().st_size for path in root.rglob("*"))
        _with_parents(root / "DEBIAN" / "control").write_text(_control(size), encoding="utf-8")
        subprocess.check_call(["chmod", "-R", "u+w,go-w,a+rX", root])  # whatever the umask was
        build = ["dpkg-deb", "--root-owner-group", "-z3", "--build"]
        subprocess.check_call([*build, root, application.parent])


def _control(size: int) -> str:
    libraries = [need.apt for need in NEEDS if ":" not in need.name]
    fonts = [name for need in NEEDS if need.name.startswith("font:") for name in need.apt.split()]
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    return f"""\
Package: legal-tagger
Version: {__version__}
Architecture: {architecture}
Maintainer: Legal Tagger contributors
Section: text
Priority: optional
Installed-Size: {size // 1024}
Depends: libc6 (>= {platform.libc_ver()[1]}), libstdc++6, libjbig0, {", ".join(libraries)}
Recommends: libcups2, libwayland-cursor0, libwayland-egl1, {", ".join(fonts)}
Description: offline reader for judgments, hearing records and administrative acts
 Highlights names, courts, legislation and citations in Turkish, Italian,
 Chinese and English, and exports them as DOCX and PDF.
"""


def _with_parents(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
