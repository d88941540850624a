"""Read, in plain Italian text, a case of the Court of Justice or of the Strasbourg court."""

import re
from dataclasses import replace

from legal_tagger_gui.languages.citation import Citation, Mention
from legal_tagger_gui.languages.european import (
    STRASBOURG,
    application_keys,
    hudoc_url,
    luxembourg_case,
)
from legal_tagger_gui.languages.it.provisions import provisions_in
from legal_tagger_gui.languages.it.text import pattern, plain

POINTS = r"(?:punt[oi]|paragraf[oi]|par)\b \d++(?: (?:[,-]|e\b) \d{1,3}\b){0,12}"
_POINTS = pattern(f"({POINTS})")
_POINTS_AFTER = pattern(rf"(?:[,()] ){{0,2}}(?:eu : [ct] : \d++ : \d++ , )?(?:a[il] )?({POINTS})")
_SIGN, _SENTENCE_END = re.compile("§+"), re.compile(r"\.\s+[A-Z]")  # plain text shows neither
_LUXEMBOURG = pattern(r"\b([ctf]) -? (\d{1,4}) [/-] (?:19|20)?(\d\d)\b")
_OLD_LUXEMBOURG = pattern(r"(?<!/\s)\b()(\d{1,3}) / ([5-8]\d)\b(?! /)")  # causa 11/77
_OF_LUXEMBOURG = pattern(r"\bcausa \d|\beu : c\b|giustizia (?:ce|ue)|\bcg(?:ue|ce)")
_OF_STRASBOURG = pattern(r"\bcorte (?:e d u|europea)|\bcedu\b|\bc italia\b")
_APPLICATION = pattern(r"\b(\d{3,5}) / (\d\d)\b(?! /)")


def luxembourg(text: str, after: str) -> Citation | None:
    numbers = _LUXEMBOURG.findall(text)
    if not numbers and _OF_LUXEMBOURG.search(f"{text} {after}"):
        numbers = _OLD_LUXEMBOURG.findall(text)
    if not numbers:
        return None
    court, serial, year = numbers[0]  # joined cases are published under the first
    citation = luxembourg_case(court or "c", serial, year, "IT")
    fields = {"title": f"Causa {citation.fields['number']}", **citation.fields}
    return replace(citation, fields=fields)


def with_points(citation: Citation, mention: Mention) -> Citation:
    """With the numbered paragraphs that are cited, within the span or just after it."""
    sentence = _SENTENCE_END.split(mention.after[:70])[0]
    text, after = (plain(_SIGN.sub(" par ", part)) for part in (mention.text, sentence))
    found = _POINTS.search(text) or _POINTS_AFTER.match(after)
    cited = provisions_in(found[1]) if found else []
    if not (points := [value for point in cited for value in point.values()]):
        return citation
    fields = {
        "pinpoint": f"punt{'i' if points[1:] else 'o'} {', '.join(points)}",
        "paragraph": points[0],
        "provisions": " ".join(f"punto{one}" for one in points),
    }
    return replace(citation, fields={**citation.fields, **fields})


def strasbourg(text: str) -> Citation | None:
    if not _OF_STRASBOURG.search(text) or not (found := _APPLICATION.findall(text)):
        return None
    numbers = ["/".join(parts) for parts in found]
    title, keys = f"Corte EDU, ricorso n. {numbers[0]}", application_keys(numbers)
    return Citation(
        keys[0], {"title": title, "forum": STRASBOURG, "url": hudoc_url(numbers[0])}, keys
    )
