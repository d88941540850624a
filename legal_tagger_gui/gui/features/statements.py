"""Export one speaker's statements."""

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.marks import speaker_title
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.formats.export.statements import statements_of
from legal_tagger_gui.formats.saving import STATEMENTS_TAG, tagged_name
from legal_tagger_gui.gui.background import in_thread
from legal_tagger_gui.gui.features.export import ExportDialog
from legal_tagger_gui.gui.open_document import OpenDocument
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.widgets.questions import Choice
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr


def install(window: Window) -> None:
    def ask(reader: Reader) -> None:
        annotations = reader.opened.annotations
        heard = sorted({at for t in annotations.turns for at in (*t.speakers, *t.candidates)})
        Choice(window, tr("Whose statements?"), tr("Choose")).offer(
            [speaker_title(annotations.speakers[index]) for index in heard],
            lambda chosen: ask_to_export(window, reader.opened, heard[chosen[0]]),
        )

    action = window.reader_command(
        tr("Export a speaker's &statements…"), ask, when=lambda r: r.opened.annotations.turns
    )
    window.add_to_menu("file", action, apart=False)


def ask_to_export(window: Window, opened: OpenDocument, speaker: int) -> None:
    document, annotations = opened.document, opened.annotations
    name = speaker_title(annotations.speakers[speaker])
    if document:
        in_thread(lambda _: statements_of(document, annotations, speaker)).then(
            lambda statements: StatementsDialog(window, opened, statements, name).open(),
            owner=window,
        )


class StatementsDialog(ExportDialog):
    """The statements are a document of their own, with no marks."""

    def __init__(
        self, window: Window, opened: OpenDocument, statements: Document, name: str
    ) -> None:
        super().__init__(window, opened, statements)
        self.annotations = Annotations(opened.annotations.language)
        self.title.setText(tr("Export the statements of {speaker}", speaker=name))
        self.summary.setText(tr("Each with its question and its pinpoint."))
        self.format.setItemText(0, tr("PDF"))
        self.format.setItemText(1, tr("Word document (DOCX)"))
        self.format.setMaxCount(2)

    def proposed_name(self) -> str:
        return tagged_name(self._opened.path, self.to, STATEMENTS_TAG)

    def show_relevant(self) -> None:
        for box in (
            self.speakers,
            self.appendix,
            self.comments,
            self.private,
            self.notes,
            self.clean,
        ):
            box.hide()
