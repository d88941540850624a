"""Turkish names and dates. A span keeps its case suffix; a key drops it."""

from functools import partial

from legal_tagger_gui.languages.grammar import APOSTROPHE, any_of, grammar
from legal_tagger_gui.languages.naming import NameRules
from legal_tagger_gui.languages.tr.forms import MONTHS
from legal_tagger_gui.languages.wording import first_date

_CASE = r"(?:[ıiuü]n|[dt][ae](?:n|ki)?|c[ae]|[aeıiuü])"
_COMPANY_FORM = any_of(r"a\.? ş, ltd, şti, anonim şirketi, limited şirketi")

NAMES = NameRules(
    company_form=grammar(rf"(?i)(?: \b{_COMPANY_FORM}\b\.?){{1,2}}$"),
    defines=grammar(r" \( (?:[Kk]ısaca|[Bb]undan (?:sonra|böyle))? [\"“]? "),
    day=partial(first_date, months=MONTHS),
    ending=grammar(rf"(?i)(?<=\S) {APOSTROPHE} (?:[ny]?{_CASE}|y?l[ae]|d[ıiuü]r)$"),
    # Mahkemesi-nin, Bakanlığı-na, Kurumu-yla, Hazine-ye, Yargıtay-ca
    body_ending=grammar(
        rf"(?i)(?:(?<=[ıiuü])(?<!hazi)(?:n{_CASE}|yl[ae])|(?<=hazine)[ny]?{_CASE}|(?<=[ış]tay){_CASE})$"
    ),
)
