"""Read a citation of Turkish legislation, of an administrative act or of the Resmî Gazete."""

import re
from dataclasses import dataclass, replace

from legal_tagger_gui.languages.citation import PREVIOUS, Citation, Mention
from legal_tagger_gui.languages.european import CONVENTION
from legal_tagger_gui.languages.grammar import APOSTROPHE, fold, grammar
from legal_tagger_gui.languages.tr.forms import MONTHS
from legal_tagger_gui.languages.tr.numbers import ordinals_in_figures
from legal_tagger_gui.languages.wording import (
    dates_in,
    day_first,
    first_date,
    joined,
    spaced,
    squeezed,
    word_list,
)


@dataclass(frozen=True, slots=True)
class Code:
    number: str
    name: str
    abbreviations: str
    series: int = 5  # the "tertip" under which mevzuat.gov.tr files it
    until: str = ""  # the day on which a new code took its place


# An old code stands before the new one that shares its abbreviation.
_CODES = (
    Code("765", "Türk Ceza Kanunu", "tck etck", 3, "2005-06-01"),
    Code("5237", "Türk Ceza Kanunu", "tck ytck"),
    Code("6762", "Türk Ticaret Kanunu", "ttk ettk", 3, "2012-07-01"),
    Code("6102", "Türk Ticaret Kanunu", "ttk"),
    Code("743", "Türk Kanunu Medenisi", "mk tkm", 3, "2002-01-01"),
    Code("4721", "Türk Medeni Kanunu", "tmk mk"),
    Code("1475", "İş Kanunu", "isk", 5, "2003-06-10"),
    Code("4857", "İş Kanunu", "isk"),
    Code("818", "Borçlar Kanunu", "bk", 3, "2012-07-01"),
    Code("6098", "Türk Borçlar Kanunu", "tbk"),
    Code("1412", "Ceza Muhakemeleri Usulü Kanunu", "cmuk cyuy", 3, "2005-06-01"),
    Code("5271", "Ceza Muhakemesi Kanunu", "cmk cyy"),
    Code("1086", "Hukuk Usulü Muhakemeleri Kanunu", "humk", 3, "2011-10-01"),
    Code("6100", "Hukuk Muhakemeleri Kanunu", "hmk"),
    Code("2004", "İcra ve İflas Kanunu", "iik", 3),
    Code("2577", "İdari Yargılama Usulü Kanunu", "iyuk"),
    Code("2918", "Karayolları Trafik Kanunu", "ktk"),
    Code("213", "Vergi Usul Kanunu", "vuk", 4),
    Code("657", "Devlet Memurları Kanunu", "dmk"),
    Code("5846", "Fikir ve Sanat Eserleri Kanunu", "fsek", 3),
    Code("6769", "Sınai Mülkiyet Kanunu", "smk"),
    Code("6698", "Kişisel Verilerin Korunması Kanunu", "kvkk"),
    Code("5275", "Ceza ve Güvenlik Tedbirlerinin İnfazı Hakkında Kanun", "cgtihk cgtik"),
    Code("2709", "Türkiye Cumhuriyeti Anayasası", "anayasa"),
)
_BY_NUMBER = {code.number: code for code in _CODES}

# The first group is the instrument's last word as a title has it.
_KIND = grammar(
    r"(?i)\b(kanun hükmünde kararname|kanunu?|anayasa|yasa(?:sı)?|yönetmeli[kğ]i?|kararname(?:si)?"
    r"|(?:iç)?tüzü[kğ]ü?|sözleşme(?:si)?|tebliği?|tarife(?:si)?|şartları?)\w*+"
    rf"(?: {APOSTROPHE} \w++)?"
)
_ABBREVIATION = grammar(
    rf"\b((?:[A-ZİÇ]\.?){{1,5}}[KYS]|e?[Tt]ck)(?![A-Z])\.?(?: {APOSTROPHE}? (?:n[ıiuü]n|[ıiuü]n|d[ae]n?|y?[ae])\b)?"
)
_NUMBERED = grammar(r"(?<![\d./])(\d{2,4}) (?i:say[ıi]l[ıi]|s\.)|^(\d{3,4}) (?=[A-ZİÇ])")
_SAME = re.compile(
    r"(?:ayni|anilan|bu|mezkur|sozkonusu|adigecen|bahsigecen|ilgili|sozuedilen)(?:kanun|yasa|yonetmeli|khk|kararname)"
)
_REPEALED = re.compile(r"(?:mulga|eski) ?$")
_ARTICLE = grammar(r"(?i)((?:geçici |ek )?\d.{0,120}?)\W*+(?:mad|md\b|m\.|ben[dt]|(?<!fıkra)$)")
_ORDINAL_ENDING = grammar(r"(?<=\d)(?:\.(?![\dc])|['’]? [ıiuü]?nc[ıiuü]\b)")
_PARAGRAPH = grammar(r"madde\w*+ \(?(\w++)[.)]? (?:numaralı|[ıiuü]?nc[ıiuü])? fıkra")
_ACT_NUMBER = grammar(r"(?i)([\w/-]*\d[\w/.-]*+) say[ıi]l[ıi]|^\d\d? - (\d{4}/\d+)$|^(\d{4}/\d+)$")
_ACT_KIND = re.compile(
    r"genelge|tebligname|teblig|yazi|islem|olur|(?:bakanlar kurulu|cumhurbaskan\w+) karar|karar"
)
_ISSUE = re.compile(r"(?<![\d./])\d{4,5}(?![./]?\d)")


