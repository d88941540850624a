"""Which marks the user has switched on. The choice holds for every document, and is kept."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QSettings, Signal

from legal_tagger_gui.document.labels import Label

# With every date and place in colour a page is hard to read.
_HIDDEN_AT_FIRST = f"{Label.DAT} {Label.LOC}"


class Display(QObject):
    changed = Signal()

    def __init__(self, settings: QSettings) -> None:
        super().__init__()
        self._settings = settings
        hidden = str(settings.value("display/hidden", _HIDDEN_AT_FIRST)).split()
        self.labels = frozenset(label for label in Label if label not in hidden)
        self.names = bool(settings.value("display/names", False, bool))
        self.scores = bool(settings.value("display/scores", False, bool))

    def show_labels(self, labels: Iterable[Label], shown: bool) -> None:
        self.labels = self.labels.union(labels) if shown else self.labels.difference(labels)
        self._settings.setValue("display/hidden", " ".join(sorted(set(Label) - self.labels)))
        self.changed.emit()

    def show_names(self, shown: bool) -> None:
        """Print each label's name over its highlight, for those who cannot rely on colour."""
        self.names = shown
        self._settings.setValue("display/names", shown)
        self.changed.emit()

    def show_scores(self, shown: bool) -> None:
        """Add each thing's key, and how sure the model is, to the panel and the status bar."""
        self.scores = shown
        self._settings.setValue("display/scores", shown)
        self.changed.emit()
