"""Number the people of a transcript, and find those whom a label or a heading fits."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from legal_tagger_gui.analysis.speakers.names import is_misspelling, parse_name, shared_words
from legal_tagger_gui.document.annotations import Speaker, SpeakerMention
from legal_tagger_gui.languages.grammar import fold
from legal_tagger_gui.languages.transcript import Cue, Kind, Transcript

_MOST_DESCRIPTIONS = 300  # each is compared with everybody before it
_RARE = 5  # a slip is at least this many times rarer than the label that was meant
_ARTICLES = {"the", "il", "la"}


class Cast:
    """The people whom the record lists, followed by those whom only its cues name."""

    def __init__(self, transcript: Transcript) -> None:
        self.speakers = list(transcript.listed)
        self._listed = len(self.speakers)
        self._surname_is_last = transcript.surname_is_last
        self._genders: dict[int, str] = {}
        self._cues: Counter[int] = Counter()
        self._fitting: dict[Speaker, tuple[int, ...]] = {}
        cues = [cue for cue in transcript.cues if cue.who.name or cue.who.role]
        cues = [cue for cue in cues if cue.kind is not Kind.FLOOR]  # its name may be cut short
        self._examiners = {cue.who.name for cue in cues if cue.kind is Kind.EXAMINER}
        first = {_description(cue.who): cue for cue in reversed(cues)}
        counts = Counter(_description(cue.who) for cue in cues).most_common(_MOST_DESCRIPTIONS)
        # The usual spelling comes before its slips, and people before the roles that they fill.
        for who, count in sorted(counts, key=lambda counted: _priority(counted[0])):
            if not is_the_witness(who):
                self._fitting[who] = self._enter(first[who], count)

    def fitting(self, who: Speaker) -> tuple[int, ...]:
        """Everybody whom the description fits equally well, the likeliest first."""
        return self._fitting.get(_description(who), ())

    def named(self, who: Speaker) -> tuple[int, ...]:
        """Those already known who go by this name."""
        return tuple(self._by_name(who))

    def unnamed_witness(self, cue: Cue) -> int:
        """The speaker for the answers of a witness whom the record never names."""
        who = Speaker("", cue.who.role or "Witness", capacity="witness")
        if who not in self._fitting:
            self._fitting[who] = (self._add(replace(cue, who=who)),)
        return self._fitting[who][0]

    def _enter(self, cue: Cue, count: int) -> tuple[int, ...]:
        who = cue.who
        fitting = (
            self._by_name(who) or self._by_slip(cue, count) if who.name else self._by_role(who)
        )
        # MR. LEE and MS. LEE may each be either listed Lee, but are not the same one.
        fitting = sorted(fitting, key=lambda index: self._cues[index] > 0) or [self._add(cue)]
        self._cues[fitting[0]] += count
        if len(fitting) == 1:
            self._learn(fitting[0], who)
        return tuple(fitting)

    def _by_name(self, who: Speaker) -> list[int]:
        name = parse_name(who.name)

        def likeness(index: int) -> tuple[int, bool, bool]:
            known = self.speakers[index]
            shared = shared_words(name, parse_name(known.name), self._surname_is_last)
            return shared, known.capacity == who.capacity, known.capacity != "witness"

        scores = {index: likeness(index) for index in self._compatible(who)}
        best = max(scores.values(), default=(0,))
        return [index for index, score in scores.items() if score == best and score[0]]

    def _by_slip(self, cue: Cue, count: int) -> list[int]:
        """A heading's name is somebody's. A rare label may be a common one, mistyped."""
        if cue.kind is Kind.WITNESS:
            return []
        name = parse_name(cue.who.name)

        def was_meant(index: int) -> bool:
            is_listed, uses = index < self._listed, self._cues[index]
            is_slip = count * _RARE <= uses or (is_listed and (count == 1 or not uses))
            return is_slip and is_misspelling(name, parse_name(self.speakers[index].name))

        return list(filter(was_meant, self._compatible(cue.who)))

    def _compatible(self, who: Speaker) -> list[int]:
        """JUSTICE LEE, MR. LEE and MS. LEE are three people."""
        gender = parse_name(who.name).gender

        def fits(index: int, known: Speaker) -> bool:
            own = self._genders.get(index) or parse_name(known.name).gender
            if known.capacity == "witness" and who.name in self._examiners:
                return False
            capacities = {who.capacity, known.capacity}
            if "judge" in capacities and len(capacities) > 1:
                return "other" in capacities and not (own if who.capacity == "judge" else gender)
            return len(capacities - {"other"}) < 2 and len({gender, own} - {""}) < 2

        return [index for index, known in enumerate(self.speakers) if fits(index, known)]

    def _by_role(self, who: Speaker) -> list[int]:
        """THE COURT is the judge, and DAVACI VEKİLİ whoever acts for the claimant."""
        words = _words(who.role)

        def has_standing(known: Speaker) -> bool:
            alike = known.capacity == who.capacity != "other" and who.side in {None, known.side}
            return alike and (bool(known.name) or who.capacity != "clerk")

        clues: Sequence[Callable[[Speaker], bool]] = (
            lambda known: _words(known.role) == words,
            lambda known: bool(known.name) and words <= _words(known.role) and who.side is None,
            has_standing,
        )
        for clue in clues:
            if found := [index for index, known in enumerate(self.speakers) if clue(known)]:
                return sorted(found, key=lambda index: self.speakers[index].absent)
        return []

    def _add(self, cue: Cue) -> int:
        who = cue.who
        lists_counsel = any(one.capacity == "counsel" for one in self.speakers[: self._listed])
        unlisted = lists_counsel and bool(who.name) and who.capacity in {"counsel", "other"}
        label = SpeakerMention(cue.start, cue.end, "name" if who.name else "status")
        self.speakers.append(replace(who, mentions=who.mentions or (label,), unlisted=unlisted))
        return len(self.speakers) - 1

    def _learn(self, index: int, who: Speaker) -> None:
        if gender := parse_name(who.name).gender:
            self._genders.setdefault(index, gender)
        known = self.speakers[index]
        mentions = sorted({*known.mentions, *who.mentions}, key=lambda mention: mention.start)
        name = max(known.name, who.name, key=len) if who.capacity == "witness" else known.name
        self.speakers[index] = replace(known, name=name, mentions=tuple(mentions))


def is_the_witness(who: Speaker) -> bool:
    """Whether a label means whoever is on the stand at that moment."""
    return who.capacity == "witness" and not who.name


def _description(who: Speaker) -> Speaker:
    return replace(who, mentions=()) if who.mentions else who


def _priority(who: Speaker) -> tuple[bool, bool]:
    return not who.name, who.capacity != "witness"


def _words(role: str) -> set[str]:
    return set(fold(role).split()) - _ARTICLES
