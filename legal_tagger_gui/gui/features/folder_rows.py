"""The library's folders as rows, each with its commands and the files that could not be read."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from legal_tagger_gui.gui.features import files, folders, forgetting
from legal_tagger_gui.gui.indexer import Indexer
from legal_tagger_gui.gui.naming import sentence
from legal_tagger_gui.gui.widgets.panel import Listing
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr, tr_count
from legal_tagger_gui.library import Folder


def rows(window: Window, added: list[Folder], indexer: Indexer) -> Listing:
    if not added:
        return tr(
            "Add your folders of cases to follow citations into them and to search them. "
            "Each is a private matter, unless you mark it as authorities."
        )
    failed = indexer.failed | dict(window.services.library.unreadable())
    sections = {
        tr("Matters"): [_row(window, indexer, each) for each in added if not each.authorities],
        tr("Authorities"): [_row(window, indexer, each) for each in added if each.authorities],
        tr("Could not be read"): [
            _failure_row(window, path, cause)
            for path, cause in failed.items()
            if any(path.is_relative_to(each.path) for each in added)
        ],
    }
    return [
        Row(title, note=str(len(listed)), heading=True, children=listed.copy)
        for title, listed in sections.items()
        if listed
    ]


def _row(window: Window, indexer: Indexer, folder: Folder) -> Row:
    path = folder.path
    marking: dict[str, Callable[[], object]] = (
        {tr("Make private"): partial(folders.mark, window, path, False)}
        if folder.authorities
        else {tr("As authorities…"): partial(folders.ask_and_share, window, path)}
    )
    commands: dict[str, Callable[[], object]] = {
        tr("Rescan"): partial(indexer.index, [path]),
        **marking,
        tr("Remove…"): partial(folders.ask_and_remove, window, path),
        tr("Forget…"): partial(forgetting.ask_and_forget, window, path),
        tr("Open a document in it…"): partial(files.open_paths, window, [path]),
    }
    count = tr_count("{count} document", "{count} documents", folder.documents)
    return Row(path.name, str(path.parent), count, commands=commands)


def _failure_row(window: Window, path: Path, cause: str) -> Row:
    return Row(path.name, sentence(cause), choose=partial(files.open_paths, window, [path]))