def parse_statute(mention: Mention) -> Citation:
    text = spaced(mention.text)
    numbered = _NUMBERED.search(text)
    start = numbered.end() if numbered else 0
    kinds = [*_KIND.finditer(text, start), *_ABBREVIATION.finditer(text, start)]
    # A title may hold another: "Türk Ceza Kanununun Yürürlük ... Hakkında Kanun".
    article = re.compile(r"\d|\(").search(text, min((kind.end() for kind in kinds), default=start))
    kinds = [kind for kind in kinds if not article or kind.start() < article.start()]
    last = max(kinds, key=lambda kind: kind.end(), default=None)
    name = text[start : last.end(1)].strip() if last else ""
    pinpoint = _pinpoint(
        re.sub(r"^\s*\([^()]*[A-Z][^()]*\)", "", text[last.end() if last else start :])
    )
    if numbered:
        citation = _by_number(numbered[1] or numbered[2], name)
    elif name:
        citation = _by_name(name, mention)
    else:  # a bare article goes with the statute that its sentence has named
        is_listed = re.search(
            r"(?:madde|fıkra|ben[dt])\w*\W{1,3}(?:(?:ve|ile) )?$", mention.before[-40:]
        )
        citation = Citation(recalls=(PREVIOUS,) if is_listed else ())
    return replace(citation, fields={**citation.fields, "pinpoint": pinpoint})


def parse_act(mention: Mention) -> Citation:
    text = spaced(mention.text)
    if not (numbered := _ACT_NUMBER.search(text)):
        return Citation()
    number, date = numbered[numbered.lastindex or 0], first_date(text, MONTHS)
    named = _ACT_KIND.search(fold(text + mention.after[:40])) or _ACT_KIND.search(
        fold(mention.before[-20:])
    )
    kind = named[0] if named else ""
    if kind.startswith(("bakanlar", "cumhurbaskan")):
        key = decree_key(number)
    else:  # a number that has no year in it comes round again
        key = joined("tr:act", kind, number, "" if "/" in number else date[:4], by=":")
    title = joined(
        date and f"{day_first(date, '.')} tarihli",
        f"{number} sayılı",
        _ACT_TITLES.get(kind, "karar"),
        by=" ",
    )
    return Citation(
        key,
        {"title": title, "number": number, "date": date},
        (key,) if key == decree_key(number) else (),
    )


_ACT_TITLES = {
    "genelge": "Genelge",
    "tebligname": "tebliğname",
    "teblig": "Tebliğ",
    "yazi": "yazı",
    "islem": "işlem",
    "olur": "olur",
    "": "işlem",
}


def decree_key(number: str) -> str:
    """Of a decision of the Council of Ministers or of the President."""
    return f"tr:karar:{number}"


def parse_gazette(mention: Mention) -> Citation:
    text = spaced(mention.text)
    date, where = next(dates_in(text, MONTHS), ("", None))
    issue = _ISSUE.search(text.replace(where[0], " ") if where else text)
    if not date and not issue:
        return Citation()
    extra = "mükerrer" if "mukerrer" in fold(text) else ""
    number = joined(issue[0] if issue else "", extra, by=" ")
    url = ""
    if date >= "2005" and not extra:
        url = f"https://www.resmigazete.gov.tr/eskiler/{date[:4]}/{date[5:7]}/{date.replace('-', '')}.htm"
    title = joined("Resmî Gazete", day_first(date, "."), number and f"sayı {number}")
    keys = tuple(
        joined("tr:rg", part, extra and "m", by=":")
        for part in (issue[0] if issue else "", date)
        if part
    )
    return Citation(
        keys[0], {"title": title, "number": number, "date": date, "url": url}, (), keys, keys[:1]
    )


