"""Find the offices whose names say what they are: Servizio Affari generali."""

import re
from collections.abc import Iterator

from legal_tagger_gui.languages.relating import Office

_KIND = "(?:Direzione|Dipartimento|Settore|Area|Servizio|Ufficio|Laboratorio)"
# These are services in the other sense, stretches of land, and companies.
_NO_OFFICE = (
    r"(?!\w+\s+(?:Sanitario|Idrico|Civile|Pubblico|Universale|Elettrico|Lavori\b(?!\s+Pub)"
    r"|Postale|(?:Semir|R)esidenziale|Abitativo|Integrato|Istruttori|Funzionari|Operatori|Ditta"
    r"|Metropolitana|Vasta|Marina|Urbana|Industriale|Verde)|[\w ]{1,40} (?i:s\.?p\.?a|s\.?r\.?l)\b)"
)
_GAP = r"(?:[^\S\n]*+\n)?[^\S\n]*+(?<=\s)"
_NOT_OF_THE_NAME = rf"(?!{_KIND}\b|(?:Dott|Dr|Ing|Arch|Avv|Geom|Sig|Il|La|Via|Comune)\b)"
_WORD = rf"{_NOT_OF_THE_NAME}[A-Z][a-zà-ù]{{2,}}+(?:-[A-Za-z][a-zà-ù]++)?\b"
_ADJECTIVE = r"(?!qual|relativ)[a-z]{2,20}(?:al[ei]|ic(?:[oai]|he)|iv[oaie]|ari[oae])\b"
_OF_A_SENTENCE = r"(?:per|che|con|a|al|in|nel|ha|è|si|dell?)\b"
# In running text, a name goes on for as long as its words have capitals or are adjectives.
_IN_PROSE = re.compile(
    rf"(?={_KIND})\b{_NO_OFFICE}{_KIND}{_GAP}{_WORD}"
    rf"(?:[^\S\n]++(?:ed? )?(?:{_WORD}|{_ADJECTIVE})){{0,6}}"
)
# In a letterhead, a chart or a list of staff, the name is the whole line, after any code.
_ON_ITS_LINE = re.compile(
    rf"^[^\S\n]*+(?P<code>\d[\d.-]{{0,20}}+ - )?(?P<name>{_NO_OFFICE}{_KIND}"
    rf"(?:,?[^\S\n]{{1,3}}+(?!{_OF_A_SENTENCE})[^\W\d]++(?:-[^\W\d]++)?){{1,11}})"
    r"(?<! e)(?<! di)(?<! ed)[^\S\n]*+$(?!\s*+[a-z])",
    re.M,
)


def find_offices(text: str) -> Iterator[Office]:
    """Those that have a line to themselves come first."""
    yield from (Office(*line.span("name"), alone=True) for line in _ON_ITS_LINE.finditer(text))
    yield from (Office(*name.span(), alone=False) for name in _IN_PROSE.finditer(text))
