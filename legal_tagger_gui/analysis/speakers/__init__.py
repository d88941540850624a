"""Find who takes part in a hearing, and who speaks each turn."""

from importlib import import_module

import numpy as np

from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.speakers.dialogue import follow_dialogue
from legal_tagger_gui.document.annotations import Speaker, Turn
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.layout import Layout


def find_speakers(
    text: str, language: Language, runtime: Runtime, layout: Layout | None = None
) -> tuple[tuple[Speaker, ...], tuple[Turn, ...]]:
    """The speakers, and their turns in order and apart.

    A judgment has no turns; its speakers are its judges, parties and counsel. Grammars take time
    to compile, so each is imported only when it is needed.
    """
    if language is Language.ZH:
        from legal_tagger_gui.analysis.speakers.chinese import find_chinese_speakers
        from legal_tagger_gui.analysis.speakers.links import model_scorer

        return find_chinese_speakers(text, model_scorer(runtime))
    folder = f"legal_tagger_gui.languages.{language}"
    lines = _as_printed(text, layout) if layout else text
    if transcript := import_module(f"{folder}.hearing").read_transcript(lines):
        return follow_dialogue(lines, transcript)
    return tuple(import_module(f"{folder}.parties").find_parties(text)), ()


def _as_printed(text: str, layout: Layout) -> str:
    """Undo the reader's joining of lines: a transcript's headings show only by standing alone."""
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype="<u4").copy()
    joins = (codes[1:-1] == ord(" ")) & (layout.line_of[:-2] != layout.line_of[2:])
    codes[1:-1][joins] = ord("\n")
    return codes.tobytes().decode("utf-32-le", "surrogatepass")