def _by_number(number: str, name: str) -> Citation:
    """The number decides where the name disagrees, as in "5271 sayılı TCK"."""
    spelling = _spelling(name)
    if spelling.endswith(("khk", "kararname", "kararnamesi")):
        kind = "cbk" if "cumhurbaskan" in spelling else "khk"
        title = "Cumhurbaşkanlığı Kararnamesi" if kind == "cbk" else "Kanun Hükmünde Kararname"
        return Citation(
            f"tr:{kind}:{number}",
            {"title": f"{number} sayılı {title}", "number": number},
            names=(spelling,),
        )
    fields = {"title": f"{number} sayılı {name if ' ' in name else 'Kanun'}", "number": number}
    names = [spelling] if spelling else []
    if code := _BY_NUMBER.get(number):
        fields["title"] = f"{number} sayılı {code.name}"
        names = [_spelling(code.name), *code.abbreviations.split()]
        if not code.until:
            fields["url"] = (
                f"https://www.mevzuat.gov.tr/mevzuat?MevzuatNo={number}&MevzuatTur=1&MevzuatTertip={code.series}"
            )
    return Citation(f"tr:kanun:{number}", fields, names=tuple(names))


def _by_name(name: str, mention: Mention) -> Citation:
    folded = fold(name)
    is_repealed = bool(
        _REPEALED.search(fold(mention.before[-10:])) or folded.startswith(("mulga", "eski"))
    )
    spelling = re.sub("^(?:mulga|eski|tc(?=anayasa))", "", _spelling(name))
    if _SAME.match(squeezed(name)) or spelling in ("", "yonetmeli", "khk"):
        return Citation(recalls=(PREVIOUS,))
    if spelling in ("aihs", "avrupainsanhaklarisozlesme") or (
        spelling == "sozlesme" and mention.own.forum == "aym"
    ):
        return Citation(CONVENTION, {"title": "Avrupa İnsan Hakları Sözleşmesi"})
    codes = _CODES_BY_SPELLING.get(spelling, [])
    if len(codes) > 1:  # TCK is whichever code the document numbers, or else that of its day
        old, new = codes
        is_old = is_repealed or "" < mention.own.date < old.until
        citation = _by_number((old if is_old else new).number, name)
        return (
            citation
            if is_repealed
            else replace(citation, names=(), recalls=(spelling,), presumed=True)
        )
    if codes:
        return _by_number(codes[0].number, name)
    if number := word_list("tr-statutes").get(spelling):
        return replace(_by_number(number, name), recalls=(spelling,), presumed=True)
    key = f"tr:mevzuat:{spelling}" if " " in name or name.isupper() else ""
    return Citation(key, {"title": name if key else ""}, recalls=(spelling,))


def _spelling(name: str) -> str:
    """Without what varies at the end: Kanunu, Yasası, Yönetmeliği."""
    spelling = re.sub(r"(?:kanunu?|(?<!ana)yasa(?:si)?)$", "", squeezed(name))
    return re.sub(r"(?<=yonetmeli)[kg]i?$|(?<=sozlesme)si$|(?<=anayasa)si$", "", spelling)


def _pinpoint(rest: str) -> str:
    """ "m. 53/1-a" from "53/1-a maddesinin"."""
    article = _ARTICLE.search(rest)
    if not article or "fıkra" in article[1]:
        return ""
    word = "".join(_PARAGRAPH.findall(rest)[:1])
    paragraph = word if word.isdigit() else ordinals_in_figures(fold(word))
    return joined(f"m. {_ORDINAL_ENDING.sub('', article[1])}", paragraph and f"f. {paragraph}")


def _codes_by_spelling() -> dict[str, list[Code]]:
    codes: dict[str, list[Code]] = {}
    for code in _CODES:
        for spelling in (_spelling(code.name), *code.abbreviations.split()):
            codes.setdefault(spelling, []).append(code)
    return codes


_CODES_BY_SPELLING = _codes_by_spelling()
