import pytest

from legal_tagger_gui.library import Library


@pytest.fixture
def library(tmp_path):
    """A library with the matters "one" and "two", and the authorities "reports"."""
    with Library(tmp_path / "data" / "library.db") as library:
        for name in ("one", "two", "reports"):
            (tmp_path / name).mkdir()
            library.add_folder(tmp_path / name, authorities=name == "reports")
        yield library
