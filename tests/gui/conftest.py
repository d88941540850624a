import shutil

import pytest
from PySide6.QtCore import QEvent

from legal_tagger_gui.bundled import RESOURCES
from legal_tagger_gui.gui import services
from legal_tagger_gui.gui.background import Lane
from legal_tagger_gui.gui.words import use_language
from tests.gui.reviewer import Reviewer
from tests.gui.user import User


@pytest.fixture(scope="session")
def lanes():
    """The same worker processes serve every window, since each takes a second to start."""
    shared_lanes = {count: Lane(count) for count in (1, 2)}
    yield shared_lanes
    for lane in shared_lanes.values():
        lane.close()


class Borrowed:
    def __init__(self, lane):
        self.submit = lane.submit

    def close(self):
        pass


@pytest.fixture
def user(qtbot, qapp, tmp_path, monkeypatch, lanes):
    monkeypatch.setattr(services, "Lane", lambda processes=1: Borrowed(lanes[processes]))
    user = User(qtbot, monkeypatch, tmp_path / "data" / "library.db")
    yield user
    user.quit()
    use_language("en")
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def samples(tmp_path):
    return shutil.copytree(RESOURCES / "samples", tmp_path / "cases")


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def reviewer(user):
    return Reviewer(user)
