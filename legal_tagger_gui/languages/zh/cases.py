"""Read a Chinese case number, and the court that stands before it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.citation import EARLIER, Citation, Mention, Span
from legal_tagger_gui.languages.grammar import grammar, respelling
from legal_tagger_gui.languages.zh.forms import FORMS
from legal_tagger_gui.languages.zh.numerals import NUMBER, value_of

PARTING = grammar(r"(?<=号) [、，和及] (?=[（(〔]\d{4})")

# All that follows reads plain text.
_HAN = r"[^\W\da-zA-Z_]"
CASE_NUMBER = re.compile(
    rf"\(?(?P<year>(?:19|20)\d\d)(?:\)|年度?)?"
    rf"(?P<series>(?:\w|\({_HAN}{{1,3}}\)){{0,20}}?(?:{_HAN}|\)))"
    r"(?P<serials>\d{1,7}+(?:[-、,]\d{1,7}+){0,20})(?:号|$)"
    rf"(?:之(?P<ruling>{NUMBER})|-(?P<dashed>\d\d?))?"
)
GUIDING_CASE = re.compile(rf"指导性?案例第?({NUMBER})号|第?({NUMBER})号指导性?案例")
_CASE_TYPE = re.compile("[民刑行执商知赔破清财经法协再审立]")
_PLACE = re.compile("(.+?)(?:(?:壮族|回族|维吾尔)?自治[区州县旗]|省|市|地区|新区|区|县|旗|盟|$)")
_LEVEL = re.compile("(第?[一二三四五六])?([高中])(?:级|$)")
_LEVEL_WORD = re.compile("第.|.级")
_OTHER_MATTER = re.compile("[。;]|院|上诉|申请再审|请求|仲裁|号(?!.{0,12}[、及和与]$)")
# The prosecutor stands between a criminal court and its number.
_TRIED_BY = re.compile(r"(?:^|\W|书)([^\W\d书]{2,25}法院)审理[^。]{0,150}一案,[^。院]{0,25}$")
_UNDER_APPEAL = re.compile("(?:不服|撤销|维持|一案)[^。]{0,120}$")
_APPEALED = re.compile("宣判后|上诉|不服|抗诉|复核")
_plain_marks = respelling("〔[【﹝〖〕]】﹞〗‐‑–—―", "((((()))))-----")

SUPREME_COURT = "最高"  # the forum


@dataclass(frozen=True, slots=True)
class CaseNumber:
    title: str
    keys: tuple[str, ...]  # several in 第12、13号
    # From 2016 a number holds its court's code. Before, it held a character or two of its name.
    is_national: bool
    needs_court: bool  # other courts share that character

    def key_at(self, forum: str) -> str:
        place = [word for word in forum.split() if not _LEVEL_WORD.fullmatch(word)][-1:]
        return "@".join([self.keys[0], *place]) if self.needs_court else self.keys[0]


def plain(text: str) -> str:
    """Half-width, with round brackets only and no white space."""
    # This is NFKC, which in one step is several times slower on Chinese.
    half_width = unicodedata.normalize("NFC", unicodedata.normalize("NFKD", text))
    return _plain_marks("".join(half_width.split()))


def case_number(text: str) -> CaseNumber | None:
    if not (match := CASE_NUMBER.search(plain(text))):
        return None
    year, written = match["year"], match["series"]
    series = re.sub(r"[()]|字?第?$", "", written)
    serials = re.split("[、,]", re.sub(r"\b0+(?=\d)", "", match["serials"]))
    ruling = match["dashed"] or match["ruling"]
    suffix = f"-{value_of(ruling)}" if ruling else ""
    keys = tuple(f"zh:({year}){series}{serial}{suffix}" for serial in serials)
    is_national = series.startswith("最高法") or any(map(str.isdigit, series))
    is_national |= year >= "2016" and "字" not in written and not _CASE_TYPE.match(series)
    shown = series if is_national else re.sub("字?第?$", "字第", written, count=1)
    title = f"({year}){shown}{'、'.join(serials)}号{match[0].partition('号')[2]}"
    place = "" if is_national else _CASE_TYPE.split(series)[0]
    needs_court = bool(place) and len(place.rstrip("一二三四五中少")) < 2
    return CaseNumber(title.replace("(", "（").replace(")", "）"), keys, is_national, needs_court)


def guiding_case(text: str) -> int:
    match = GUIDING_CASE.search(plain(text))
    return value_of(match[1] or match[2]) if match else 0


def guiding_key(number: int) -> str:
    return f"zh:指导案例{number}"


def forum_of(court: str) -> str:
    """The words "辽宁 高级", from 辽宁省高级人民法院 or 辽宁高院."""
    name = re.sub("^中华人民共和国|(?:人民)?法?院.*", "", plain(court))
    if name.startswith(SUPREME_COURT):
        return SUPREME_COURT
    level = _LEVEL.search(name)
    words = _PLACE.findall(name[: level.start()] if level else name)
    if level:
        words += [f"第{level[1][-1]}"] if level[1] else []
        words.append(f"{level[2]}级")
    return " ".join(words)


def parse_case(mention: Mention) -> Citation:
    if guiding := guiding_case(mention.text):
        key = guiding_key(guiding)
        return Citation(key, {"title": f"指导性案例{guiding}号", "court": "最高人民法院"}, (key,))
    if not (number := case_number(mention.text)):
        return Citation()
    court = _court(mention)
    # A national number is enough, and a court misread from the context must not spoil it.
    forum = "" if number.is_national else forum_of(court)
    fields = {"title": court + number.title, "court": court, "forum": forum, "number": number.title}
    before, after = plain(mention.before), plain(mention.after)
    if "缓刑" not in after[:40] and (
        _UNDER_APPEAL.search(before) or ("作出" in before[-6:] and _APPEALED.search(after))
    ):
        fields["stage"] = EARLIER
    lookups = () if number.needs_court and not forum else number.keys
    return Citation(number.key_at(forum), fields, lookups, number.keys[:1], number.keys[:1])


def find_cases(text: str) -> Iterator[Span]:
    for match in FORMS[Label.REF].finditer(text):
        if match["guiding"] or (
            re.search("[初终再申监执破辖抗]", match["series"]) and "检" not in match["series"]
        ):
            yield *match.span(), Label.REF


def _court(mention: Mention) -> str:
    if tried := _TRIED_BY.search(plain(mention.before)):
        return tried[1]
    gap = plain(mention.since_court if mention.court else mention.before)
    _, our, rest = gap.rpartition("本院")
    if our:
        return "" if _OTHER_MATTER.search(rest) or len(rest) > 30 else mention.own.court
    gap = re.sub(r"\((?:以下|下)简?称[^)]*\)", "", gap)
    gap = gap.rpartition("该院")[2]
    is_near = len(gap) < 60 and not _OTHER_MATTER.search(gap) and "检察" not in mention.court
    return plain(mention.court) if is_near else ""
