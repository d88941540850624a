"""What the window shares with its features: the user's data and the worker processes."""

from pathlib import Path

from PySide6.QtCore import QSettings

from legal_tagger_gui.gui.background import InOrder, Lane
from legal_tagger_gui.gui.display import Display
from legal_tagger_gui.library import Library


class Services:
    def __init__(self, library_path: Path) -> None:
        self.folder = library_path.parent
        self.library = Library(library_path)  # may wait for the disk: call it with `in_thread`
        self.settings = QSettings(str(self.folder / "window.ini"), QSettings.Format.IniFormat)
        self.display = Display(self.settings)
        self.reading = Lane(processes=2)  # so that a long scan does not hold up the next file
        self.rendering = Lane()
        self.reviewing = InOrder()  # all that reads or writes corrections

    def close(self) -> None:
        self.settings.sync()
        self.reading.close()
        self.rendering.close()
        self.reviewing.finish()
        self.library.close()
