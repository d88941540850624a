# The self-contained application, for all three systems. build_app.py runs this.
# The Windows and macOS branches have never been run.

import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_dynamic_libs, collect_submodules

sys.path.insert(0, SPECPATH)

import notices
import ocr_files

from legal_tagger_gui import __version__
from legal_tagger_gui.formats.kinds import FORMAT_OF_SUFFIX

ROOT = Path(SPECPATH).parent
ICON = str(ROOT / "build" / "legal-tagger.png")
LINUX = sys.platform == "linux"

UNWANTED_MODULES = ["torch", "onnx", "legal_tagger_gui.training", "tkinter", "setuptools"]
UNWANTED_MODULES += ["PySide6.QtNetwork", "ssl", "_uuid"]  # nothing here needs them
UNWANTED_MODULES += ["readline", "dbm"]  # under the GPL
# Qt plug-ins for other machines than a desktop, or that would bring in Qt's network library.
UNWANTED_QT = re.compile(r"(?i)eglfs|linuxfb|vnc|vkkhr|evdev|tuio|qpdf|virtualkey|qt6network")
# What Python itself needs. The desktop's own libraries are left to the package manager: a copy of
# libstdc++ or Fontconfig that is older than the system's breaks its graphics drivers and fonts.
KEPT_SYSTEM_LIBRARIES = ["libbz2*", "libcrypto*", "libexpat*", "libffi*", "liblzma*", "libsqlite3*"]
KEPT_SYSTEM_LIBRARIES += ["libmpdec*"]

analysis = Analysis(
    [str(ROOT / "packaging" / "launcher.py")],
    pathex=[str(ROOT)],
    hiddenimports=collect_submodules("legal_tagger_gui.languages") + collect_submodules("chardet"),
    excludes=UNWANTED_MODULES,
    # python-docx finds its templates from its source files; our cache is keyed by ours.
    module_collection_mode={"docx": "pyz+py", "legal_tagger_gui": "pyz+py"},
    binaries=collect_dynamic_libs("onnxruntime_ep_webgpu") if LINUX else ocr_files.program(),
    datas=[
        (ROOT / "models", "legal_tagger_gui/models"),
        (ROOT / "resources", "legal_tagger_gui/resources"),
        *ocr_files.data(),
    ],
)
if LINUX:
    analysis.exclude_system_libraries(KEPT_SYSTEM_LIBRARIES)
    # A Python that brings such a library needs its own, not the older one that Qt's led to.
    for index, (name, _, kind) in enumerate(analysis.binaries):
        own = Path(sys.base_prefix, "lib", name)
        if own.exists() and any(map(own.match, KEPT_SYSTEM_LIBRARIES)):
            analysis.binaries[index] = name, str(own), kind
    analysis.binaries += ocr_files.linux_program()
for files in (analysis.binaries, analysis.datas):
    files[:] = [f for f in files if not ("PySide6" in f[1] and UNWANTED_QT.search(f[0]))]

sources = [source for _, source, _ in (*analysis.pure, *analysis.binaries, *analysis.datas)]
analysis.datas += notices.collect(sources, ROOT / "build" / "THIRD-PARTY.txt")

modules = PYZ(analysis.pure)


def program(name, console):
    look = {"name": name, "console": console, "icon": None if LINUX else ICON}
    opening = {"argv_emulation": sys.platform == "darwin"}  # the Finder sends files as events
    return EXE(modules, analysis.scripts, exclude_binaries=True, **look, **opening)


# A Windows program has either a console or none, so there the window gets a program of its own.
programs = [program("legal-tagger", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("Legal Tagger", console=False))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="legal-tagger")

if sys.platform == "darwin":
    documents = {
        "CFBundleTypeName": "Document",
        "CFBundleTypeExtensions": [suffix[1:] for suffix in FORMAT_OF_SUFFIX],
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Alternate",
    }
    BUNDLE(
        folder,
        name="Legal Tagger.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="org.legal-tagger.app",
        info_plist={"CFBundleDocumentTypes": [documents]},
    )
