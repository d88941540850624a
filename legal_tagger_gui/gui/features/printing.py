"""Print the document in front with its highlights, as its PDF export would show."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeySequence, QPainter, QTransform

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.progress import Progress
from legal_tagger_gui.formats.options import ExportOptions
from legal_tagger_gui.formats.saving import spare_originals
from legal_tagger_gui.gui.background import in_thread
from legal_tagger_gui.gui.naming import sentence
from legal_tagger_gui.gui.reader.page_images import image_of
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.widgets.activity import Activity
from legal_tagger_gui.gui.widgets.plain import tell
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.work.copies import draw_for_print
from legal_tagger_gui.work.pages import Picture
from legal_tagger_gui.work.worker import Emit, Worker

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


def install(window: Window) -> None:
    action = window.reader_command(
        tr("&Print…"),
        partial(_ask, window),
        QKeySequence.StandardKey.Print,
        "print",
        when=lambda reader: reader.opened.ready,
    )
    window.add_to_menu("file", action)
    window.add_to_tool_bar(2, action)


def _ask(window: Window, reader: Reader) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # looks for printers, which is slow

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(f"{reader.opened.path.stem}.tagged")  # also the name to print to a file
    if QPrintDialog(printer, window).exec():
        print_document(window, reader, printer)


def print_document(window: Window, reader: Reader, printer: QPrinter) -> None:
    opened, document = reader.opened, reader.opened.document
    assert document is not None
    activity = Activity(window.statusBar(), "Printing", can_cancel=True)
    password = opened.password if document.protected else None
    options = ExportOptions(reader.display.labels, password=password)
    ranges = printer.pageRanges()
    pages = [n - 1 for n in range(1, ranges.lastPage() + 1) if ranges.contains(n)]
    total = len(pages) or len(opened.pages.sizes if opened.pages else ())
    annotations, cancelled = opened.annotations, activity.cancelled

    def work(report: Emit) -> None:
        spare_originals(Path(printer.outputFileName()), document.path)  # if it prints to a file
        worker, painter, printed = Worker(), QPainter(), 0

        def draw(picture: Picture) -> None:
            nonlocal printed
            if cancelled.is_set():
                printer.abort()
                raise UserError(tr("it was cancelled"))
            if not (printer.newPage() if printed else painter.begin(printer)):
                raise UserError(tr("the printer did not accept it"))
            _draw(painter, picture)
            printed += 1
            report(Progress("Printing", printed, total))

        try:
            worker.run(draw_for_print, draw, document, annotations, options, pages)
        finally:
            worker.stop()
            if painter.isActive():
                painter.end()

    def finish(error: UserError | None) -> None:
        activity.finish()
        if error and not cancelled.is_set():
            tell(
                window, f"{tr('{name} was not printed.', name=opened.path.name)} {sentence(error)}"
            )

    in_thread(work).then(finish, finish, activity.report, owner=activity)


def _draw(painter: QPainter, picture: Picture) -> None:
    image, paper = image_of(picture), painter.viewport()
    if (image.width() > image.height()) != (paper.width() > paper.height()):
        image = image.transformed(QTransform().rotate(90))
    frame = QRect(
        paper.topLeft(), image.size().scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio)
    )
    frame.moveCenter(paper.center())
    painter.drawImage(frame, image)
