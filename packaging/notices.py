"""Gather the licence of everything that goes into the application."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

_HERE = Path(__file__).parent
# These wheels come without a licence file.
_SUPPLIED = {
    "firecrawl-anydoc": _HERE / "licences" / "anydoc.txt",
    "PySide6_Essentials": _HERE / "licences" / "qt.txt",
    "shiboken6": _HERE / "licences" / "qt.txt",
}
_LICENCE = re.compile(r"(?i)licen[cs]e|copying|notice")


def collect(sources: Iterable[str], notices: Path) -> list[tuple[str, str, str]]:
    """Write the notices for these files. Returns them and each package's metadata, as data."""
    bundled = {Path(source) for source in sources if source}
    packages = {
        package.name: package
        for package in distributions()
        if package.name != "legal-tagger" and not bundled.isdisjoint(_files(package))
    }
    sections = [
        _section(f"Python {sys.version.split()[0]}", _python_licences()),
        *(_section(f"{n} {p.version}", _licences(p)) for n, p in sorted(packages.items())),
        *_debian_sections(bundled),
    ]
    notices.write_text("".join(sections), encoding="utf-8")
    metadata = [
        (f"{path.parent.name}/{path.name}", str(path), "DATA")  # `doctor` reads versions there
        for package in packages.values()
        for path in _files(package)
        if path.name == "METADATA"
    ]
    return [(notices.name, str(notices), "DATA"), *metadata]


def _files(package: Distribution) -> list[Path]:
    return [Path(file.locate()) for file in package.files or ()]


def _licences(package: Distribution) -> list[Path]:
    own = [
        Path(file.locate())
        for file in package.files or ()
        if _LICENCE.search(str(file)) and file.suffix not in (".py", ".pyc", ".html")
    ]
    if not own and package.name not in _SUPPLIED:
        raise SystemExit(f"{package.name} has no licence file: supply one in {__file__}.")
    return own or [_SUPPLIED[package.name]]


def _python_licences() -> list[Path]:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return [Path(folder, "LICENSE.txt"), _HERE / "licences" / "python.txt"]


def _debian_sections(bundled: Iterable[Path]) -> Iterator[str]:
    """Tesseract and the system's libraries. The version leads to the source at the distribution."""
    if not shutil.which("dpkg-query"):
        yield _section("Tesseract, under the Apache License 2.0", [_HERE.parent / "LICENSE"])
        return
    system = {path.resolve() for path in bundled if path.parts[1:2] in (("usr",), ("lib",))}
    # dpkg may know a file of /usr/lib by its older name in /lib.
    owners = _dpkg_query("--search", *(f"*{str(path).removeprefix('/usr')}" for path in system))
    for name in sorted({line.split(":")[0] for line in owners.splitlines()}):
        title = _dpkg_query("--show", "--showformat=${Package} ${Version}\n", name).split("\n")[0]
        yield _section(title, [Path("/usr/share/doc", name, "copyright")])


def _dpkg_query(*arguments: str) -> str:
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True).stdout


def _section(title: str, licences: Iterable[Path]) -> str:
    texts = (path.read_text(encoding="utf-8", errors="replace") for path in licences)
    return "\n".join([f"{'=' * 79}\n{title}\n{'=' * 79}", *dict.fromkeys(texts), "\n"])
