"""Check the labels of a record against its list of participants."""

from legal_tagger_gui.analysis.checks.verdicts import SOUND, Fault, Paper, Skipped, Verdicts
from legal_tagger_gui.document.annotations import Turn
from legal_tagger_gui.document.marks import speaker_title


def labels(paper: Paper) -> Verdicts:
    speakers = paper.annotations.speakers
    for turn in paper.annotations.turns:
        values = {"label": paper.words(turn.label)}
        if turn.doubtful:
            fitting = " / ".join(speaker_title(speakers[index]) for index in turn.candidates)
            template = "It is not clear who speaks as “{label}”. It may be: {speakers}."
            yield Fault(turn.label, template, {**values, "speakers": fitting})
        elif not turn.speakers or any(speakers[index].unlisted for index in turn.speakers):
            template = "The label “{label}” fits none of the listed participants."
            yield Fault(turn.label, template, values)
        else:
            yield SOUND


def absentees(paper: Paper) -> Verdicts:
    if not paper.annotations.turns:
        yield Skipped("The document records no dialogue.")
        return
    # "All" or "both" in a label means those who are there.
    first_turns = {
        turn.speakers[0]: turn
        for turn in reversed(paper.annotations.turns)
        if len(turn.speakers) == 1 and not turn.doubtful and not _notes_absence(paper, turn)
    }
    for index, speaker in enumerate(paper.annotations.speakers):
        if speaker.absent and (turn := first_turns.get(index)):
            listed = next(((one.start, one.end) for one in speaker.mentions), None)
            template = "{speaker} is recorded as absent, but speaks here."
            yield Fault(turn.label, template, {"speaker": speaker_title(speaker)}, listed)
        elif speaker.absent:
            yield SOUND


def _notes_absence(paper: Paper, turn: Turn) -> bool:
    absence = paper.rules.absence
    return bool(absence and absence.match(paper.text, turn.label[1], turn.end))
