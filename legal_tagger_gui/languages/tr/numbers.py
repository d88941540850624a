"""Read the docket (Esas) and decision (Karar) numbers of a Turkish case."""

import re
from dataclasses import dataclass

from legal_tagger_gui.languages.grammar import DASH, fold, grammar
from legal_tagger_gui.languages.wording import joined

# All of these read folded text.
_UNITS = (
    "birinci", "ikinci", "ucuncu", "dorduncu", "besinci", "altinci", "yedinci", "sekizinci",
    "dokuzuncu", "onuncu",
)  # fmt: skip
_ORDINAL = grammar(rf"\b(on )?({'|'.join(_UNITS)})\b")
_SERIAL = r"\d{1,7}+"
NUMBER = grammar(  # 2013/2-56, 2014/13880/46775, 2021/İHK-1661; but not the end of a date
    rf"(?<![\d/])(?<!\d\.)(?P<year>(?:19|20)\d\d) / (?:ihk{DASH})?"
    rf"(?P<serials>{_SERIAL}(?: (?:{DASH}|/) {_SERIAL}(?! /)){{0,2}})"
)
_YEARLESS = grammar(rf"(?<![\d./])({_SERIAL}) (?:{DASH}|/) ({_SERIAL})(?![./]\d)")  # 324-79
_MARK_BEFORE = grammar(
    r"(?<!\.\.\s)\b(?:(?P<e>e|esas|dosya)|(?P<k>k|karar))\b[.)]? (?:no|sayisi|numarasi)?"
    r" [.:-]{0,2} $"
)
_MARK_AFTER = grammar(
    r" \(? (?:(?P<e>e\b|esas|d\.? is\b|degisik)|(?P<k>k\b|karar)|(?P<other>sorusturma|hazirlik))"
)
_OF_A_DECISION = grammar(r" sayili (?:\w++\s++)?(?:karar|ilam|huk)")


@dataclass(frozen=True, slots=True)
class Numbers:
    esas: str = ""  # 2013/2-56, or only a serial where the year is left out
    karar: str = ""

    @property
    def title(self) -> str:
        return joined(self.esas and f"E. {self.esas}", self.karar and f"K. {self.karar}")

    @property
    def pair(self) -> str:
        """What every spelling has: the year of the docket and the chamber of origin may be gone."""
        return (
            f"tr:{re.split('[/-]', self.esas)[-1]}:{self.karar}" if self.esas and self.karar else ""
        )

    def key(self, forum: str) -> str:
        esas = re.sub(r"\d+-", "", self.esas)
        return joined(
            "tr",
            forum.replace(" ", "-"),
            esas and f"E{esas}",
            self.karar and f"K{self.karar}",
            by=":",
        )


def numbers_in(text: str, date: str = "") -> list[Numbers]:
    """One for each decision in a citation. The date gives a decision number its missing year."""
    text = fold(text)
    matches = list(NUMBER.finditer(text))
    if not matches:
        pairs = _YEARLESS.findall(text) if date else []
        return [Numbers(str(int(esas)), f"{date[:4]}/{int(karar)}") for esas, karar in pairs]
    marks_lead = bool(_MARK_BEFORE.search(text[: matches[0].start()][-20:]))
    marked = [(_mark(text, match, marks_lead), match) for match in matches]
    marked = [(mark, match) for mark, match in marked if mark != "other"]
    found = []
    while marked:
        mark, first = marked.pop(0)
        if marked and (not mark or mark != marked[0][0]) and len(_serials(first)) < 3:
            second = marked.pop(0)[1]
            esas, karar = (second, first) if mark == "k" else (first, second)
            found.append(Numbers(_plain(esas), _plain(karar)))
        else:
            found.append(_alone(first, mark, date, text))
    return found


def ordinals_in_figures(text: str) -> str:
    """Of folded text: "13" for "on ucuncu"."""
    return _ORDINAL.sub(lambda word: str(_UNITS.index(word[2]) + 1 + 10 * bool(word[1])), text)


def _mark(text: str, number: re.Match[str], marks_lead: bool) -> str:
    before = text[max(number.start() - 20, 0) : number.start()]
    mark = _MARK_BEFORE.search(before) if marks_lead else _MARK_AFTER.match(text, number.end())
    return (mark and mark.lastgroup) or ""


def _alone(number: re.Match[str], mark: str, date: str, text: str) -> Numbers:
    *docket, last = _serials(number)
    year = number["year"]
    if docket and (mark != "e" or len(docket) > 1):  # 2010/4404-7929 holds both numbers
        return Numbers(f"{year}/{'-'.join(docket)}", f"{date[:4] or year}/{last}")
    if mark == "k" or (not mark and _OF_A_DECISION.match(text, number.end())):
        return Numbers(karar=_plain(number))
    return Numbers(_plain(number))


def _serials(number: re.Match[str]) -> list[str]:
    return [str(int(serial)) for serial in re.findall(r"\d+", number["serials"])]


def _plain(number: re.Match[str]) -> str:
    return f"{number['year']}/{'-'.join(_serials(number))}"
