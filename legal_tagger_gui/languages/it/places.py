"""Find the region or the municipality that a court or a public body is named after."""

import re

from legal_tagger_gui.languages.it.text import pattern, plain
from legal_tagger_gui.languages.wording import squeezed, word_list

# The name in urn:nir, the code in an ECLI, and the plain spellings.
_REGIONS = (
    ("abruzzo", "ABR", "abruzzo"),
    ("basilicata", "BAS", "basilicata"),
    ("calabria", "CAL", "calabria"),
    ("campania", "CAM", "campania"),
    ("emilia.romagna", "EMR", "emilia(?: -? romagna)?"),
    ("friuli.venezia.giulia", "FVG", "friuli(?: -? venezia -? giulia)?|fvg"),
    ("lazio", "LAZ", "lazio"),
    ("liguria", "LIG", "liguria"),
    ("lombardia", "LOM", "lombardia"),
    ("marche", "MAR", "marche"),
    ("molise", "MOL", "molise"),
    ("piemonte", "PIE", "piemonte"),
    ("puglia", "PUG", "puglia"),
    ("sardegna", "SAR", "sardegna"),
    ("sicilia", "SIC", "sicilia(?:na)?"),
    ("toscana", "TOS", "toscana"),
    ("trentino.alto.adige", "TAA", "trentino(?: -? alto -? adige)?"),
    ("umbria", "UMB", "umbria"),
    ("valle.aosta", "VDA", "valle? d aosta"),
    ("veneto", "VEN", "veneto"),
)
REGION_CODES = {name: code for name, code, _ in _REGIONS}
_REGION = pattern(r"\b(?:" + "|".join(f"({spellings})" for *_, spellings in _REGIONS) + r")\b")
_LONGEST_NAME = 6  # words
_OTHER_NAMES = {
    "reggiocalabria": "reggiodicalabria",
    "reggioemilia": "reggionellemilia",
    "aquila": "laquila",
}
# Municipalities whose names are ordinary words in the name of a court.
_ORDINARY = frozenset(
    {
        "grado",
        "cento",
        "alto",
        "lavoro",
        "ne",
        "re",
        "vo",
        "ala",
        "giulia",
        "terzo",
        "sesto",
        "quarto",
        "ottone",
        "corte",
        "dello",
    }
)


def region_in(text: str) -> str:
    match = _REGION.search(text)
    return _REGIONS[(match.lastindex or 1) - 1][0] if match else ""


def region_name(region: str) -> str:
    return region.replace(".", " ").title().replace("Valle ", "Valle d'")


def municipality_at(text: str) -> str:
    """The proper name of the municipality with which a plain text begins."""
    words = re.findall(r"[a-z]+|[,;(\d]", text[:80])
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        spelling = "".join(words[:length])
        if entry := word_list("it-municipalities").get(_OTHER_NAMES.get(spelling, spelling)):
            return entry.partition("\t")[0]
    return ""


def municipality_in(text: str) -> str:
    """The first that a plain text names."""
    text = text if "reggio" in text else _REGION.sub(",", text)
    starts = (word.start() for word in re.finditer("[a-z]+", text) if word[0] not in _ORDINARY)
    return next(filter(None, (municipality_at(text[start:]) for start in starts)), "")


def region_of(municipality: str) -> str:
    entry = word_list("it-municipalities").get(squeezed(municipality), "")
    return region_in(plain(entry.partition("\t")[2]))


def region_of_body(body: str) -> str:
    return region_in(plain(body)) or region_of(body.removeprefix("Comune di "))
