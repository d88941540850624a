"""The fields of a search in the library, and which matters it covers."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from legal_tagger_gui.gui.widgets.plain import icon_button, named
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library import Folder, Query


class SearchForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.words = self._field(tr("Search the library"), tr("Search the library"))
        self.name = self._field(tr("Names"), tr("Person, body or place"))
        self.cites = self._field(tr("Cites"), tr("Case or statute"))
        self.court = self._field(tr("Court"))
        self.since = self._field(tr("From"), tr("Year or date"))
        self.until = self._field(tr("Until"), tr("Year or date"))
        self._narrowing = (self.name, self.cites, self.court, self.since, self.until)
        self.scope = named(QComboBox(), tr("Search in"))
        self.scope.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.scope.activated.connect(self.changed)
        self.more = icon_button("filter", tr("Search by name, citation, court or date"), self._fold)
        self.more.setCheckable(True)
        self._details = QWidget()
        self._keys: dict[str, str] = {}
        self._scopes: dict[str, str] = {}
        self._own: Path | None = None  # the folder that the scope last followed
        self._lay_out()
        self.setFocusProxy(self.words)

    @property
    def query(self) -> Query:
        """With its dates as they were typed."""
        typed = Query(*(field.text().strip() for field in (self.words, *self._narrowing)))
        return replace(typed, cites=self._keys.get(typed.cites, typed.cites))

    @property
    def within(self) -> Path | None:
        """As Library.search takes it."""
        return Path(chosen) if (chosen := self.scope.currentData()) else None

    def ask_for_citers(self, citation: str, key: str) -> None:
        """The key is searched for, since a title need not read back as the same authority."""
        self._keys = {citation: key}
        self._scopes = {}  # a new search starts from the document's own matter
        for field in (self.words, *self._narrowing):
            field.clear()
        self.cites.setText(citation)
        self.more.setChecked(True)
        self._fold()

    def offer(self, folders: Sequence[Folder], own: Path | None) -> None:
        """The scope follows the search's `own` matter. It is all matters only by choice."""
        shared = [folder.path for folder in folders if folder.authorities]
        scopes = {str(path): tr("The authorities") for path in shared[:1]}
        for path in (folder.path for folder in folders if not folder.authorities):
            name = tr("{matter} and the authorities", matter=path.name) if shared else path.name
            scopes[str(path)] = name
        if len(scopes) > 1:
            scopes[""] = tr("All matters")
        moved = not self._scopes or own != self._own
        if not moved and scopes == self._scopes:
            return
        chosen = str(own) if moved else self.scope.currentData()
        self._own, self._scopes = own, scopes
        self.scope.clear()
        for folder, name in scopes.items():
            self.scope.addItem(name, folder)
        self.scope.setCurrentIndex(max(self.scope.findData(chosen), 0))
        self.scope.setVisible(len(scopes) > 1)

    def _field(self, name: str, hint: str = "") -> QLineEdit:
        field = named(QLineEdit(placeholderText=hint, clearButtonEnabled=True), name)
        field.textChanged.connect(self.changed)
        return field

    def _fold(self) -> None:
        """A field that is out of sight must not narrow the search."""
        self._details.setVisible(self.more.isChecked())
        for field in () if self.more.isChecked() else self._narrowing:
            field.clear()

    def _lay_out(self) -> None:
        first, details, column = QHBoxLayout(), QFormLayout(self._details), QVBoxLayout(self)
        first.addWidget(self.words)
        first.addWidget(self.more)
        for field in self._narrowing:
            details.addRow(field.accessibleName(), field)
        column.addLayout(first)
        column.addWidget(self._details)
        column.addWidget(self.scope)
        for layout in (details, column):
            layout.setContentsMargins(0, 0, 0, 0)
        self._details.hide()
        self.scope.hide()
