"""The page that shows when nothing is open: how to start, the recent files and the samples."""

import shutil
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from legal_tagger_gui.bundled import RESOURCES
from legal_tagger_gui.gui.features import files, folders
from legal_tagger_gui.gui.indexer import Indexer
from legal_tagger_gui.gui.theme import icon
from legal_tagger_gui.gui.widgets.plain import button, centred, label
from legal_tagger_gui.gui.widgets.row_tree import RowTree
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr

_INSET = 26  # where the text of a row starts


def install(window: Window) -> None:
    window.stage.addWidget(Welcome(window))
    samples = partial(open_sample, window, "en-appeal-judgment.pdf")
    window.add_to_menu("help", window.command(tr("Open a &sample"), samples))


def open_sample(window: Window, name: str) -> None:
    """The samples are copied to the user's data and added as a folder, so their links work."""
    folder = window.services.folder / "Samples"
    shutil.copytree(
        RESOURCES / "samples", folder, copy_function=shutil.copyfile, dirs_exist_ok=True
    )
    window.open(folder / name)
    Indexer.of(window).index([folder])


def _samples() -> dict[str, tuple[str, str]]:
    return {
        "en-appeal-judgment.pdf": (
            tr("English appeal judgment"),
            tr("A PDF. Click the underlined case to open it."),
        ),
        "tr-yargitay-karari.docx": (
            tr("Turkish Court of Cassation decision"),
            tr("A Word document that cites an earlier decision."),
        ),
        "it-determina-rettifica.txt": (
            tr("Italian municipal act"),
            tr("Laws, offices, and the act that it corrects."),
        ),
        "zh-hearing-record.txt": (
            tr("Chinese hearing record"),
            tr("Each speaker's turns in a colour of their own."),
        ),
    }


class Welcome(QFrame):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self.setObjectName("page")
        self._window = window
        self.samples, self.recent = RowTree(tr("Samples")), RowTree(tr("Recent files"))
        self.samples.show_rows(
            Row(title, detail, choose=partial(open_sample, window, name))
            for name, (title, detail) in _samples().items()
        )
        lists = QHBoxLayout()
        lists.setSpacing(24)
        lists.addWidget(_titled(tr("Try a fictional sample"), self.samples), 1)
        self._recent_part = _titled(tr("Recent files"), self.recent)
        self._recent_part.hide()
        lists.addWidget(self._recent_part, 1)
        content = QWidget(maximumWidth=740)
        column = QVBoxLayout(content)
        column.addLayout(self._introduction())
        column.addSpacing(30)
        column.addLayout(lists)
        page = QVBoxLayout(self)
        page.addStretch(2)
        page.addLayout(centred(content))
        page.addStretch(3)
        window.library_changed.connect(partial(files.with_recent, window, self._show_recent))

    def showEvent(self, event: QShowEvent) -> None:
        files.with_recent(self._window, self._show_recent)

    def _introduction(self) -> QVBoxLayout:
        picture = label()
        picture.setPixmap(icon("legal-tagger").pixmap(56))
        purpose = tr(
            "Open or drop a judgment, a hearing record or an act to see who and what it names. "
            "Add your folder of cases, and its citations become links. "
            "Nothing leaves this computer."
        )
        buttons = QHBoxLayout()
        open_file = partial(files.ask_and_open, self._window)
        buttons.addWidget(button(tr("Open a document…"), open_file, "primary"))
        buttons.addWidget(
            button(tr("Add a folder of cases…"), partial(folders.ask_and_add, self._window))
        )
        buttons.addStretch()
        column = QVBoxLayout()
        column.setContentsMargins(_INSET, 0, _INSET, 0)
        column.setSpacing(10)
        column.addWidget(picture)
        column.addWidget(label(tr("Legal Tagger"), "title"))
        column.addWidget(label(purpose, "muted", wrap=True))
        column.addSpacing(6)
        column.addLayout(buttons)
        return column

    def _show_recent(self, paths: list[Path]) -> None:
        self._recent_part.setVisible(bool(paths))
        self.recent.show_rows(
            Row(path.name, path.parent.name, choose=partial(self._window.open, path))
            for path in paths
        )


def _titled(title: str, tree: RowTree) -> QWidget:
    part, heading = QWidget(), label(title, "heading")
    heading.setContentsMargins(_INSET, 0, 0, 0)
    tree.setFixedHeight(220)
    column = QVBoxLayout(part)
    column.setContentsMargins(0, 0, 0, 0)
    column.addWidget(heading)
    column.addWidget(tree)
    return part
