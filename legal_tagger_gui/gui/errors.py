"""Tell the user of a fault of ours, and log where it happened but no text of a document."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QDialog, QWidget

from legal_tagger_gui.gui.widgets.plain import tell
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.work.worker import JobError


def report_errors(window: QWidget, log: Path) -> None:
    def report(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        entry = describe(error)
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8") as file:
                file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {entry}\n")
        if window.findChild(QDialog, "fault") is None:  # a fault in drawing would repeat for ever
            text = tr(
                "Something went wrong in Legal Tagger. Your files are unchanged. These details "
                "hold no text of any document, and are also in {log}.",
                log=log,
            )
            tell(window, text, entry.splitlines()).setObjectName("fault")

    sys.excepthook = report


def describe(error: BaseException) -> str:
    """An exception's own message is left out, since it may quote a document."""
    if isinstance(error, JobError):
        return str(error)
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"
