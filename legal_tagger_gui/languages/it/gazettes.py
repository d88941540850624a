"""Read a citation of the Gazzetta Ufficiale, of a regional bulletin or of the EU's journal."""

from legal_tagger_gui.languages.citation import Citation, Mention
from legal_tagger_gui.languages.it.numbers import in_words, numbers_in
from legal_tagger_gui.languages.it.places import region_in, region_name
from legal_tagger_gui.languages.it.text import pattern, plain
from legal_tagger_gui.languages.wording import joined

# All of these read plain text.
_OF_THE_UNION = pattern(r"\bg u [uc] e\b|europe|\b[lc] \d")
_REGIONAL = pattern(r"\bb u r|bollettino")
_SPECIAL_SERIES = pattern(r"(?:\b\w++ °? )?serie speciale")
_SUPPLEMENT_OR_PAGE = pattern(r"\b(?:s o|suppl\w*+(?: ord\w*+)?|pag)\b(?: n? \d++)?")


def parse_gazette(mention: Mention) -> Citation:
    text = plain(mention.text)
    text, is_special = _SPECIAL_SERIES.subn("", _SUPPLEMENT_OR_PAGE.sub("", text))
    numbers = numbers_in(text)
    if not numbers or not numbers[0].year:
        return Citation()
    issue, name, url = numbers[0], "G.U.", ""
    if _OF_THE_UNION.search(text):
        name = "GUUE"
    elif _REGIONAL.search(text):
        name = joined("BUR", region_name(region_in(text)), by=" ")
    elif is_special:
        name = "G.U. serie speciale"
    elif issue.serial and issue.date:
        day = issue.date.replace("-", "/")
        url = f"https://www.gazzettaufficiale.it/eli/gu/{day}/{issue.serial}/sg/pdf"
    when = in_words(issue.date) if issue.date else issue.year
    title = joined(name, issue.serial and f"n. {issue.serial}", f"del {when}", by=" ")
    key = joined("it", plain(name).replace(" ", ""), issue.year, issue.serial or issue.date, by=":")
    return Citation(key, {"title": title, "number": issue.serial, "date": issue.date, "url": url})
