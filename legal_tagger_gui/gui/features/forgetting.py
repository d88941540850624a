"""Forget a document or a folder, after saying how many corrections go with it."""

from functools import partial
from pathlib import Path

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.gui.indexer import Indexer
from legal_tagger_gui.gui.naming import sentence
from legal_tagger_gui.gui.widgets.activity import Activity
from legal_tagger_gui.gui.widgets.plain import confirm, tell
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr, tr_count


def install(window: Window) -> None:
    def forget_current() -> None:
        if tab := window.panes.current:
            ask_and_forget(window, tab.opened.path)

    title = tr("&Forget this document…")
    window.add_to_menu(
        "library", window.command(title, forget_current, when=lambda: window.panes.current)
    )


def ask_and_forget(window: Window, path: Path) -> None:
    def ask(count: int) -> None:
        question = tr(
            "Forget {name}? All that Legal Tagger has stored of it is erased, and this cannot be "
            "undone. Your files are not touched.",
            name=path.name,
        )
        at_stake = tr_count(
            "{count} correction or note will be lost.",
            "{count} corrections and notes will be lost.",
            count,
        )
        if confirm(window, f"{question}\n\n{at_stake if count else tr('It has no corrections.')}"):
            _forget(window, path)

    # After the corrections that are still being saved, as is the forgetting itself.
    library = window.services.library
    counting = window.services.reviewing.submit(lambda _: library.corrections_at_stake(path))
    counting.then(ask, partial(_fail, window, path), owner=window)


def _forget(window: Window, path: Path) -> None:
    def is_within(other: Path) -> bool:
        return other.is_relative_to(path) or other.resolve().is_relative_to(path.resolve())

    for tab in window.panes.tabs():
        if is_within(tab.opened.path):
            window.panes.close_tab(tab)
    for visits in (window.history.behind, window.history.ahead):
        visits[:] = [visit for visit in visits if not is_within(visit.path)]
    window.update_commands()
    Indexer.of(window).drop(path, with_subfolders=True)
    activity = Activity(window.statusBar(), "Forgetting")

    def finish(error: UserError | None) -> None:
        activity.finish()
        window.library_changed.emit()
        if error:
            _fail(window, path, error)
        else:
            window.say(tr("{name} is forgotten.", name=path.name))

    forgetting = window.services.reviewing.submit(lambda _: window.services.library.forget(path))
    forgetting.then(finish, finish, owner=activity)


def _fail(window: Window, path: Path, error: UserError) -> None:
    tell(window, f"{tr('{name} was not forgotten.', name=path.name)} {sentence(error)}")
