"""What is particular to each language: one folder each, all of one shape."""

from importlib import import_module

from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.languages.rules import Rules


def rules_of(language: Language) -> Rules:
    """Grammars take time to compile, so a language is imported only when it is met."""
    rules: Rules = import_module(f"{__name__}.{language}").RULES
    return rules
