"""A reviewer's corrections: typed edits, the pure function that applies them, and their store.

The window needs only the edits and `Library.review`:

    review = library.review(document, analysed, password)   # analysed: as analysis gave them
    review.correct(Tag(review.quote(start, end), Label.PER, everywhere=True))
    review.correct(RenameSpeaker(who(review.annotations, 2), "王明", "原告"))
    review.correct(SetIdentity(review.heading(), court, number, date, title))
    review.undo()
    review.annotations   # corrected and linked, with notes: show and export these
    review.adrift        # edits that fit the text no more: show them, and offer Discard(edit)

| To | Use |
|---|---|
| add a mention, relabel it, or accept a doubtful one | Tag |
| delete a mention, or move its edges | Untag, Move |
| say that two mentions name one thing, or that some do not | Merge, Split |
| choose where a citation leads | ChooseTarget |
| write, change or delete a note | WriteNote |
| reassign or confirm turns, or split a speaker | AssignTurns |
| merge or rename speakers | MergeSpeakers, RenameSpeaker |
| settle a finding | Dismiss |
| correct the court, number, date or title | SetIdentity |
| tag a name in every document | Library.add_term(Term(...)), then review.refresh() |
"""

from legal_tagger_gui.library.corrections.applying import apply
from legal_tagger_gui.library.corrections.edits import (
    AssignTurns,
    ChooseTarget,
    Discard,
    Dismiss,
    Edit,
    Merge,
    MergeSpeakers,
    Move,
    RenameSpeaker,
    SetIdentity,
    Split,
    Tag,
    Term,
    Untag,
    Who,
    WriteNote,
    who,
)
from legal_tagger_gui.library.corrections.quotes import Quote, quote

__all__ = [
    "AssignTurns",
    "ChooseTarget",
    "Discard",
    "Dismiss",
    "Edit",
    "Merge",
    "MergeSpeakers",
    "Move",
    "Quote",
    "RenameSpeaker",
    "SetIdentity",
    "Split",
    "Tag",
    "Term",
    "Untag",
    "Who",
    "WriteNote",
    "apply",
    "quote",
    "who",
]
