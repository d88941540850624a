"""Follow a citation to the cited case, and come back."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.pinpoints import paragraph_starts
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.spans import covering
from legal_tagger_gui.gui.widgets.plain import caption
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr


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
    window.context_actions += [here, beside]
    window.reader_added.connect(lambda reader: reader.activated.connect(partial(follow, window)))


def follow(window: Window, entity: Entity, side: int | None = None) -> None:
    """Where several files fit the citation, the user chooses."""

    def visit(path: Path) -> None:
        tab = window.history.visit(path, side)
        if paragraph := entity.fields.get("paragraph"):
            tab.when_ready(partial(_go_to_paragraph, paragraph))

    paths = [Path(link) for link in entity.links]
    if len(paths) == 1:
        visit(paths[0])
    elif paths and (reader := window.reader):
        menu = QMenu(window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for path in paths:
            action = menu.addAction(caption(f"{path.parent.name}/{path.name}"))
            action.triggered.connect(lambda _=0, path=path: visit(path))
        boxes = reader.surface.boxes((entity.start, entity.end)) or [reader.area]
        corner = boxes[-1].bottomLeft() - reader.area.topLeft()
        menu.popup(reader.viewport().mapToGlobal(corner.toPoint()))


def _go_to_paragraph(number: str, reader: Reader) -> None:
    document = reader.opened.document
    start = paragraph_starts(document).get(number) if document else None
    if document and start is not None and (block := covering(document.blocks, start)):
        reader.go_to((block.start, block.end))
