"""The strip above a document that says what was not read, or not tagged, and why."""

from collections.abc import Iterator

from PySide6.QtWidgets import QFrame, QHBoxLayout

from legal_tagger_gui.gui.naming import sentence
from legal_tagger_gui.gui.open_document import OpenDocument, Standing
from legal_tagger_gui.gui.theme import icon
from legal_tagger_gui.gui.widgets.plain import button, icon_button, label, tell
from legal_tagger_gui.gui.words import tr, translated

# The findings about a whole document, beside those of its reader.
_KINDS = ("other-language", "library-failed")
_MOST_SHOWN = 2


def notices_of(opened: OpenDocument) -> list[str]:
    findings = [
        *(opened.document.findings if opened.document else ()),
        *(finding for finding in opened.annotations.findings if finding.kind in _KINDS),
    ]
    failure = [f"{opened.path.name}: {sentence(opened.error)}"] if opened.error else []
    found = dict.fromkeys(translated(finding.message) for finding in findings)
    return [*failure, *_about_corrections(opened.standing), *found]


def _about_corrections(standing: Standing) -> Iterator[str]:
    if count := len(standing.adrift):
        yield tr("Corrections that fit the text no more: {count}. See Review.", count=count)
    if count := standing.locked:
        yield tr("Corrections kept under an earlier password, not shown: {count}.", count=count)


class Notices(QFrame):
    def __init__(self, opened: OpenDocument) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._opened = opened
        self._dismissed: set[str] = set()
        self.text = label(wrap=True)
        self._all = button(tr("Show all"), self._show_all)
        picture = label()
        picture.setPixmap(icon("warning").pixmap(18))
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 6, 8, 6)
        row.setSpacing(10)
        row.addWidget(picture)
        row.addWidget(self.text, 1)
        row.addWidget(self._all)
        row.addWidget(icon_button("close", tr("Close this notice"), self._dismiss))
        self.hide()

    def refresh(self, has_reader: bool = True) -> None:
        notices = [each for each in notices_of(self._opened) if each not in self._dismissed]
        self.text.setText("\n".join(notices[:_MOST_SHOWN]))
        self._all.setVisible(len(notices) > _MOST_SHOWN)
        self.setVisible(has_reader and bool(notices))

    def _show_all(self) -> None:
        tell(self, self._opened.path.name, notices_of(self._opened))

    def _dismiss(self) -> None:
        self._dismissed.update(notices_of(self._opened))
        self.refresh()
