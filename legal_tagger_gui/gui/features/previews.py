"""Point at a citation to see where it leads, and how the cited words begin."""

import html
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QToolTip

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.gui.background import Task, in_thread
from legal_tagger_gui.gui.citation_states import State, normalised, state_of
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library import Library, Preview

_MOST_PREVIEWED = 4
_WIDTH = 420


def install(window: Window) -> None:
    window.reader_added.connect(lambda reader: _Hover(reader, window.services.library))


class _Hover(QObject):
    def __init__(self, reader: Reader, library: Library) -> None:
        super().__init__(reader)
        self._reader, self._library = reader, library
        self._task: Task[str] | None = None
        reader.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._task and event.type() in (QEvent.Type.ToolTip, QEvent.Type.Leave):
            self._task.cancel()
        if not isinstance(event, QHelpEvent):
            return False
        reader, where = self._reader, event.globalPos()
        mark = reader.mark_at(QPointF(event.pos()) + reader.area.topLeft())
        entity = mark.entity if mark else None
        if not (entity and (state := state_of(entity, reader.opened.annotations))):
            return False
        self._task = in_thread(lambda _: _card(entity, state, self._previews(entity)))
        self._task.then(lambda card: QToolTip.showText(where, card, reader), owner=self)
        return True

    def _previews(self, entity: Entity) -> list[Preview]:
        paragraph = entity.fields.get("paragraph", "")
        found = (self._library.preview(link, paragraph) for link in entity.links[:_MOST_PREVIEWED])
        return [preview for preview in found if preview]


def _card(entity: Entity, state: State, previews: Sequence[Preview]) -> str:
    parts = [_paragraph(normalised(entity), f"{tr(entity.label.plain_name)} · {state.words}")]
    for preview in previews:
        target = preview.target
        facts = (target.identity.court, target.identity.date)
        place = f"{target.folder.name}/{target.path.name}"
        parts.append(_paragraph(target.name, " · ".join(filter(None, (*facts, place)))))
        if state is State.FOUND:
            parts.append(f"<p>{html.escape(preview.text)}</p>")
    advice = {
        State.FOUND: tr("Click to open it. Right-click to open it beside this one."),
        State.SEVERAL: tr("Click to choose one."),
        State.MISSING: tr("Right-click to copy the citation or its official address.")
        if "url" in entity.fields
        else tr("Right-click to copy the citation."),
    }
    if state in advice:
        parts.append(f"<p><i>{html.escape(advice[state])}</i></p>")
    width = f' width="{_WIDTH}"' * bool(previews)
    return f"<table{width}><tr><td>{''.join(parts)}</td></tr></table>"


def _paragraph(title: str, rest: str) -> str:
    return f"<p><b>{html.escape(title)}</b><br>{html.escape(rest)}</p>"
