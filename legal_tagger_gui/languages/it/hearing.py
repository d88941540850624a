"""Read a verbale d'udienza or its trascrizione: "GIUDICE –", "Avv. Rossi:", "D:" and "R:"."""

import re

from legal_tagger_gui.languages.it.parties import ARTICLE, NAME, ROLE, ROLES, TITLE, find_parties
from legal_tagger_gui.languages.minutes import Wording, at_line_start, read_minutes
from legal_tagger_gui.languages.transcript import Kind, Transcript

_WHO = rf"(?P<role>{ROLE})(?:[, –-]{{1,3}}(?:{TITLE})?(?P<name>{NAME}))?"
_LABEL = (
    rf"(?P<cue>{ARTICLE}(?P<role>{ROLE})(?:,? (?:{TITLE})?(?P<name>{NAME}))?)(?: ?:| [–-] (?=\S))"
)
_OF_THE = r"(?i:del |della |dell['’])"
_CALLED = (
    # DEPOSIZIONE DEL TESTE – ANNA BIANCHI    Viene introdotto il teste Mario Rossi
    rf"(?P<cue>(?:(?i:esame|deposizione) {_OF_THE}|(?i:viene (?:introdott|chiamat|sentit)[oa]) {ARTICLE})"
    rf"(?=(?i:test|imputat|perito|consulente)){_WHO})(?(name)|(?!))"
)
_EXAMINED = rf"(?P<cue>(?i:esame|controesame|riesame|domande) {_OF_THE}{_WHO})[ \t\r]*$"
_MARK = r"(?: ?:| [–-] )"

_WORDING = Wording(
    ROLES,
    record=re.compile(
        r"verbale (?:di |d['’]|dell['’]|della causa)(?:udienza| n)|trascrizione", re.I
    ),
    # The minutes of a council are dialogue too, but its Presidente and Consigliere are no judges.
    decision=re.compile(r"SENTENZA|ORDINANZA|DECRETO|DELIBERA|DETERMINA|\b(?:sent|ord)\. n\."),
    cues=(
        (Kind.WITNESS, at_line_start(_CALLED)),
        (Kind.EXAMINER, at_line_start(_EXAMINED)),
        (Kind.LABEL, at_line_start(_LABEL)),
        (Kind.QUESTION, at_line_start(rf"(?P<cue>D\.?|(?i:domanda)){_MARK}")),
        # A.D.R. is "a domanda risponde": the question is left out.
        (Kind.ANSWER, at_line_start(rf"(?P<cue>(?:R\.?|(?i:risposta))(?={_MARK})|A\.?D\.?R\b\.?)")),
        (
            Kind.BREAK,
            at_line_start(r"(?P<cue>L\.C\.S\.|Letto, confermato|Il [Gg]iudice[ \t\r,]*$)"),
        ),
    ),
    court=ROLES.described("Giudice"),
    surname_is_last=False,
)


def read_transcript(text: str) -> Transcript | None:
    return read_minutes(text, _WORDING, find_parties)
