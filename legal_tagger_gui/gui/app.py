"""Start the application: a window, and the features that fill it."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from legal_tagger_gui.formats.wording import LANGUAGE_VARIABLE
from legal_tagger_gui.gui.errors import report_errors
from legal_tagger_gui.gui.features import (
    appearance,
    authorities,
    bundle,
    checks,
    citations,
    copying,
    corrections_file,
    entities,
    export,
    files,
    find,
    folder_export,
    folders,
    forgetting,
    grouping,
    help,
    identity,
    labelling,
    library,
    notes,
    outline,
    overview,
    previews,
    printing,
    related,
    review,
    session,
    speaker_fixes,
    speakers,
    statements,
    status,
    tabs,
    terms,
    undoing,
    watching,
    welcome,
    zoom,
)
from legal_tagger_gui.gui.services import Services
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.library import default_path

# Their order is that of the menus, the tool bar and the panels.
_FEATURES = (
    files, folders, citations, previews, undoing, copying, zoom, find, entities, speakers, overview,
    outline, labelling, grouping, notes, speaker_fixes, review, checks, terms, corrections_file,
    related, library, identity, forgetting, export, statements, authorities, bundle, folder_export,
    printing, tabs, appearance, status, help, welcome, watching, session,
)  # fmt: skip


def run(paths: list[Path]) -> int:
    application = QApplication(sys.argv[:1])
    application.setApplicationName("legal-tagger")
    application.setDesktopFileName("legal-tagger")
    application.setStyle("Fusion")
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The window must not wait long for a thread that unpacks a result, nor for the collector.
    sys.setswitchinterval(0.0005)
    gc.freeze()
    window = open_window(default_path(), paths)
    # For the workers that export: none starts before the event loop does.
    os.environ[LANGUAGE_VARIABLE] = QLocale().name()[:2]
    report_errors(window, window.services.folder / "errors.log")
    return application.exec()


def open_window(library_path: Path, paths: Sequence[Path] = ()) -> Window:
    services = Services(library_path)
    appearance.prepare(services.settings)
    window = Window(services)
    for feature in _FEATURES:
        feature.install(window)
    files.open_paths(window, paths)
    window.changed.emit()
    window.show()
    return window
