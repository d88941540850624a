"""Follow a transcript from cue to cue, keeping track of who examines and who is on the stand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from legal_tagger_gui.analysis.speakers.cast import Cast, is_the_witness
from legal_tagger_gui.document.annotations import Speaker, Turn
from legal_tagger_gui.languages.transcript import SPOKEN, Cue, Kind, Transcript

type Fitting = tuple[int, ...]  # the speakers whom a cue may stand for, the likeliest first


def follow_dialogue(
    text: str, transcript: Transcript
) -> tuple[tuple[Speaker, ...], tuple[Turn, ...]]:
    cast, cues = Cast(transcript), transcript.cues
    behind = _with_examiners(cues, list(_with_witnesses(cues, cast)), cast.speakers)
    ends = [*(cue.start for cue in cues[1:]), len(text)]
    turns = [
        Turn(
            cue.start,
            _last_word(text, cue, end, transcript),
            (cue.start, cue.end),
            speakers=fitting[:1],
            candidates=fitting if len(fitting) > 1 else (),
        )
        for cue, end, fitting in zip(cues, ends, behind, strict=True)
        if cue.kind in SPOKEN
    ]
    examiners = {at for cue in cues if cue.kind is Kind.EXAMINER for at in cast.fitting(cue.who)}
    speakers = [
        replace(speaker, role="Examiner") if index in examiners and not speaker.role else speaker
        for index, speaker in enumerate(cast.speakers)
    ]
    return tuple(speakers), tuple(turns)


def _with_witnesses(cues: Sequence[Cue], cast: Cast) -> Iterator[Fitting]:
    """Who is behind each cue, the examiners apart."""
    witness: Fitting = ()
    party: Fitting = ()  # the last to speak, who answers until a witness is called
    floor = Speaker("", "")
    has_answered = has_left = False
    for cue, upcoming in zip(cues, _upcoming_witnesses(cues, cast), strict=True):
        fitting = cast.fitting(cue.who)
        if cue.kind is Kind.ANSWER and party and not witness:
            fitting = party
        elif cue.kind is Kind.ANSWER or is_the_witness(cue.who):
            # A new witness gives their name before the heading that has it.
            if has_left or not witness:
                witness, has_left = upcoming or witness or (cast.unnamed_witness(cue),), False
            fitting, has_answered = witness, True
        elif cue.kind is Kind.STEPS_DOWN:
            has_left = has_answered
        elif cue.kind is Kind.WITNESS or cue.who.capacity == "witness":
            witness, has_answered, has_left = fitting, False, False
        elif cue.who.capacity == "party":
            party = fitting
        elif cue.kind is Kind.FLOOR:
            floor = cue.who
        elif len(fitting) > 1:  # of two namesakes, the one who is arguing
            fitting = tuple(at for at in cast.named(floor) if at in fitting) or fitting
        yield fitting


def _upcoming_witnesses(cues: Sequence[Cue], cast: Cast) -> list[Fitting]:
    """For each cue, the next witness to be sworn, if no question comes before the oath."""
    upcoming: list[Fitting] = [()]
    for cue in reversed(cues):
        ahead = () if cue.kind is Kind.QUESTION else upcoming[-1]
        upcoming.append(cast.fitting(cue.who) if cue.kind is Kind.WITNESS else ahead)
    return upcoming[:0:-1]


def _with_examiners(
    cues: Sequence[Cue], behind: Sequence[Fitting], speakers: Sequence[Speaker]
) -> Iterator[Fitting]:
    """A question is the examiner's whom a heading named, or else that of whoever spoke last."""
    examiner: Fitting = ()
    last: Fitting = ()  # the last labelled speaker who might examine
    witness: Fitting = ()
    announced = False
    following = [*(cue.kind for cue in cues[1:]), Kind.BREAK]
    for cue, fitting, then in zip(cues, behind, following, strict=True):
        if cue.kind is Kind.EXAMINER or (cue.kind is Kind.QUESTION and cue.who.name):
            examiner, announced = fitting, bool(fitting)
        elif cue.kind is Kind.WITNESS and fitting != witness:
            examiner, announced, witness = (), False, fitting
        elif cue.kind is Kind.QUESTION:
            fitting = examiner = examiner or fitting or last
        elif cue.kind is Kind.LABEL and fitting and _may_examine(speakers[fitting[0]], last):
            last = fitting
            # They may have taken over, or only have put in a word: the record does not say.
            if then is Kind.ANSWER and not announced:
                examiner = tuple(dict.fromkeys(fitting + examiner[:1]))
        yield fitting


def _may_examine(speaker: Speaker, other: Fitting) -> bool:
    """A judge's questions carry the judge's label, unless nobody else asks any."""
    if speaker.capacity == "judge":
        return not other
    return speaker.capacity == "counsel" or (speaker.capacity == "other" and bool(speaker.name))


def _last_word(text: str, cue: Cue, limit: int, transcript: Transcript) -> int:
    """Where a turn ends, without the stage directions and running heads that follow it."""
    end = limit
    while (line := text.rfind("\n", cue.end, end)) >= 0:
        if not transcript.aside.fullmatch(text[line:end].strip()):
            break
        end = line
    return cue.end + len(text[cue.end : end].rstrip())
