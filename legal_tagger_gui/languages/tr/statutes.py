"""Read a citation of Turkish legislation, of an administrative act or of the Resmî Gazete."""

import re
from dataclasses import replace

from legal_tagger_gui.languages.citation import PREVIOUS, Citation, Mention
from legal_tagger_gui.languages.european import CONVENTION
from legal_tagger_gui.languages.grammar import APOSTROPHE, fold, grammar
from legal_tagger_gui.languages.tr.codes import CODES, Code
from legal_tagger_gui.languages.tr.numbers import ordinals_in_figures
from legal_tagger_gui.languages.wording import (
    joined,
    spaced,
    squeezed,
    word_list,
)

_BY_NUMBER = {code.number: code for code in CODES}

# The first group is the instrument's last word as a title has it.
_KIND = grammar(
    r"(?i)\b(kanun hükmünde kararname|kanunu?|anayasa|yasa(?:sı)?|yönetmeli[kğ]i?|kararname(?:si)?"
    r"|(?:iç)?tüzü[kğ]ü?|sözleşme(?:si)?|tebliği?|tarife(?:si)?|şartları?)\w*+"
    rf"(?: {APOSTROPHE} \w++)?"
)
_ABBREVIATION = grammar(
    rf"\b((?:[A-ZİÇ]\.?){{1,5}}[KYS]|e?[Tt]ck)(?![A-Z])\.?(?: {APOSTROPHE}?"
    r" (?:n[ıiuü]n|[ıiuü]n|d[ae]n?|y?[ae])\b)?"
)
_NUMBERED = grammar(r"(?<![\d./])(\d{2,4}) (?i:say[ıi]l[ıi]|s\.)|^(\d{3,4}) (?=[A-ZİÇ])")
_SAME = re.compile(
    r"(?:ayni|anilan|bu|mezkur|sozkonusu|adigecen|bahsigecen|ilgili|sozuedilen)(?:kanun|yasa"
    r"|yonetmeli|khk|kararname)"
)
_REPEALED = re.compile(r"(?:mulga|eski) ?$")
_ARTICLE = grammar(r"(?i)((?:geçici |ek )?\d.{0,120}?)\W*+(?:mad|md\b|m\.|ben[dt]|(?<!fıkra)$)")
_ORDINAL_ENDING = grammar(r"(?<=\d)(?:\.(?![\dc])|['’]? [ıiuü]?nc[ıiuü]\b)")
_PARAGRAPH = grammar(r"madde\w*+ \(?(\w++)[.)]? (?:numaralı|[ıiuü]?nc[ıiuü])? fıkra")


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
    for code in CODES:
        for spelling in (_spelling(code.name), *code.abbreviations.split()):
            codes.setdefault(spelling, []).append(code)
    return codes


_CODES_BY_SPELLING = _codes_by_spelling()
