"""Export the document in front with the cases that it cites, once the user has seen the list."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.authorities import cited_by, unlinked_cases
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.formats.files import file_on_disk
from legal_tagger_gui.formats.options import ExportFormat
from legal_tagger_gui.formats.saving import BUNDLE_TAG, tagged_name
from legal_tagger_gui.gui.background import in_thread
from legal_tagger_gui.gui.features.export import finish_export, with_suffix
from legal_tagger_gui.gui.naming import failure_lines, sentence
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.widgets.activity import Activity
from legal_tagger_gui.gui.widgets.plain import label, tell
from legal_tagger_gui.gui.widgets.questions import Question
from legal_tagger_gui.gui.widgets.row_tree import RowTree
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library import Library
from legal_tagger_gui.work.authorities import Enclosure, save_bundle


@dataclass(frozen=True, slots=True)
class _Offer:
    enclosure: Enclosure
    doubt: str  # why it is not ticked at first


def install(window: Window) -> None:
    def ask(reader: Reader) -> None:
        opened, annotations = reader.opened, reader.opened.annotations
        if document := opened.document:
            in_thread(lambda _: _offers(window.services.library, document, annotations)).then(
                lambda offers: BundleDialog(window, document, annotations, opened.password, offers),
                lambda error: tell(window, sentence(error)),
                owner=window,
            )

    title = tr("Export &with cited cases…")
    action = window.reader_command(title, ask, when=lambda reader: reader.opened.ready)
    window.add_to_menu("file", action, apart=False)


def _offers(library: Library, document: Document, annotations: Annotations) -> list[_Offer]:
    """A document outside the added folders has links into every client's matter."""
    in_sight = {library.folder_of(document.path)}
    in_sight |= {folder.path for folder in library.folders() if folder.authorities}
    offers: dict[str, _Offer] = {}
    for group in cited_by(annotations):
        certain = {mention.links[0] for mention in group.mentions if len(mention.links) == 1}
        for link in (link for mention in group.mentions for link in mention.links):
            if link not in offers and (preview := library.preview(link)):
                target = preview.target
                doubt = "" if link in certain else tr("One of several that fit")
                doubt = doubt if target.folder in in_sight else tr("From a private matter")
                offers[link] = _Offer(Enclosure(group.name, target.path, target.digest), doubt)
    return list(offers.values())


class BundleDialog(Question):
    def __init__(
        self,
        window: Window,
        document: Document,
        annotations: Annotations,
        password: str | None,
        offers: list[_Offer],
    ) -> None:
        title = tr("One PDF of {name} and these files", name=document.path.name)
        super().__init__(window, title, tr("Export…"))
        self.resize(620, 440)
        self._window, self._document, self._annotations = window, document, annotations
        self._password = password
        self._ticked = {offer.enclosure: not offer.doubt for offer in offers}
        self.tree = RowTree(tr("Cited cases"))
        self.tree.show_rows(self._rows(offers))
        notice = tr(
            "Comments, highlights and attachments are left out. A file that is not a PDF or a "
            "scan, or that conceals text, is rebuilt from what it shows, and says so."
        )
        self.ask(self.tree, label(notice, "notice", wrap=True))

    def accept(self) -> None:
        source, to = self._document.path, ExportFormat.PDF
        proposed = file_on_disk(source).parent / tagged_name(source, to, BUNDLE_TAG)
        if name := QFileDialog.getSaveFileName(self, tr("Export"), str(proposed), "PDF (*.pdf)")[0]:
            self._save(with_suffix(Path(name), to))
            super().accept()

    def _rows(self, offers: list[_Offer]) -> list[Row]:
        found = [self._row(offer) for offer in offers]
        found = found or [Row(detail=tr("None of the cited cases is in your library."))]
        missing = [Row(group.name) for group in unlinked_cases(self._annotations)]
        heading = tr("Not in your library: the bundle lists these as missing")
        return found + [Row(heading, heading=True, children=missing.copy)] * bool(missing)

    def _row(self, offer: _Offer) -> Row:
        enclosure = offer.enclosure
        return Row(
            enclosure.title,
            str(enclosure.path),
            offer.doubt,
            Label.REF.colour,
            switch=partial(self._ticked.__setitem__, enclosure),
            on=self._ticked[enclosure],
        )

    def _save(self, path: Path) -> None:
        window, source = self._window, self._document.path
        activity = Activity(window.statusBar(), "Exporting", can_cancel=True)
        enclosures = [enclosure for enclosure, ticked in self._ticked.items() if ticked]
        end = partial(finish_export, window, activity, source, path)

        def finish(left_out: list[tuple[Path, str]]) -> None:
            end(None)
            if left_out:
                text = tr("The bundle was saved, but lists these as missing:")
                tell(window, text, failure_lines(left_out))

        saving = window.services.reading.submit(
            save_bundle, self._document, self._annotations, enclosures, self._password, path
        ).then(finish, end, activity.report, owner=activity)
        activity.stopping.connect(saving.abort)
        activity.stopping.connect(activity.finish)
        activity.stopping.connect(partial(window.say, tr("The export was stopped.")))
