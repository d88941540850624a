"""What the checks read in Turkish."""

import re
from collections.abc import Iterator
from functools import partial

from legal_tagger_gui.languages.amounts import NumberWords, amounts_in, counting
from legal_tagger_gui.languages.checking import CheckRules, IdNumber, ShortForms
from legal_tagger_gui.languages.grammar import grammar
from legal_tagger_gui.languages.tr.forms import MONTHS, UPPER
from legal_tagger_gui.languages.tr.statute_titles import titled_statutes
from legal_tagger_gui.languages.written_dates import written_dates

_NUMBER_WORDS = NumberWords(
    values=counting("sifir bir iki uc dort bes alti yedi sekiz dokuz")
    | counting("on yirmi otuz kirk elli altmis yetmis seksen doksan yuz", 10, 10)
    | {"bin": 10**3, "milyon": 10**6, "milyar": 10**9},
    currencies="tl, ytl, lira, lirasi, avro, euro, dolar, dolari",
    hundredths="kurus, kr, krs, ykr, sent",
    idle="yalniz, turk, yeni, abd, amerikan",
    periods="gün, hafta, ay\\b, yıl, saat",
)
_ID_NUMBER = re.compile(r"[1-9](?<![\d/.-]\d)\d{10}(?![\d/])")
_ID_LABEL = grammar(r"(?i)\bT\.? C\b|TCKN|k[iİ]ml[iİ]k")
_JUDGE = r"(?:Başkan|BAŞKAN|Üye|ÜYE|H[aâ]kim|H[AÂ]K[İI]M)"
_NAME = rf"(?P<name>(?:{UPPER}[^\W\d]{{0,20}}+\.? ){{1,2}}{UPPER}{{2,25}}+)\b"  # Ayşe DEMİR


def _id_numbers(text: str) -> Iterator[IdNumber]:
    """T.C. Kimlik No. A telephone number is as long, so the words must stand by it."""
    for number in _ID_NUMBER.finditer(text):
        if _ID_LABEL.search(text, max(number.start() - 30, 0), number.end() + 15):
            *digits, tenth, last = map(int, number[0])
            check = (7 * sum(digits[::2]) - sum(digits[1::2])) % 10
            yield IdNumber(number.span(), (tenth, last) == (check, (sum(digits) + check) % 10))


CHECKS = CheckRules(
    dates=partial(written_dates, months=MONTHS),
    amounts=partial(amounts_in, words=_NUMBER_WORDS),
    # 2014/140, but not Strasbourg's 2031/05.
    case_year=re.compile(
        r"(?<!\d)(?<!\d[/.-])20\d\d(?=[/-]\d{3}|/\d\d?\W{0,3}(?i:[ek]|sayılı))|(?<=[EK][.-])20\d\d(?=/)"
    ),
    short_forms=(
        ShortForms(  # anılan Kanun'un 5. maddesi
            grammar(r"(?:[Aa](?:nılan|ynı)|[Mm]ezk[uû]r) (?:[Kk]anun|[Yy]asa)['’]?\w* (?=\d)"),
            re.compile(r"Kanun|KANUN|Yasa|sayılı|SAYILI|Sayılı|\b[A-ZİÇ.]{1,7}K\b"),
        ),
        ShortForms(  # (Ayşe Demir, § 23)
            grammar(rf"(?P<name>{UPPER}(?<!\w\w)[a-zçğıöşü]{{2,25}}+)(?: ve diğerleri)? , §"),
            grammar(r"B\. No|Başvuru N"),
            reach=130,
        ),
    ),
    seat=re.compile(rf"{_JUDGE}(?:ler|LER)?(?: y\.)?[ \t]*:[ \t]*{_NAME}"),
    signature=re.compile(rf"{_JUDGE}(?: ?\d+)?\s+{_NAME}(?=[\s\d-]*(?:\n|\Z|e-imza|{_JUDGE}))"),
    id_numbers=_id_numbers,
    statutes=titled_statutes,
)
