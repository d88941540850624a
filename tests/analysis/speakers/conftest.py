from pathlib import Path

import pytest

from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.speakers import find_speakers
from legal_tagger_gui.bundled import RESOURCES
from legal_tagger_gui.document.labels import Language

RECORDS = Path(__file__).parent / "records"


@pytest.fixture(scope="session")
def find():
    runtime = Runtime("cpu", threads=1)
    return lambda text, language, layout=None: find_speakers(
        text, Language(language), runtime, layout
    )


@pytest.fixture(scope="session")
def who_speaks(find):
    """For each turn, the names or else roles of its speakers. "A|B?" is a doubtful one."""

    def who_speaks(text, language, layout=None):
        speakers, turns = find(text, language, layout)
        names = [speaker.name or speaker.role for speaker in speakers]
        return [
            "|".join(names[at] for at in turn.candidates) + "?"
            if turn.doubtful
            else "+".join(names[at] for at in turn.speakers)
            for turn in turns
        ]

    return who_speaks


@pytest.fixture(scope="session")
def records():
    """An invented record in each language."""
    paths = {path.name[:2]: path for path in RECORDS.iterdir()}
    paths["zh"] = RESOURCES / "samples" / "zh-hearing-record.txt"
    return {language: path.read_text(encoding="utf-8") for language, path in paths.items()}
