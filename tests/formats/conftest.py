import pytest

from legal_tagger_gui.formats.reading import read


@pytest.fixture(scope="session")
def opened(tmp_path_factory):
    """Save content under a name, in a folder of its own, and read it."""

    def open_(name, content, **options):
        path = tmp_path_factory.mktemp("case") / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read(path, **options)

    return open_
