"""Word a correction whose place is lost, fully enough for the user to make it again."""

from legal_tagger_gui.gui.naming import shortened
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library import corrections as edits


def described(edit: edits.Edit) -> tuple[str, str]:
    """What was done, and to which words or speakers."""
    match edit:
        case edits.Tag():
            return tr("Labelled as {label}", label=tr(edit.label.plain_name)), _quoted(edit.at)
        case edits.Untag():
            return tr("Label removed"), _quoted(edit.at)
        case edits.Move():
            return tr("Edges moved"), _quoted(edit.to)
        case edits.Merge():
            return tr("Merged"), f"{_quoted(edit.at)}\n{_quoted(edit.into)}"
        case edits.Split():
            return tr("Mentions split off"), "\n".join(map(_quoted, edit.mentions))
        case edits.ChooseTarget():
            return tr("Cited file chosen"), _quoted(edit.at)
        case edits.WriteNote():
            return tr("Note"), f"{_quoted(edit.at)}\n{edit.text}"
        case edits.AssignTurns():
            title = tr("Spoken by {names}", names=", ".join(map(_name, edit.speakers)))
            return title, "\n".join(map(_quoted, edit.labels))
        case edits.MergeSpeakers():
            return tr("Speakers merged"), f"{_name(edit.speaker)} → {_name(edit.into)}"
        case edits.RenameSpeaker():
            return tr("Speaker renamed"), f"{_name(edit.speaker)} → {edit.name or edit.role}"
        case edits.Dismiss():
            return tr("Finding dismissed"), _quoted(edit.at)
        case edits.SetIdentity():
            stated = (edit.title, edit.court, edit.number, edit.date)
            return tr("Court, number or date corrected"), ", ".join(filter(None, stated))
        case edits.Discard():
            return described(edit.adrift)


def _quoted(quote: edits.Quote) -> str:
    return " ".join(f"…{quote.before}[{shortened(quote.text)}]{quote.after}…".split())


def _name(who: edits.Who) -> str:
    return who.name or who.role
