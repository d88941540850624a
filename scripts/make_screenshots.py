"""Take the pictures in docs/screenshots from the samples, with the real models.

It needs no display and leaves the user's data alone. Run: python scripts/make_screenshots.py
"""

import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageQt
from PySide6.QtCore import QDeadlineTimer, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from legal_tagger_gui.bundled import RESOURCES
from legal_tagger_gui.gui import theme
from legal_tagger_gui.gui.app import open_window
from legal_tagger_gui.gui.features.export import ExportDialog
from legal_tagger_gui.gui.features.status import Status
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.widgets.search_form import SearchForm
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.library.corrections import WriteNote
from legal_tagger_gui.work.indexing import index

SCREENSHOTS = Path(__file__).resolve().parents[1] / "docs" / "screenshots"


def pause(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait_for(condition: Callable[[], object]) -> None:
    deadline = QDeadlineTimer(60_000)
    while not condition():
        if deadline.hasExpired():
            raise TimeoutError
        pause(50)


def take(widget: QWidget, name: str) -> None:
    pause(1500)  # for the pages and the panel
    picture = ImageQt.fromqpixmap(widget.grab()).convert("RGB")
    small = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE)
    small.save(SCREENSHOTS / f"{name}.png", optimize=True)


def show(window: Window, path: Path, panel: str) -> Reader:
    tab = window.open(path)
    wait_for(lambda: tab.opened.ready and tab.reader)
    window.sidebar.show_panel(panel)
    assert tab.reader is not None
    return tab.reader


def take_all(window: Window, samples: Path) -> None:
    wait_for(window.findChildren(Status)[0].device.text)
    take(window, "welcome")
    show(window, samples / "en-appeal-judgment.pdf", "entities").go_to_place(0.265)
    take(window, "window")

    show(window, samples / "en-appeal-judgment.pdf", "related").go_to_place(0.6)
    take(window, "related")
    window.sidebar.show_panel("library")
    for form in window.findChildren(SearchForm):
        form.words.setText("reasonable")
    take(window, "search")

    show(window, samples / "zh-hearing-record.txt", "speakers").go_to_place(17)
    take(window, "speakers")

    reader = show(window, samples / "en-appeal-judgment.pdf", "review")
    start = reader.opened.text.index("all six were stolen")
    reader.opened.correct(
        WriteNote(reader.opened.quote(start, start + 19), "See the police report.")
    )
    reader.go_to_place(0.2)
    take(window, "review")

    record = (samples / "zh-hearing-record.txt").read_text("utf-8")
    draft = samples.with_name("zh-draft-record.txt")
    draft.write_text(record.replace("陪审员顾：", "陪："), "utf-8")
    show(window, draft, "checks").go_to_place(29)
    take(window, "checks")

    opened = show(window, samples / "tr-yargitay-karari.docx", "overview").opened
    assert opened.document is not None
    dialog = ExportDialog(window, opened, opened.document)
    dialog.clean.setChecked(True)
    dialog.show()
    wait_for(dialog.confirm.isEnabled)
    take(dialog, "export")
    dialog.close()

    theme.apply(theme.DARK)
    show(window, samples / "it-determina-rettifica.txt", "overview").go_to_place(8)
    take(window, "overview-dark")


if __name__ == "__main__":
    application = QApplication(["screenshots", "-platform", "offscreen", "-style", "Fusion"])
    with TemporaryDirectory() as scratch:
        folder = shutil.copytree(RESOURCES / "samples", Path(scratch, "Samples"))
        index([folder], Path(scratch, "library.db"))
        main_window = open_window(Path(scratch, "library.db"))
        main_window.resize(1280, 720)
        take_all(main_window, folder)
        main_window.close()
