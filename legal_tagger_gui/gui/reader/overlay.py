"""Draw highlights, speakers' bars and the selection over pages and text alike."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRegion

from legal_tagger_gui.document.annotations import Annotations, Note, Turn
from legal_tagger_gui.document.marks import Mark, marks_of, turn_colour
from legal_tagger_gui.gui import theme
from legal_tagger_gui.gui.citation_states import State, state_of
from legal_tagger_gui.gui.display import Display
from legal_tagger_gui.gui.reader.surface import Surface
from legal_tagger_gui.gui.reader.trail import Trail
from legal_tagger_gui.gui.spans import Span, overlapping
from legal_tagger_gui.gui.words import tr

_SELECTION = "#B9D3FA"
_NOTE = "#D9730D"
_NARROWEST_CAPTION = 44
_FULL_LINE = 16  # pixels


def marks_in(annotations: Annotations, display: Display, span: Span) -> list[Mark]:
    """Marks are made for the text in view alone, so switching a label costs nothing."""
    entities, turns = overlapping(annotations.entities, span), overlapping(annotations.turns, span)
    part = replace(annotations, entities=tuple(entities), turns=tuple(turns))
    return list(overlapping(marks_of(part, display.labels, speakers=True), span))


@dataclass(frozen=True, slots=True)
class Overlay:
    """Draws on one span of the text that is in view."""

    painter: QPainter
    surface: Surface
    shown: Span

    def marks(self, annotations: Annotations, display: Display, trail: Trail | None) -> None:
        names = []
        self.painter.save()
        if trail and trail.searched:
            self._spare(trail.within(self.shown))
        for mark in marks_in(annotations, display, self.shown):
            boxes = self._boxes((mark.start, mark.end))
            self._tint(boxes, mark.colour)
            if mark.entity:
                self._underline(boxes, state_of(mark.entity, annotations))
            if mark.entity and display.names and boxes:
                names.append((boxes[0], tr(mark.title)))
        self.painter.restore()
        for box, name in names:
            self._name(box, name)

    def turns(self, annotations: Annotations, only_speaker: int | None) -> None:
        margin = None
        for turn in overlapping(annotations.turns, self.shown):
            if not (boxes := self._boxes((turn.start, turn.end))):
                continue
            top, bottom = min(box.top() for box in boxes), max(box.bottom() for box in boxes)
            margin = margin or self.surface.margin_at(top)
            if only_speaker is not None and only_speaker not in turn.speakers:
                for box in boxes:
                    veil = theme.faded(self._colours.paper, 0.82)
                    self.painter.fillRect(box.adjusted(-2, -1, 2, 1), veil)
                continue
            self.painter.setPen(Qt.PenStyle.NoPen)
            self.painter.setBrush(QColor(turn_colour(turn)).darker(108))
            self.painter.drawRoundedRect(QRectF(margin.text - 14, top, 4, bottom - top), 2, 2)
            room = QRectF(margin.edge + 6, top, margin.blank_until - margin.edge - 28, bottom - top)
            if room.width() >= _NARROWEST_CAPTION:
                self._caption(annotations, turn, room)

    def notes(self, notes: Iterable[Note]) -> None:
        """A dashed frame, and a folded corner as on a slip of paper."""
        colour = QColor(_NOTE)
        for note in notes:
            if boxes := self._boxes((note.start, note.end)):
                self._outline(boxes, QPen(colour, 1.2, Qt.PenStyle.DashLine))
                corner = boxes[-1].topRight() + QPointF(2, -1)
                self.painter.setPen(Qt.PenStyle.NoPen)
                self.painter.setBrush(colour)
                self.painter.drawPolygon([corner, corner - QPointF(8, 0), corner + QPointF(0, 8)])

    def trail(self, trail: Trail) -> None:
        for span in trail.within(self.shown):
            if trail.searched:
                self._tint(self._boxes(span), trail.colour)
            self._outline(self._boxes(span), QPen(QColor(trail.colour).darker(170), 1))

    def selection(self, span: Span, is_mark: bool) -> None:
        """A selected mark is framed, so that it keeps its colour."""
        if is_mark:
            self._outline(self._boxes(span), QPen(QColor(self._colours.accent), 2))
        else:
            self._tint(self._boxes(span), _SELECTION)

    def caret(self, offset: int) -> None:
        after, before = self._boxes((offset, offset + 1)), self._boxes((offset - 1, offset))
        self.painter.setPen(QPen(QColor(self._colours.accent), 1.5))
        if after:
            self.painter.drawLine(after[0].topLeft(), after[0].bottomLeft())
        elif before:
            self.painter.drawLine(before[0].topRight(), before[0].bottomRight())

    @property
    def _colours(self) -> theme.Theme:
        return theme.DARK if self.surface.dark else theme.LIGHT

    def _boxes(self, span: Span) -> list[QRectF]:
        start, end = max(span[0], self.shown[0]), min(span[1], self.shown[1])
        return self.surface.boxes((start, end)) if start < end else []

    def _spare(self, spans: Iterable[Span]) -> None:
        """Keep the painter off these words, where a second tint would turn muddy."""
        room = QRegion(self.painter.transform().inverted()[0].mapRect(self.painter.window()))
        for box in (box for span in spans for box in self._boxes(span)):
            room -= QRegion(box.toAlignedRect())
        self.painter.setClipRegion(room)

    def _name(self, box: QRectF, name: str) -> None:
        """On a ground of its own, since on a close-set page it touches the line above."""
        self.painter.setFont(theme.interface_font(0.66, bold=True))
        origin = box.topLeft() + QPointF(1, 1)
        tag = QRectF(self.painter.fontMetrics().tightBoundingRect(name)).adjusted(-2, -1, 2, 1)
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(self._colours.muted))
        self.painter.drawRoundedRect(tag.translated(origin), 2, 2)
        self.painter.setPen(QColor(self._colours.paper))
        self.painter.drawText(origin, name)

    def _tint(self, boxes: Iterable[QRectF], colour: str) -> None:
        """Like a marker pen, which colours the paper and leaves the print."""
        ink = theme.tint_on_dark(colour) if self.surface.dark else QColor(colour)
        mode = QPainter.CompositionMode
        self.painter.setCompositionMode(
            mode.CompositionMode_Lighten if self.surface.dark else mode.CompositionMode_Multiply
        )
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(ink)
        for box in boxes:
            self.painter.drawRoundedRect(box.adjusted(-1, 0, 1, 0), 3, 3)
        self.painter.setCompositionMode(mode.CompositionMode_SourceOver)

    def _underline(self, boxes: Iterable[QRectF], state: State | None) -> None:
        """One line leads to one document, two lines to several, and dots to none."""
        if state is None or state is State.THIS_DOCUMENT:
            return
        for box in boxes:
            scale = min(box.height() / _FULL_LINE, 1)  # or it would blot out small print
            dotted = QPen(QColor(self._colours.muted), 2 * scale, c=Qt.PenCapStyle.RoundCap)
            dotted.setDashPattern([0.01, 3])
            solid = QPen(
                QColor(self._colours.accent), scale * (1.5 if state is State.FOUND else 1.1)
            )
            self.painter.setPen(dotted if state is State.MISSING else solid)
            line = QLineF(box.bottomLeft(), box.bottomRight()).translated(0, scale / 2)
            self.painter.drawLine(line)
            if state is State.SEVERAL:
                self.painter.drawLine(line.translated(0, 3 * scale))

    def _outline(self, boxes: Iterable[QRectF], pen: QPen) -> None:
        self.painter.setPen(pen)
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        for box in boxes:
            self.painter.drawRoundedRect(box.adjusted(-1.5, -0.5, 1.5, 0.5), 3, 3)

    def _caption(self, annotations: Annotations, turn: Turn, room: QRectF) -> None:
        """The speaker's name in the margin, with the role under it where the turn has room."""
        speakers = [annotations.speakers[index] for index in turn.speakers]
        name = ", ".join(each.name or each.role for each in speakers) or tr("Unknown speaker")
        role = ", ".join(dict.fromkeys(each.role for each in speakers if each.name))
        if turn.doubtful:
            name, role = f"{name}?", tr("doubtful")
        self.painter.setFont(theme.interface_font(0.84))
        metrics = self.painter.fontMetrics()
        lines = [(name, self._colours.text), (role, self._colours.muted)]
        for index, (text, colour) in enumerate(lines[: 2 if room.height() > 18 else 1]):
            line = QRectF(room.x(), room.y() + index * metrics.height() - 2, room.width(), 20)
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(room.width()))
            self.painter.setPen(QColor(colour))
            self.painter.drawText(line, Qt.AlignmentFlag.AlignRight, text)
