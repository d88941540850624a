"""Install what pip cannot: Qt's system libraries, a Chinese font, Tesseract and a compiler."""

import ctypes
import os
import shutil
import subprocess
import sys
import sysconfig
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Need(NamedTuple):
    """A library, program, header, or language of fonts or OCR, with each manager's packages."""

    name: str
    apt: str
    dnf: str
    pacman: str


NEEDS = (
    Need("libEGL.so.1", "libegl1", "libglvnd-egl", "libglvnd"),
    Need("libGL.so.1", "libgl1", "libglvnd-glx", "libglvnd"),
    Need("libglib-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
    Need("libdbus-1.so.3", "libdbus-1-3", "dbus-libs", "dbus"),
    Need("libfontconfig.so.1", "libfontconfig1", "fontconfig", "fontconfig"),
    Need("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    Need("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    Need("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    Need("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    Need("libxcb-shape.so.0", "libxcb-shape0", "libxcb", "libxcb"),
    Need("libvulkan.so.1", "libvulkan1", "vulkan-loader", "vulkan-icd-loader"),
    # pycld2 has no wheel for our Python, so pip compiles it.
    Need("program:g++", "g++", "gcc-c++", "gcc"),
    Need("header:Python.h", "python3-dev", "python3-devel", "python"),
    Need("font:en", "fontconfig fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu"),
    Need("font:zh-cn", "fonts-noto-cjk", "google-noto-sans-cjk-fonts", "noto-fonts-cjk"),
    Need("ocr:eng", "tesseract-ocr", "tesseract tesseract-osd", "tesseract tesseract-data-eng"),
    Need("ocr:tur", "tesseract-ocr-tur", "tesseract-langpack-tur", "tesseract-data-tur"),
    Need("ocr:ita", "tesseract-ocr-ita", "tesseract-langpack-ita", "tesseract-data-ita"),
    Need(
        "ocr:chi_sim",
        "tesseract-ocr-chi-sim",
        "tesseract-langpack-chi_sim",
        "tesseract-data-chi_sim",
    ),
)
_ON_A_MAC = ["brew", "install", "tesseract", "tesseract-lang"]
_INSTALL = {
    "apt": [["apt-get", "update", "-qq"], ["apt-get", "install", "-yq", "--no-install-recommends"]],
    "dnf": [["dnf", "install", "-y"]],
    "pacman": [["pacman", "-S", "--needed", "--noconfirm"]],
}


def install_system_packages() -> None:
    """A failure is only reported: the command line needs only the compiler."""
    if sys.platform == "darwin" and shutil.which("brew") and not _is_present("ocr:tur"):
        subprocess.call(_ON_A_MAC, stdout=sys.stderr)
    missing = [need for need in NEEDS if sys.platform == "linux" and not _is_present(need.name)]
    if not missing:
        return
    manager = next((name for name in _INSTALL if shutil.which(_INSTALL[name][0][0])), "")
    packages = [name for need in missing for name in getattr(need, manager or "apt").split()]
    if not manager or not _install(manager, packages):
        print(f"Please install these, or their like: {' '.join(packages)}", file=sys.stderr)


def _is_present(name: str) -> bool:
    kind, _, which = name.partition(":")
    try:
        if kind == "program":
            return bool(shutil.which(which))
        if kind == "header":
            return Path(sysconfig.get_path("include"), which).exists()
        if kind == "font":
            return bool(_output("fc-list", f":lang={which}"))
        if kind == "ocr":
            return which in _output("tesseract", "--list-langs")
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


@cache
def _output(*command: str) -> list[str]:
    return subprocess.run(command, capture_output=True, text=True, errors="replace").stdout.split()


def _install(manager: str, packages: list[str]) -> bool:
    print(f"Installing system packages: {' '.join(packages)}", file=sys.stderr)
    as_root = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
    *before, install = _INSTALL[manager]
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    statuses = [
        subprocess.call([*as_root, *command], stdout=sys.stderr, env=environment)
        for command in [*before, install + packages]
    ]
    return statuses[-1] == 0
