"""Apply edits to annotations. Nothing here touches a disk."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from operator import attrgetter

from legal_tagger_gui.document.annotations import Annotations, Note
from legal_tagger_gui.library.corrections import edits, speakers
from legal_tagger_gui.library.corrections.edits import Edit
from legal_tagger_gui.library.corrections.mentions import Mentions
from legal_tagger_gui.library.corrections.naming import identity_of
from legal_tagger_gui.library.corrections.quotes import AdriftError, find
from legal_tagger_gui.library.words import FOLDING


def apply(
    text: str, annotations: Annotations, history: Iterable[Edit], adrift: Sequence[Edit] = ()
) -> tuple[Annotations, tuple[Edit, ...]]:
    """The corrected annotations, and the edits whose words or speakers could not be found.

    To go on from an earlier result, pass both its parts.
    """
    lost = list(adrift)
    for edit in history:
        if isinstance(edit, edits.WriteNote):  # only the last wording of a note is worth showing
            lost = [e for e in lost if not (isinstance(e, edits.WriteNote) and e.at == edit.at)]
        if isinstance(edit, edits.Discard):
            lost = [other for other in lost if other != edit.adrift]
            continue
        try:
            annotations = _apply(text, annotations, edit)
        except AdriftError:
            if not isinstance(edit, edits.WriteNote) or edit.text.strip():
                lost.append(edit)
    return annotations, tuple(lost)


def with_terms(text: str, annotations: Annotations, terms: Sequence[edits.Term]) -> Annotations:
    """Tag the user's own names and terms, the longest last so that it wins."""
    if not terms:
        return annotations
    mentions, folded = Mentions(text, annotations), text.translate(FOLDING)
    for term in sorted(terms, key=lambda term: len(term.text)):
        if all(word in folded for word in term.text.translate(FOLDING).split()):  # a quick refusal
            mentions.tag_term(term)
    return mentions.result()


def _apply(text: str, annotations: Annotations, edit: Edit) -> Annotations:
    if isinstance(edit, edits.MentionEdit):
        mentions = Mentions(text, annotations)
        mentions.apply(edit)
        return mentions.result()
    if isinstance(edit, edits.SpeakerEdit):
        return speakers.apply(text, annotations, edit)
    assert not isinstance(edit, edits.Discard)
    start, end = find(text, edit.at)
    match edit:
        case edits.WriteNote():
            notes = [note for note in annotations.notes if (note.start, note.end) != (start, end)]
            notes += [Note(start, end, edit.text)] if edit.text.strip() else []
            return replace(annotations, notes=tuple(sorted(notes, key=attrgetter("start"))))
        case edits.Dismiss():
            findings = tuple(
                finding
                for finding in annotations.findings
                if finding.kind != edit.kind
                or not _meet(text, finding.start, finding.end, start, end)
            )
            return replace(annotations, findings=findings)
        case edits.SetIdentity():
            return replace(annotations, identity=identity_of(edit, annotations))


def _meet(text: str, start: int, end: int, other_start: int, other_end: int) -> bool:
    """Whether two spans overlap, or are the same place but for white space."""
    if start == end and other_start == other_end:
        return not text[min(start, other_start) : max(start, other_start)].strip()
    return start < other_end and other_start < end
