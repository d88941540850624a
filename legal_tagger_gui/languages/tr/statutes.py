"""Read a citation of Turkish legislation, of an administrative act or of the Resmî Gazete."""

import re
from dataclasses import replace

from legal_tagger_gui.languages.citation import PREVIOUS, Citation, Mention
from legal_tagger_gui.languages.european import CONVENTION
from legal_tagger_gui.languages.grammar import APOSTROPHE, fold, grammar
from legal_tagger_gui.languages.tr.codes import CODES, Code
from legal_tagger_gui.languages.tr.courts import CONSTITUTIONAL_COURT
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
_REPEALED = re.compile(r"\b(?:mulga|eski)\b")
_FIGURE = re.compile(r"[\d(]")
_DEFINITION = re.compile(r"^ ?\([^()]*[A-Z][^()]*\)")  # (5237 sayılı Kanun)
_IN_A_LIST = re.compile(r"(?:madde|fıkra|ben[dt])\w*\W{1,3}(?:(?:ve|ile) )?$")
_ARTICLE = grammar(r"(?i)((?:geçici |ek )?\d.{0,120}?)\W*+(?:mad|md\b|m\.|ben[dt]|(?<!fıkra)$)")
_ORDINAL_ENDING = grammar(r"(?<=\d)(?:\.(?![\dc])|['’]? [ıiuü]?nc[ıiuü]\b)")
_PARAGRAPH = grammar(r"madde\w*+ \(?(\w++)[.)]? (?:numaralı|[ıiuü]?nc[ıiuü])? fıkra")


def parse_statute(mention: Mention) -> Citation:
    text = spaced(mention.text)
    numbered = _NUMBERED.search(text)
    name, rest = _name_and_rest(text[numbered.end() if numbered else 0 :])
    if numbered:
        citation = _by_number(numbered[1] or numbered[2], name)
    elif name:
        citation = _by_name(name, mention)
    else:  # a bare article goes with the statute whose list it continues
        citation = Citation(recalls=(PREVIOUS,) if _IN_A_LIST.search(mention.before[-40:]) else ())
    return replace(citation, fields={**citation.fields, "pinpoint": _pinpoint(rest)})


def _name_and_rest(text: str) -> tuple[str, str]:
    """A title may hold another, so it runs to the last "Kanun" before the first figure."""
    kinds = sorted([*_KIND.finditer(text), *_ABBREVIATION.finditer(text)], key=re.Match.end)
    if not kinds:
        return "", text
    figure = _FIGURE.search(text, kinds[0].end())
    last = [kind for kind in kinds if not figure or kind.start() < figure.start()][-1]
    return text[: last.end(1)].strip(), _DEFINITION.sub("", text[last.end() :])


def _by_number(number: str, name: str) -> Citation:
    """The number decides where the name disagrees, as in "5271 sayılı TCK"."""
    spelling = _spelling(name)
    kind, title, names, url = "kanun", name if " " in name else "Kanun", [spelling], ""
    if spelling.endswith(("khk", "kararname", "kararnamesi")):
        kind = "cbk" if "cumhurbaskan" in spelling else "khk"
        title = "Cumhurbaşkanlığı Kararnamesi" if kind == "cbk" else "Kanun Hükmünde Kararname"
    elif code := _BY_NUMBER.get(number):
        title, names, url = code.name, [_spelling(code.name), *code.abbreviations.split()], code.url
    fields = {"title": f"{number} sayılı {title}", "number": number, "url": url}
    return Citation(f"tr:{kind}:{number}", fields, names=tuple(filter(None, names)))


def _by_name(name: str, mention: Mention) -> Citation:
    spelling = re.sub("^(?:mulga|eski|tc(?=anayasa))", "", _spelling(name))
    if _SAME.match(squeezed(name)) or spelling in ("", "yonetmeli", "khk"):
        return Citation(recalls=(PREVIOUS,))
    is_the_convention = spelling == "sozlesme" and mention.own.forum == CONSTITUTIONAL_COURT
    if is_the_convention or spelling in ("aihs", "avrupainsanhaklarisozlesme"):
        return Citation(CONVENTION, {"title": "Avrupa İnsan Hakları Sözleşmesi"})
    match _CODES_BY_SPELLING.get(spelling):
        case [code]:
            return _by_number(code.number, name)
        case [old, _] if _REPEALED.search(fold(mention.before[-8:] + name[:6])):
            return _by_number(old.number, name)
        case [old, new]:  # TCK is whichever code the document numbers, or else that of its day
            number = (old if "" < mention.own.date < old.until else new).number
        case _:
            number = word_list("tr-statutes").get(spelling, "")
    if number:
        return replace(_by_number(number, name), names=(), recalls=(spelling,), presumed=True)
    if " " in name or name.isupper():
        return Citation(f"tr:mevzuat:{spelling}", {"title": name}, recalls=(spelling,))
    return Citation(recalls=(spelling,))


def _spelling(name: str) -> str:
    """Without what varies at the end: Kanunu, Yasası, Yönetmeliği."""
    spelling = re.sub(r"(?:kanunu?|(?<!ana)yasa(?:si)?)$", "", squeezed(name))
    return re.sub(r"(?<=yonetmeli)[kg]i?$|(?<=sozlesme)si$|(?<=anayasa)si$", "", spelling)


def _pinpoint(rest: str) -> str:
    """Turn "53/1-a maddesinin" into "m. 53/1-a"."""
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
