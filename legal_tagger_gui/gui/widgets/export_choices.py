"""The dialog that asks how to export, for one document or for a folder."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QHBoxLayout, QLayout, QWidget

from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions
from legal_tagger_gui.gui.widgets.plain import button, dialog_column, label, named
from legal_tagger_gui.gui.words import tr, translated

_WIDTH = 480


class ExportChoices(QDialog):
    changed = Signal()  # the format, or the choice of a clean copy

    def __init__(self, parent: QWidget, title: str, labels: frozenset[Label]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export"))
        self._labels = labels
        self.format = named(QComboBox(), tr("Format"))
        for to, name in (
            (ExportFormat.PDF, tr("PDF with highlights")),
            (ExportFormat.DOCX, tr("Word document (DOCX) with highlights")),
            (ExportFormat.HTML, tr("Web page (HTML)")),
            (ExportFormat.CSV, tr("Table for Excel (CSV)")),
            (ExportFormat.JSON, tr("Data (JSON)")),
        ):
            self.format.addItem(name, to.value)
        self.clean = QCheckBox(tr("Make a clean copy, with only the text that is shown"))
        self.speakers = QCheckBox(tr("Colour the speakers"))
        self.speakers.setChecked(True)
        self.appendix = QCheckBox(tr("Add a legend and an index"))
        self.comments = QCheckBox(tr("Add a comment to each highlight"))
        self.private = QCheckBox(tr("Include findings and the names of linked files"))
        self.notes = QCheckBox(tr("Include my notes"))
        self.unprotected = QCheckBox(tr("Export without a password"))
        self.notices = label(look="notice", wrap=True)
        self.confirm = button(tr("Export…"), self.accept, "primary")
        self.has_speakers = self.has_notes = self.can_keep_original = True
        self._lay_out(title)
        self.unprotected.hide()
        self.notices.hide()
        self.format.currentIndexChanged.connect(self.changed)
        self.clean.toggled.connect(self.changed)
        self.changed.connect(self.show_relevant)

    @property
    def to(self) -> ExportFormat:
        return ExportFormat(self.format.currentData())

    def choose_format(self, to: ExportFormat) -> None:
        self.format.setCurrentIndex(self.format.findData(to.value))
        self.changed.emit()

    def options(self, password: str | None = None) -> ExportOptions:
        return ExportOptions(
            self._labels,
            speakers=self.speakers.isChecked(),
            comments=_ticked(self.comments),
            appendix=_ticked(self.appendix),
            clean=self.clean.isChecked(),
            unprotected=_ticked(self.unprotected),
            private=_ticked(self.private),
            notes=_ticked(self.notes),
            password=password,
        )

    def show_relevant(self) -> None:
        is_document = self.to not in (ExportFormat.CSV, ExportFormat.JSON)
        self.clean.setVisible(self.can_keep_original and self.to in ("pdf", "docx"))
        self.speakers.setVisible(self.has_speakers and is_document)
        self.appendix.setVisible(is_document)
        self.comments.setVisible(self.to == ExportFormat.DOCX)
        self.private.setVisible(not is_document)
        self.notes.setVisible(self.has_notes)

    def show_notices(self, notices: tuple[str, ...]) -> None:
        self.notices.setText("\n\n".join(map(translated, notices)))
        self.notices.setVisible(bool(notices))

    def _lay_out(self, title: str) -> None:
        names = dict.fromkeys(tr(each.plain_name) for each in Label if each in self._labels)
        marked = tr("Labels that are switched on: {names}.", names=", ".join(names) or tr("none"))
        column = dialog_column(self)
        column.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.format.setFixedWidth(_WIDTH)
        self.title, self.summary = label(title, "heading", True), label(marked, "muted", True)
        for widget in (
            *(self.title, self.format, self.summary),
            *(self.speakers, self.appendix, self.comments, self.private, self.notes, self.clean),
            self.notices,
            self.unprotected,
        ):
            column.addWidget(widget)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(button(tr("Cancel"), self.reject))
        buttons.addWidget(self.confirm)
        column.addSpacing(6)
        column.addLayout(buttons)
        self.confirm.setDefault(True)


def _ticked(box: QCheckBox) -> bool:
    return box.isChecked() and not box.isHidden()
