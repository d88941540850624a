"""Install what pip cannot: Qt's system libraries and fonts for Chinese."""

import ctypes
import os
import shutil
import subprocess
import sys
from typing import NamedTuple


class Need(NamedTuple):
    """A library or a program, and the package that holds it for each package manager."""

    file: str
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
)
_INSTALL = {
    "apt": [["apt-get", "update", "-qq"], ["apt-get", "install", "-yq", "--no-install-recommends"]],
    "dnf": [["dnf", "install", "-y"]],
    "pacman": [["pacman", "-S", "--needed", "--noconfirm"]],
}


def install_system_packages() -> None:
    """A failure is only reported: the command line works without these."""
    missing = [need for need in NEEDS if sys.platform == "linux" and not _is_present(need.file)]
    if not missing:
        return
    manager = next((name for name in _INSTALL if shutil.which(_INSTALL[name][0][0])), None)
    if manager is None or not _install(manager, [getattr(need, manager) for need in missing]):
        files = ", ".join(need.file for need in missing)
        print(f"Could not install the system packages that hold: {files}", file=sys.stderr)


def _is_present(file: str) -> bool:
    if ".so" not in file:
        return shutil.which(file) is not None
    try:
        ctypes.CDLL(file)
    except OSError:
        return False
    return True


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
