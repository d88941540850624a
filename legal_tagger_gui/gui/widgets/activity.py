"""The progress of one piece of work, in the status bar."""

import threading

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QSizePolicy, QStatusBar, QWidget

from legal_tagger_gui.document.progress import Progress
from legal_tagger_gui.gui.naming import progress_text
from legal_tagger_gui.gui.widgets.plain import icon_button, label, named
from legal_tagger_gui.gui.words import tr


class Activity(QWidget):
    stopping = Signal()

    def __init__(self, status_bar: QStatusBar, step: str, can_cancel: bool = False) -> None:
        super().__init__()
        self.cancelled = threading.Event()  # for the work to look at, from any thread
        self.step = step
        self.text = label()
        self._bar = named(QProgressBar(textVisible=False), tr("Progress"))
        self._bar.setFixedWidth(110)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 8, 0)
        row.addWidget(self.text)
        row.addWidget(self._bar)
        if can_cancel:
            row.addWidget(icon_button("close", tr("Cancel"), self.cancel))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self.destroyed.connect(self.cancelled.set)
        status_bar.insertPermanentWidget(1, self)  # after the name of the selection
        self.report(Progress(step, 0, 0))

    def report(self, progress: Progress) -> None:
        if not self.cancelled.is_set():
            self.text.setText(progress_text(progress))
            self._bar.setRange(0, progress.total)
            self._bar.setValue(progress.done)

    def cancel(self) -> None:
        self.cancelled.set()
        self.text.setText(tr("Stopping…"))
        self.stopping.emit()

    def finish(self) -> None:
        self.hide()
        self.deleteLater()
