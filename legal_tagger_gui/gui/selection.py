"""What a correction would apply to, given what is selected in a reader."""

from legal_tagger_gui.document.annotations import Entity, Turn
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.spans import Span, covering, overlapping

# A slip of the finger after Select all must not replace every mention with one.
_LONGEST_MENTION = 600


def selected_words(reader: Reader) -> Span | None:
    """The selection without the white space around it; at a caret, the mention there."""
    if not reader.opened.correctable:
        return None
    start, end = reader.selection
    words = reader.opened.text[start:end]
    if words.strip():
        return end - len(words.lstrip()), start + len(words.rstrip())
    entity = reader.selected_entity if reader.shows_caret else None
    return (entity.start, entity.end) if entity else None


def selected_phrase(reader: Reader) -> Span | None:
    """The selected words, if they are few enough to be a mention."""
    span = selected_words(reader)
    return span if span and span[1] - span[0] <= _LONGEST_MENTION else None


def selected_mention(reader: Reader) -> Entity | None:
    """The mention into which the selection reaches, if there is just one."""
    span = selected_phrase(reader)
    met = overlapping(reader.opened.annotations.entities, span) if span else ()
    return met[0] if len(met) == 1 else None


def selected_turn(reader: Reader) -> Turn | None:
    is_placed = reader.opened.correctable and (reader.anchor or reader.caret)
    return covering(reader.opened.annotations.turns, reader.selection[0]) if is_placed else None
