"""Chinese names and dates."""

from legal_tagger_gui.languages.grammar import grammar
from legal_tagger_gui.languages.naming import NameRules
from legal_tagger_gui.languages.zh.numerals import DATE, date_of


def _day(words: str) -> str:
    match = DATE.match(words)
    return date_of(match) if match else ""


NAMES = NameRules(
    company_form=grammar("(?:股份)?有限(?:责任)?公司$"),
    defines=grammar(r" [（(] (?:以下|下|后)?(?:均|统)?简?称为? [：:]? [“\"]? "),
    day=_day,
)
