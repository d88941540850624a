"""Say which mentions name one thing, and which file a citation means."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.groups import groups_of
from legal_tagger_gui.document.labels import CITATIONS
from legal_tagger_gui.gui.background import in_thread
from legal_tagger_gui.gui.mentions import mention_lines
from legal_tagger_gui.gui.naming import sentence, shortened
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.selection import selected_mention
from legal_tagger_gui.gui.widgets.plain import tell
from legal_tagger_gui.gui.widgets.questions import Choice
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library import Library
from legal_tagger_gui.library.corrections import ChooseTarget, Merge, Split


def install(window: Window) -> None:
    def is_citation(reader: Reader) -> bool:
        mention = selected_mention(reader)
        return mention is not None and mention.label in CITATIONS

    def is_repeated(reader: Reader) -> bool:
        mention = selected_mention(reader)
        return mention is not None and len(_same_thing(reader, mention)) > 1

    actions = [
        window.reader_command(title, partial(_on_mention, window, ask), key, when=when)
        for title, ask, key, when in (
            (tr("Merge with another…"), ask_to_merge, "U", selected_mention),
            (tr("Split off mentions…"), ask_to_split, "X", is_repeated),
            (tr("Choose the cited file…"), _ask_for_target, "T", is_citation),
        )
    ]
    window.add_to_menu("correct", *actions)
    window.context_actions["correct"] += actions


def _on_mention(
    window: Window, ask: Callable[[Window, Reader, Entity], None], reader: Reader
) -> None:
    if mention := selected_mention(reader):
        ask(window, reader, mention)


def ask_to_merge(window: Window, reader: Reader, mention: Entity) -> None:
    opened, own = reader.opened, _same_thing(reader, mention)
    groups = [g for same in groups_of(opened.annotations.entities).values() for g in same]
    groups = [group for group in groups if group.mentions[0] not in own]
    groups.sort(key=lambda group: group.mentions[0].label is not mention.label)

    def merge(chosen: list[int]) -> None:
        into = groups[chosen[0]].mentions[0]
        opened.correct(Merge(*(opened.quote(e.start, e.end) for e in (mention, into))))

    title = tr("“{words}” is the same as…", words=shortened(mention.text))
    options = [f"{g.name} ({tr(g.mentions[0].label.plain_name)})" for g in groups]
    Choice(window, title, tr("Merge")).offer(options, merge)


def ask_to_split(window: Window, reader: Reader, mention: Entity) -> None:
    opened, own = reader.opened, _same_thing(reader, mention)
    spans = [(each.start, each.end) for each in own]

    def split(chosen: list[int]) -> None:
        opened.correct(Split(tuple(opened.quote(*spans[index]) for index in chosen)))

    title = tr("Which mentions name something else?")
    dialog = Choice(window, title, tr("Split off"), tr("Hold Ctrl or Shift to choose several."))
    dialog.offer(mention_lines(reader, spans), split, several=True)
    dialog.options.clearSelection()
    dialog.options.setCurrentRow(own.index(mention))


def _same_thing(reader: Reader, mention: Entity) -> list[Entity]:
    key, label, entities = mention.key, mention.label, reader.opened.annotations.entities
    return [e for e in entities if e.key == key and e.label is label] if key else [mention]


def _ask_for_target(window: Window, reader: Reader, mention: Entity) -> None:
    opened, paths = reader.opened, [Path(link) for link in mention.links]
    at = opened.quote(mention.start, mention.end)

    def link(path: Path, everywhere: bool) -> None:
        def save(digest: str) -> None:
            opened.correct(ChooseTarget(at, digest, everywhere))

        finding = in_thread(lambda _: _digest(window.services.library, path, opened.path))
        finding.then(save, lambda error: tell(window, sentence(error)), owner=window)

    def choose(chosen: list[int]) -> None:
        everywhere = dialog.also.isChecked()
        if chosen[0] < len(paths):
            link(paths[chosen[0]], everywhere)
        elif chosen[0] > len(paths):
            opened.correct(ChooseTarget(at, None, everywhere))
        elif name := QFileDialog.getOpenFileName(window, title, str(opened.path.parent))[0]:
            link(Path(name), everywhere)

    title = tr("Which file is “{words}”?", words=shortened(mention.text))
    options = [f"{path.parent.name}/{path.name}" for path in paths]
    options += [tr("Another file of the library…"), tr("No link")]
    dialog = Choice(window, title, tr("Choose"))
    dialog.offer(options, choose, also=tr("For every citation of this authority"))
    dialog.also.setChecked(True)


def _digest(library: Library, path: Path, citing: Path) -> str:
    """A link never leads from one private matter into another."""
    if (preview := library.preview(path.resolve())) is None:
        raise UserError(tr("that file is not in the library; add its folder first"))
    shared = [folder.path for folder in library.folders() if folder.authorities]
    if (own := library.folder_of(citing)) and preview.target.folder not in (own, *shared):
        raise UserError(tr("that file belongs to another matter; mark its folder as authorities"))
    return preview.target.digest
