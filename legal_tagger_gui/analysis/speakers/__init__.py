"""Find who takes part in a hearing, and who speaks each turn."""

from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.speakers.chinese import find_chinese_speakers
from legal_tagger_gui.analysis.speakers.links import model_scorer
from legal_tagger_gui.document.annotations import Speaker, Turn
from legal_tagger_gui.document.labels import Language


def find_speakers(
    text: str, language: Language, runtime: Runtime
) -> tuple[tuple[Speaker, ...], tuple[Turn, ...]]:
    """The speakers and their turns, in order and apart; nothing unless the text is a record."""
    if language is not Language.ZH:
        return (), ()
    return find_chinese_speakers(text, model_scorer(runtime))
