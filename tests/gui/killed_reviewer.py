"""Makes three kinds of correction in a window of its own, says so, and waits to be killed."""

import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from tests.gui.reviewer import Reviewer
from tests.gui.user import User

if __name__ == "__main__":
    qt_api.set_qt_api("pyside6")
    application = QApplication(sys.argv[:1])
    user = User(QtBot(None), pytest.MonkeyPatch(), Path(sys.argv[1]))
    user.open(sys.argv[2])
    reviewer = Reviewer(user)
    reviewer.select("forty cases of wine")
    reviewer.fix("G")
    reviewer.select("Harriet Ashgrove")
    reviewer.fix("Shift+P")
    reviewer.fix("Shift+Del")
    reviewer.note("ten pounds", "Is this per bottle?")
    print("corrected", flush=True)
    application.exec()
