"""Read a citation of Chinese legislation, of an official document or of a gazette."""

import re
from dataclasses import replace

from legal_tagger_gui.languages.citation import PREVIOUS, Citation, Mention
from legal_tagger_gui.languages.wording import squeezed
from legal_tagger_gui.languages.zh.cases import plain
from legal_tagger_gui.languages.zh.numerals import NUMBER, value_of

# All of these read plain text.
_PROVISION = re.compile(rf"(?:第|(?<=[、,和及》]))\(?({NUMBER})\)?([条款项])(?:之({NUMBER}))?")
_STATE = "中华人民共和国"
_ISSUER = re.compile(
    "^(?:(?:最高人民法院|最高人民检察院|最高法院?|公安部|司法部|国务院)[、,]?)+(?=《|关于)"
)
_SAME = re.compile("(?:该|本|同|上述|前述|此)(?:法|法律|法典|条例|解释|司法解释|规定|办法|意见)")
_DEFINED = re.compile(r"\((?:以下|下)?(?:简|统)?称为?:?[“《]*([^()“”《》]{2,30})[”》]*\)")
_VERSION = re.compile(r"\(\d{4}年?[^()]{0,8}\)")
_USUAL_NAMES = {
    "民诉法": "民事诉讼法",
    "刑诉法": "刑事诉讼法",
    "行诉法": "行政诉讼法",
    "道交法": "道路交通安全法",
}
_DOCUMENT_NUMBER = re.compile(
    r"(?P<series>.*?)\(?(?P<year>(?:19|20)\d\d)(?=\D)[)年]?(?P<rest>\D{0,6}?)第?(?P<serial>\d{1,20})号"
)
_ORDER = re.compile(rf"(?P<series>.*令)第?(?P<serial>{NUMBER})号")
_GAZETTE = re.compile(rf"《?([^《》]*公报)》?({NUMBER})年第?({NUMBER})[期号]")


def parse_statute(mention: Mention) -> Citation:
    text = plain(mention.text)
    defined = _DEFINED.search(text) or _DEFINED.match(plain(mention.after[:60]))
    text = _DEFINED.sub("", text)
    title_end = text.rfind("》") + 1
    provisions = list(_PROVISION.finditer(text, title_end))
    name = text[: title_end or (provisions[0].start() if provisions else None)]
    pinpoint = "".join(map(_in_figures, provisions)).lstrip("、")
    citation = _named(name) if name else _unnamed(mention)
    names = (*citation.names, *([_spelling(defined[1])] if defined else []))
    return replace(citation, fields={**citation.fields, "pinpoint": pinpoint}, names=names)


def parse_act(mention: Mention) -> Citation:
    """苏政发〔2015〕12号, or 国务院令第407号."""
    text = plain(mention.text)
    if match := _DOCUMENT_NUMBER.search(text):
        series, year, number = (
            match["series"],
            match["year"],
            f"{match['rest']}{int(match['serial'])}",
        )
        title, key = f"{series}〔{year}〕{number}号", f"zh:{squeezed(series)}({year}){number}"
    elif match := _ORDER.search(text):
        series, serial = match["series"].removeprefix(_STATE), value_of(match["serial"])
        title, key = f"{series}第{serial}号", f"zh:{series}{serial}"
    else:
        return Citation()
    return Citation(key, {"title": title, "number": title})


def parse_gazette(mention: Mention) -> Citation:
    if not (match := _GAZETTE.search(plain(mention.text))):
        return Citation()
    name, year, issue = match[1].removeprefix(_STATE), value_of(match[2]), value_of(match[3])
    return Citation(f"zh:{name}:{year}:{issue}", {"title": f"《{name}》{year}年第{issue}期"})


def _named(name: str) -> Citation:
    spelling = _spelling(name)
    if not spelling or _SAME.fullmatch(spelling):
        return Citation(recalls=(PREVIOUS,))
    issuer, bracket, title = name.partition("《")
    title = f"{issuer}{title[:-1]}" if bracket else name
    title = title.translate(str.maketrans("<>《》()", "〈〉〈〉（）"))
    # A short name that the document has defined goes to the long one.
    return Citation(f"zh:{spelling}", {"title": f"《{title}》"}, (), (spelling,), (spelling,))


def _unnamed(mention: Mention) -> Citation:
    """A bare article carries on from the last statute, if it follows an article or a title."""
    is_listed = re.search(
        r"[条款项》一]\)?(?:之规定|的规定|规定)?[、,;:和及与]?(?:以及)?$",
        plain(mention.before[-20:]),
    )
    is_quoted = re.search("。”?[;,]?$", plain(mention.before[-6:])) and "条" in mention.before
    return Citation(recalls=(PREVIOUS,) if is_listed or is_quoted else ())


def _spelling(name: str) -> str:
    """The same with or without the issuer, the state's name, brackets and the year of revision."""
    name = _ISSUER.sub("", name.removeprefix("《"))
    spelling = squeezed(_VERSION.sub("", name)).replace(_STATE, "").removeprefix("我国")
    return _USUAL_NAMES.get(spelling, spelling)


def _in_figures(provision: re.Match[str]) -> str:
    number, unit, inserted = provision.groups()
    return f"{'、' * (unit == '条')}第{value_of(number)}{unit}{f'之{inserted}' if inserted else ''}"
