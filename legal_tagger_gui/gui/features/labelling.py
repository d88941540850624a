"""Label the selection with one key, remove a label, or move its edges: here, or for all like it."""

import sys
from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.selection import selected_mention, selected_phrase
from legal_tagger_gui.gui.spans import Span, overlapping, words_near
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library.corrections import Move, Tag, Untag

# Letters that every keyboard has. With Shift, each labels all like the selection.
LABEL_KEYS = {
    Label.PER: "P", Label.ORG: "O", Label.ORG_PA: "F", Label.COU: "C", Label.REF: "R",
    Label.LEG: "L", Label.ACT: "A", Label.OFF: "G", Label.LOC: "W", Label.DAT: "D",
}  # fmt: skip
_DELETE = "Backspace" if sys.platform == "darwin" else "Del"  # on Windows, Backspace goes back


def install(window: Window) -> None:
    fixes = Fixes(window)
    on_mention = partial(window.reader_command, when=selected_mention)
    labels, all_labels = (
        _menu(window, title, *_label_commands(window, fixes, everywhere))
        for title, everywhere in ((tr("&Label as"), False), (tr("Label &all like it as"), True))
    )
    edges = _menu(
        window,
        tr("Move the &edges"),
        on_mention(tr("To the selection"), fixes.fit, "M"),
        on_mention(tr("Start a word earlier"), partial(fixes.nudge, -1, 0), "["),
        on_mention(tr("Start a word later"), partial(fixes.nudge, 1, 0), "]"),
        on_mention(tr("End a word earlier"), partial(fixes.nudge, 0, -1), ","),
        on_mention(tr("End a word later"), partial(fixes.nudge, 0, 1), "."),
    )
    remove = on_mention(tr("Remove the label"), fixes.remove, _DELETE)
    remove_all = on_mention(
        tr("Remove it from all like it"),
        partial(fixes.remove, everywhere=True),
        f"Shift+{_DELETE}",
    )
    repeat = window.reader_command(
        tr("Do the same to all like it"), fixes.repeat, "E", when=fixes.can_repeat
    )
    window.add_to_menu("correct", labels, all_labels, remove, remove_all, edges, repeat)
    window.context_actions["label"] += [labels.menuAction(), all_labels.menuAction(), remove]
    window.context_actions["label"] += [remove_all, edges.menuAction(), repeat]


class Fixes:
    """Makes the edits of mentions, and keeps the last so that it can be repeated everywhere."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._last: Tag | Untag | Move | None = None
        self._result: object = None  # the annotations that it led to

    def label(self, label: Label, everywhere: bool, reader: Reader) -> None:
        if label is Label.LEG and reader.opened.annotations.language is Language.IT:
            label = Label.LAW
        if span := selected_phrase(reader):
            self._make(reader, Tag(reader.opened.quote(*span), label, everywhere))

    def remove(self, reader: Reader, everywhere: bool = False) -> None:
        if mention := selected_mention(reader):
            at = reader.opened.quote(mention.start, mention.end)
            self._make(reader, Untag(at, mention.label, everywhere))

    def fit(self, reader: Reader) -> None:
        if span := selected_phrase(reader):
            self._move(reader, span)

    def nudge(self, start_by: int, end_by: int, reader: Reader) -> None:
        if (mention := selected_mention(reader)) is None:
            return
        text = reader.opened.text
        start = _beside(mention.start, [s for s, _ in words_near(text, mention.start)], start_by)
        end = _beside(mention.end, [e for _, e in words_near(text, mention.end)], end_by)
        if len(overlapping(reader.opened.annotations.entities, (start, end))) > 1:
            self._window.say(tr("Another label is in the way. Remove it first."))
        elif start < end:
            self._move(reader, (start, end))

    def can_repeat(self, reader: Reader) -> bool:
        is_latest = self._result is reader.opened.annotations
        return is_latest and self._last is not None and not self._last.everywhere

    def repeat(self, reader: Reader) -> None:
        if self._last:
            self._make(reader, replace(self._last, everywhere=True))

    def _move(self, reader: Reader, span: Span) -> None:
        mention, quote = selected_mention(reader), reader.opened.quote
        if mention is None or span == (mention.start, mention.end):
            return
        at, last = quote(mention.start, mention.end), self._last
        if isinstance(last, Move) and last.to == at and self.can_repeat(reader):
            at = last.at  # the others like it still have the edges that it had at first
        reader.select(*span)
        self._make(reader, Move(at, quote(*span), mention.label))

    def _make(self, reader: Reader, edit: Tag | Untag | Move) -> None:
        opened, before = reader.opened, reader.opened.annotations

        def report() -> None:
            self._last, self._result = edit, opened.annotations
            old, new = (set(map(id, each.entities)) for each in (before, opened.annotations))
            count = len(old - new if isinstance(edit, Untag) else new - old)
            self._window.say(" ".join(self._sentences(edit, count)))
            self._window.update_commands()

        opened.correct(edit, report)

    def _sentences(self, edit: Tag | Untag | Move, count: int) -> list[str]:
        name = tr(edit.label.plain_name)
        if isinstance(edit, Tag):
            said = [tr("Labelled as {label}.", label=name)]
        else:
            said = [tr("The edges are moved.") if isinstance(edit, Move) else tr("Label removed.")]
        if edit.everywhere:
            said.append(tr("Mentions changed: {count}.", count=count))
        else:
            said.append(tr("Press E to do the same to all like it."))
        if edit.label not in self._window.services.display.labels:
            said.append(tr("{label} is switched off in Entities.", label=name))
        return said


def _label_commands(window: Window, fixes: Fixes, everywhere: bool) -> list[QAction]:
    return [
        window.reader_command(
            tr(label.plain_name),
            partial(fixes.label, label, everywhere),
            f"Shift+{key}" if everywhere else key,
            when=selected_phrase,
        )
        for label, key in LABEL_KEYS.items()
    ]


def _menu(window: Window, title: str, *actions: QAction) -> QMenu:
    """A menu that is enabled together with its first command."""
    menu = QMenu(title, window)
    menu.addActions(actions)
    for action in actions:  # the list of keys shows it without its menu
        action.setIconText(f"{menu.menuAction().iconText()}: {action.iconText()}")
    menu.menuAction().setEnabled(actions[0].isEnabled())
    actions[0].enabledChanged.connect(menu.menuAction().setEnabled)
    return menu


def _beside(edge: int, edges: list[int], step: int) -> int:
    """The next of the edges in a direction; with no direction, or none left, the same."""
    beyond = (other for other in edges if (other - edge) * step > 0)
    return min(beyond, key=lambda other: abs(other - edge), default=edge)
