"""Italian names and dates."""

from functools import partial

from legal_tagger_gui.languages.grammar import grammar
from legal_tagger_gui.languages.it.forms import MONTHS
from legal_tagger_gui.languages.naming import NameRules
from legal_tagger_gui.languages.wording import first_date

_FROM_NOW_ON = r"(?:di seguito|in seguito|d['’]ora in(?:nanzi| poi| avanti)|in breve|per brevità)"

NAMES = NameRules(
    company_form=grammar(
        r"(?i),? \b(?:s\.? r\.? l|s\.? p\.? a|s\.? n\.? c|s\.? a\.? s|onlus)\b\.?$"
    ),
    defines=grammar(
        rf"(?i)(?: \(| ,?(?= {_FROM_NOW_ON}))"
        rf"(?: {_FROM_NOW_ON} ,?(?: (?:anche|solo|denominat[ao]))*+)?"
        r" :? [\"“«]? "
    ),
    day=partial(first_date, months=MONTHS),
)
