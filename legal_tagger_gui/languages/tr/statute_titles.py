"""Look up the Turkish statutes that a text cites by both number and title."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from legal_tagger_gui.languages.checking import TitledStatute
from legal_tagger_gui.languages.grammar import APOSTROPHE, grammar
from legal_tagger_gui.languages.slips import is_slip
from legal_tagger_gui.languages.tr.codes import CODES
from legal_tagger_gui.languages.tr.forms import UPPER
from legal_tagger_gui.languages.wording import squeezed, word_list

_NUMBER = grammar(r"(?<![\d./-])(\d{2,4}) $")
_TITLE = grammar(  # sayılı Türk Ceza Kanunu    sayılı TCK
    rf"[Ss](?:ayılı|AYILI) (?:[Mm]ülga )?(?:(?P<title>{UPPER}[^\d.;:()]{{1,150}}?)\s"
    r"(?:Kanun|KANUN|Yasa)\w*+|(?P<initials>(?:[A-ZİÇ]\.?){1,5}[KY])\b)"
)
# The title may be the start of another: "Türk Ceza Kanununun Yürürlük ... Hakkında Kanun".
_GOES_ON = grammar(
    rf"\.?(?:{APOSTROPHE}\w*+)? (?:Hükmünde|[Yy]ürürlü\w+ ve|Yürürlü|Uygulan"
    r"|[^\d.;]{0,200}?(?:Değişiklik|Değiştiril|Eklenmesi|Bazı\s))"
)
_NO_TITLE = re.compile(r"Kanun|KANUN|Yasa|sayılı|\b(?:Karar|Yönetmeli|Genelge|Resm)")
_CODE_NUMBERS = frozenset(code.number for code in CODES)


def titled_statutes(text: str) -> Iterator[TitledStatute]:
    for cited in _TITLE.finditer(text):
        number = _NUMBER.search(text, max(cited.start() - 8, 0), cited.start())
        title = cited["title"] or cited["initials"]
        if number and not _NO_TITLE.search(title) and not _GOES_ON.match(text, cited.end()):
            yield TitledStatute((number.start(), cited.end()), *_look_up(number[1], title))


def _look_up(number: str, title: str) -> tuple[bool, str]:
    """Whether the list can tell, and the title's number if it is another."""
    numbers_by_title, titles_by_number = _listed()
    spelling = squeezed(title)
    numbers = numbers_by_title.get(spelling, [])
    # "6098 sayılı Borçlar Kanunu" only leaves out the "Türk".
    spellings = {spelling}.union(*(titles_by_number[one] for one in numbers))
    own = titles_by_number.get(number, set())
    if any(_is_short_for(one, other) for one in spellings for other in own) or spelling in own:
        return True, ""
    if not numbers:
        return False, ""
    # A statute that is not on the list may be a repealed one of the same title.
    is_older = int(number) < int(numbers[-1]) and not own and numbers[-1] not in _CODE_NUMBERS
    if is_older and not is_slip(number, numbers[-1]):
        return False, ""
    return True, " / ".join(numbers)


def _is_short_for(one: str, other: str) -> bool:
    short, full = sorted((one, other), key=len)
    return len(short) > 5 and short in full


@cache
def _listed() -> tuple[dict[str, list[str]], dict[str, set[str]]]:
    pairs = [
        (spelling, code.number)
        for code in CODES
        for spelling in (squeezed(code.name.rpartition(" Kanun")[0]), *code.abbreviations.split())
    ]
    numbers, titles = defaultdict(list), defaultdict(set)
    for spelling, number in dict.fromkeys([*pairs, *word_list("tr-statutes").items()]):
        numbers[spelling].append(number)
        titles[number].add(spelling)
    return dict(numbers), dict(titles)
