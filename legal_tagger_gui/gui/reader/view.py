"""The reader: a document with its marks, a selection and a trail, all held as offsets."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from legal_tagger_gui.document.annotations import Annotations, Entity
from legal_tagger_gui.document.marks import Mark
from legal_tagger_gui.gui import theme
from legal_tagger_gui.gui.display import Display
from legal_tagger_gui.gui.open_document import OpenDocument
from legal_tagger_gui.gui.reader.overlay import Overlay, marks_in
from legal_tagger_gui.gui.reader.page_surface import PageSurface
from legal_tagger_gui.gui.reader.scroller import Scroller
from legal_tagger_gui.gui.reader.surface import Surface
from legal_tagger_gui.gui.reader.text_surface import TextSurface
from legal_tagger_gui.gui.reader.trail import Trail, step_from
from legal_tagger_gui.gui.spans import Span, covering
from legal_tagger_gui.gui.words import tr


class Reader(Scroller):
    selected = Signal()  # the selection or the trail has changed
    activated = Signal(object)  # an Entity, clicked or entered

    def __init__(self, opened: OpenDocument, display: Display, surface: Surface) -> None:
        super().__init__(surface)
        self.opened, self.display = opened, display
        self.anchor = self.caret = 0  # the fixed and the moving end of the selection
        self._text, self._annotations = opened.text, opened.annotations
        self.shows_caret = False
        self.trail: Trail | None = None
        self.only_speaker: int | None = None  # the others' turns are faded
        self.setAccessibleName(tr("Text of {name}", name=opened.path.name))
        opened.changed.connect(self._follow_document)
        display.changed.connect(self.viewport().update)
        if isinstance(surface, PageSurface):
            surface.images.arrived.connect(self.viewport().update)
        self.arranged.connect(self._mark_bar)
        self._follow_document()

    @property
    def selection(self) -> Span:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected_entity(self) -> Entity | None:
        """The entity that holds the whole selection."""
        start, end = self.selection
        entity = covering(self.opened.annotations.entities, start)
        return entity if entity and end <= entity.end else None

    @property
    def here(self) -> Span:
        """Where a step starts from: the selection if it is in view, else the top of the view."""
        start = self.selection[0]
        boxes = self.surface.boxes((start, start + 1)) if self.caret or self.anchor else []
        if boxes and self.area.intersects(boxes[0]):
            return self.selection
        top = self.surface.character_at(self.area.topLeft()) or 0
        return top, top

    def select(self, anchor: int, caret: int) -> None:
        length = len(self.opened.text)
        self.anchor, self.caret = (min(max(end, 0), length) for end in (anchor, caret))
        self.viewport().update()
        self.selected.emit()

    def go_to(self, span: Span) -> None:
        self.select(*span)
        self.reveal(span)

    def follow_text(self) -> None:
        """When the rest of a long text arrives, what is in view stays there."""
        document, surface = self.opened.document, self.surface
        if document and isinstance(surface, TextSurface) and len(document.text) > surface.length:
            place = self.place
            surface.extend(document)
            self.go_to_place(place)

    def set_trail(self, trail: Trail | None, only_speaker: int | None = None) -> None:
        self.trail, self.only_speaker = trail, only_speaker
        self._mark_bar()
        self.viewport().update()
        self.selected.emit()

    def step(self, forwards: bool = True) -> None:
        if self.trail and (span := step_from(self.trail.spans, self.here, forwards)):
            self.go_to(span)

    def mark_at(self, point: QPointF) -> Mark | None:
        """The mark under a point of the surface."""
        offset = self.surface.character_at(point)
        if offset is None:
            return None
        for mark in marks_in(self.opened.annotations, self.display, (offset, offset + 1)):
            boxes = self.surface.boxes((mark.start, mark.end))
            if any(box.adjusted(-2, -2, 2, 2).contains(point) for box in boxes):
                return mark
        return None

    def paintEvent(self, event: QPaintEvent) -> None:
        annotations, area = self.opened.annotations, self.area
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(theme.current().desk))
            painter.translate(-area.topLeft())
            self.surface.paint(painter, area)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for shown in self.surface.spans_in(area):
                overlay = Overlay(painter, self.surface, shown)
                overlay.marks(annotations, self.display, self.trail)
                overlay.turns(annotations, self.only_speaker)
                overlay.notes(annotations.notes)
                if self.trail:
                    overlay.trail(self.trail)
                overlay.selection(self.selection, self._mark_is_selected())
                if self.shows_caret and self.anchor == self.caret:
                    overlay.caret(self.caret)

    def _mark_is_selected(self) -> bool:
        if self.trail and self.trail.position(self.selection) is not None:
            return True
        start = self.selection[0]
        marks = marks_in(self.opened.annotations, self.display, (start, start + 1))
        return any((mark.start, mark.end) == self.selection for mark in marks)

    def _follow_document(self) -> None:
        document = self.opened.document
        text = self.opened.text
        # Offsets into the first pages still hold in the whole. In another text they mean nothing.
        if text is not self._text and not text.startswith(self._text):
            self.anchor = self.caret = 0
        self._text = text
        if self.trail and not self.trail.searched:
            self._shorten_trail(self.trail)
        self._annotations = self.opened.annotations
        if isinstance(self.surface, TextSurface):
            self.surface.names_speakers = bool(self.opened.annotations.turns)
        elif isinstance(self.surface, PageSurface) and document and document.layout:
            self.surface.take_text(document.layout)
        self.rearrange()

    def _shorten_trail(self, trail: Trail) -> None:
        """Keep the mentions or turns that a change left alone, so that the user can step on."""
        old, new = _meanings(self._annotations), _meanings(self.opened.annotations)
        spans = [span for span in trail.spans if span in new and new[span] == old.get(span)]
        if not spans:
            self.set_trail(None)
        elif len(spans) < len(trail.spans):
            self.set_trail(replace(trail, spans=spans), self.only_speaker)

    def _mark_bar(self) -> None:
        tops = self.surface.tops
        places = self.surface.places_of(
            [span[0] for span in self.trail.spans] if self.trail else []
        )
        fractions = np.interp(places, np.arange(len(tops)), tops) / tops[-1]
        self.bar.mark(fractions, self.trail.colour if self.trail else theme.LIGHT.accent)


def _meanings(annotations: Annotations) -> dict[Span, object]:
    mentions: dict[Span, object] = {
        (e.start, e.end): (e.label, e.key) for e in annotations.entities
    }
    return mentions | {turn.label: turn.speakers for turn in annotations.turns}
