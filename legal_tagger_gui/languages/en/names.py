"""English names and dates."""

from functools import partial

from legal_tagger_gui.languages.en.forms import MONTHS
from legal_tagger_gui.languages.en.namesakes import find_case_names
from legal_tagger_gui.languages.grammar import APOSTROPHE, any_of, grammar
from legal_tagger_gui.languages.naming import NameRules
from legal_tagger_gui.languages.wording import first_date

_COMPANY_FORM = any_of("ltd, limited, inc, llc, llp, plc, corp, corporation, co, company, pty, pvt")

NAMES = NameRules(
    company_form=grammar(rf"(?i)(?:,? \b{_COMPANY_FORM}\b\.?){{1,3}}$"),
    defines=grammar(
        r" \( (?:here(?:in)?after(?: referred to as)? [,:–-]?)? (?:the)? [\"“‘']? (?:the)? "
    ),
    day=partial(first_date, months=MONTHS),
    ending=grammar(rf"{APOSTROPHE}s?$"),
    term=grammar(r"(?i)(?:clause|condition)s? \d[\d.]*+(?: \(\w{1,4}\))*+"),
    find_case_names=find_case_names,
)
