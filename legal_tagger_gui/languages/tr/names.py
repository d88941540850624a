"""Turkish names and dates. A span keeps its case suffix; a key drops it."""

from functools import partial

from legal_tagger_gui.languages.grammar import APOSTROPHE, any_of, grammar
from legal_tagger_gui.languages.naming import NameRules
from legal_tagger_gui.languages.tr.forms import MONTHS
from legal_tagger_gui.languages.wording import first_date

_CASE = r"(?:[ıiuü]n|[dt][ae](?:n|ki)?|[cç][ae]|[aeıiuü])"
_COMPANY_FORM = any_of(r"a\.? ş, ltd, şti, anonim şirketi, limited şirketi")
_ENDING = grammar(rf"(?i)(?<=\S) {APOSTROPHE} (?:[ny]?{_CASE}|y?l[ae]|[dt][ıiuü]r)$")
# How the names of bodies end. Elsewhere -ne or -na may be the name's own: Makine, Marina.
_HEADS = (
    "ğı ği ğu ğü ası esi ısı isi usu üsü ları leri kurulu kurumu şirketi meclisi merkezi vakfı "
    "fonu ofisi heyeti konseyi komisyonu federasyonu kulübü teşkilatı kooperatifi"
)
_AFTER_HEAD = "|".join(f"(?<={head})" for head in _HEADS.split())
_OTHER_BODY_ENDING = rf"(?<=hazine)[ny]?{_CASE}|(?<=[ış]tay){_CASE}"

NAMES = NameRules(
    company_form=grammar(rf"(?i)(?: \b{_COMPANY_FORM}\b\.?){{1,2}}$"),
    defines=grammar(r" \( (?:[Kk]ısaca|[Bb]undan (?:sonra|böyle))? [\"“]? "),
    day=partial(first_date, months=MONTHS),
    ending=_ENDING,
    # Mahkemesi-nin, Bakanlığı-na, Kurumu-yla, Hazine-ye, Yargıtay-ca
    body_ending=grammar(rf"(?i)(?:(?<=[ıiuü])(?<!hazi)(?:n{_CASE}|yl[ae])|{_OTHER_BODY_ENDING})$"),
    sure_ending=_ENDING,
    sure_body_ending=grammar(
        rf"(?i)(?:(?=[ny])(?:{_AFTER_HEAD})(?:n{_CASE}|yl[ae])|{_OTHER_BODY_ENDING})$"
    ),
)
