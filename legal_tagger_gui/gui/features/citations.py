"""Follow a citation to the cited case, and come back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.authorities import is_identified
from legal_tagger_gui.document.pinpoints import paragraph_starts
from legal_tagger_gui.gui.background import in_thread
from legal_tagger_gui.gui.citation_states import State, normalised, state_of
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.spans import covering
from legal_tagger_gui.gui.widgets.questions import Choice
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library import Library


def install(window: Window) -> None:
    history = window.history
    keys, behind, ahead = QKeySequence.StandardKey, history.behind, history.ahead
    back = window.command(
        tr("&Back"), partial(history.step, behind, ahead), keys.Back, "back", lambda: behind
    )
    forward = window.command(
        tr("&Forward"), partial(history.step, ahead, behind), keys.Forward, "forward", lambda: ahead
    )

    def follow_selected(reader: Reader, beside: bool = False) -> None:
        if entity := reader.selected_entity:
            follow(window, entity, 1 - window.panes.active if beside else None)

    def is_linked(reader: Reader) -> bool:
        return bool(reader.selected_entity and reader.selected_entity.links)

    here = window.reader_command(tr("Open the cited document"), follow_selected, when=is_linked)
    beside = window.reader_command(
        tr("Open the cited document beside this one"),
        partial(follow_selected, beside=True),
        "Ctrl+Return",
        when=is_linked,
    )
    window.add_to_menu("go", back, forward, here, beside)
    window.add_to_tool_bar(0, back, forward)
    copies = (
        _copy_command(window, tr("Copy the normalised citation"), normalised),
        _copy_command(window, tr("Copy the official address"), lambda e: e.fields.get("url", "")),
    )
    window.add_to_menu("go", *copies)
    window.context_actions["follow"] += [here, beside]
    window.context_actions["copy"] += copies
    window.reader_added.connect(lambda reader: reader.activated.connect(partial(follow, window)))


def follow(window: Window, entity: Entity, side: int | None = None) -> None:
    """Where several files fit the citation, the user chooses."""
    paragraph = entity.fields.get("paragraph")

    def visit(path: Path) -> None:
        tab = window.history.visit(path, side)
        if paragraph:
            tab.when_ready(partial(_go_to_paragraph, window, paragraph))

    def offer(candidates: dict[str, Path]) -> None:
        paths = list(candidates.values())
        question = Choice(window, tr("Several documents fit"), tr("Open"), normalised(entity))
        question.offer(list(candidates), lambda chosen: visit(paths[chosen[0]]))

    if (reader := window.reader) is None:
        return
    match state_of(entity, reader.opened.annotations):
        case State.FOUND:
            visit(Path(entity.links[0]))
        case State.THIS_DOCUMENT if paragraph:
            visit(reader.opened.path)
        case State.SEVERAL:
            library = window.services.library
            in_thread(lambda _: _candidates(library, entity)).then(offer, owner=window)


def _candidates(library: Library, entity: Entity) -> dict[str, Path]:
    """By what tells them apart: file, date and court."""
    candidates = {}
    for preview in filter(None, map(library.preview, entity.links)):
        target = preview.target
        file = str(target.path.relative_to(target.folder.parent))
        name = " · ".join(filter(None, (file, target.identity.date, target.identity.court)))
        candidates[name] = target.path
    return candidates


def _go_to_paragraph(window: Window, number: str, reader: Reader) -> None:
    document = reader.opened.document
    start = paragraph_starts(document).get(number) if document else None
    if document and start is not None and (block := covering(document.blocks, start)):
        reader.go_to((block.start, block.end))
    else:
        window.say(tr("Paragraph {number} was not found in this document.", number=number))


def _copy_command(window: Window, title: str, words_of: Callable[[Entity], str]) -> QAction:
    def words(reader: Reader) -> str:
        entity = reader.selected_entity
        return words_of(entity) if entity and is_identified(entity) else ""

    def copy(reader: Reader) -> None:
        QApplication.clipboard().setText(words(reader))
        window.say(tr("Copied: {words}", words=words(reader)))

    return window.reader_command(title, copy, when=words)
