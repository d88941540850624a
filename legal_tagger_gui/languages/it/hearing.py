"""Read a verbale d'udienza or its trascrizione: "GIUDICE –", "Avv. Rossi:", "D:" and "R:"."""

import re

from legal_tagger_gui.languages.it.hearing_roles import ARTICLE, NAME, ROLE, ROLES, TITLE
from legal_tagger_gui.languages.it.parties import find_parties
from legal_tagger_gui.languages.minutes import Wording, read_minutes
from legal_tagger_gui.languages.transcript import Kind, Transcript

_MARK = r"(?= ?:| [–-] )"
_OF_THE = r"(?i:del |della |dell['’])"
_NAMED = rf"[, –-]{{1,3}}{TITLE}(?P<name>{NAME})"
# IL GIUDICE:    DIFESA, AVV. ROSSI –
_LABEL = rf"(?P<cue>{ARTICLE}(?P<role>{ROLE})(?:,? {TITLE}(?P<name>{NAME}))?){_MARK}"
# DEPOSIZIONE DEL TESTE – ANNA BIANCHI    Viene introdotto il teste Mario Rossi
_CALLED = (
    rf"(?P<cue>(?i:(?:esame|deposizione) {_OF_THE}"
    rf"|viene (?:introdott|chiamat|sentit)[oa] {ARTICLE})"
    rf"(?P<role>(?i:testimone|teste|imputat[oa]|perito|consulente(?: tecnico)?)){_NAMED})"
)
# Controesame della Difesa, Avv. Rossi
_EXAMINED = (
    rf"(?P<cue>(?i:esame|controesame|riesame|domande) {_OF_THE}(?P<role>{ROLE})(?:{_NAMED})?)"
    r"[ \t\r]*$"
)

_WORDING = Wording(
    ROLES,
    record=re.compile(r"verbale (?:d['’]|di |dell['’])udienza|trascrizione dell['’]udienza", re.I),
    # The minutes of a council are dialogue too, but its Presidente and Consigliere are no judges.
    decision=re.compile(r"SENTENZA|ORDINANZA|DECRETO|DELIBERA|DETERMINA|\b(?:sent|ord)\. n\."),
    cues=(
        (Kind.WITNESS, _CALLED),
        (Kind.EXAMINER, _EXAMINED),
        (Kind.LABEL, _LABEL),
        (Kind.QUESTION, rf"(?P<cue>D\.?|(?i:domanda)){_MARK}"),
        # A.D.R. is "a domanda risponde": the question is left out.
        (Kind.ANSWER, rf"(?P<cue>(?:R\.?|(?i:risposta)){_MARK}|A\.?D\.?R\b\.?)"),
        (Kind.BREAK, r"(?P<cue>L\.C\.S\.|Letto, confermato|Il [Gg]iudice[ \t\r,]*$)"),
    ),
    court=ROLES.described("Giudice"),
    surname_is_last=False,
)


def read_transcript(text: str) -> Transcript | None:
    return read_minutes(text, _WORDING, find_parties)
