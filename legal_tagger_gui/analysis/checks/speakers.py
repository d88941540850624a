"""Check the labels of a record against its list of participants."""

from legal_tagger_gui.analysis.checks.verdicts import SOUND, Fault, Paper, Skipped, Verdicts
from legal_tagger_gui.document.annotations import Speaker, Turn
from legal_tagger_gui.document.marks import speaker_title


def labels(paper: Paper) -> Verdicts:
    """A label is reported once, at the first turn where it is in doubt."""
    reported = set()
    for turn in paper.annotations.turns:
        fault = _label_fault(paper.words(turn.label), turn, paper.annotations.speakers)
        if not fault:
            yield SOUND
        elif (message := fault.as_finding("").message) not in reported:
            reported.add(message)
            yield fault


def absentees(paper: Paper) -> Verdicts:
    annotations = paper.annotations
    for index, speaker in enumerate(annotations.speakers):
        if not speaker.absent:
            continue
        # "All" or "both" in a label means those who are there.
        turns = (turn for turn in annotations.turns if turn.speakers == (index,))
        if turn := next((turn for turn in turns if not turn.doubtful), None):
            listed = next(((one.start, one.end) for one in speaker.mentions), None)
            template = "{speaker} is recorded as absent, but speaks here."
            yield Fault(turn.label, template, {"speaker": speaker_title(speaker)}, listed)
        else:
            yield SOUND if annotations.turns else Skipped("The document records no dialogue.")


def _label_fault(label: str, turn: Turn, speakers: tuple[Speaker, ...]) -> Fault | None:
    if turn.doubtful:
        fitting = " / ".join(speaker_title(speakers[index]) for index in turn.candidates)
        template = "The label “{label}” fits several participants: {speakers}."
        return Fault(turn.label, template, {"label": label, "speakers": fitting})
    if not turn.speakers or any(speakers[index].unlisted for index in turn.speakers):
        template = "The label “{label}” fits none of the listed participants."
        return Fault(turn.label, template, {"label": label})
    return None
