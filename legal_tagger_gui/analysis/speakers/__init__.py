"""Find who takes part in a hearing, and who speaks each turn."""

from importlib import import_module

from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.speakers.dialogue import follow_dialogue
from legal_tagger_gui.document.annotations import Speaker, Turn
from legal_tagger_gui.document.labels import Language


def find_speakers(
    text: str, language: Language, runtime: Runtime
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
    if transcript := import_module(f"{folder}.hearing").read_transcript(text):
        return follow_dialogue(text, transcript)
    return tuple(import_module(f"{folder}.parties").find_parties(text)), ()
