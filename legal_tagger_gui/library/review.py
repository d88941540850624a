"""One open document with its corrections, each saved before it is shown."""

from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter
from typing import NamedTuple

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.errors import PasswordError
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.library import entries
from legal_tagger_gui.library.corrections import sealing, store
from legal_tagger_gui.library.corrections.applying import apply, with_terms
from legal_tagger_gui.library.corrections.edits import Dismiss, Edit
from legal_tagger_gui.library.corrections.quotes import Quote, quote
from legal_tagger_gui.library.database import Database, StorageError
from legal_tagger_gui.library.folders import place_of
from legal_tagger_gui.library.linking import linked, relinked

_HEADING_LENGTH = 200
_STATES_KEPT = 50  # further back, undo replays the history
_CHECKED = attrgetter("entities", "speakers", "turns", "identity")

# Given a text and its corrected annotations, it returns them with their findings worked out anew.
type Recheck = Callable[[str, Annotations], Annotations]


class _State(NamedTuple):
    annotations: Annotations
    adrift: tuple[Edit, ...] = ()
    locked: int = 0
    dismissed: tuple[Dismiss, ...] = ()


class Review:
    """The database alone holds the history, so two tabs or processes may review one document.

    Call its methods one at a time. When the disk is full they raise StorageError, and nothing has
    changed.
    """

    def __init__(
        self,
        index: Database,
        corrections: Database,
        document: Document,
        analysed: Annotations,
        password: str | None,
        recheck: Recheck | None,
    ) -> None:
        self._recheck = recheck
        self._index, self._store = index, corrections
        self._document, self._analysed = document, analysed
        self._password = password if document.protected else None
        self._path = place_of(index, document.path).path
        self.refresh()

    @property
    def annotations(self) -> Annotations:
        """Corrected and linked."""
        return self._state.annotations

    @property
    def adrift(self) -> tuple[Edit, ...]:
        """The edits whose words or speakers are no longer found."""
        return self._state.adrift

    @property
    def locked(self) -> int:
        """How many edits cannot be read, having been saved under another password."""
        return self._state.locked

    @property
    def can_undo(self) -> bool:
        return bool(self._in_force)

    @property
    def can_redo(self) -> bool:
        return store.can_redo(self._store, self._document.digest)

    def quote(self, start: int, end: int) -> Quote:
        return quote(self._document.text, start, end)

    def heading(self) -> Quote:
        return self.quote(0, _HEADING_LENGTH)

    def correct(self, edit: Edit) -> None:
        if self._document.protected and self._password is None:
            raise PasswordError("its password is needed to keep its corrections secret")
        digest = self._document.digest
        with self._store.transaction():
            family = store.enrol(self._store, digest, self._path)
            content = sealing.pack(edit, self._password, salt=family)
            store.append(self._store, digest, type(edit).__name__, content)
            self._catch_up()  # an edit that cannot be applied must never be saved
        self._changed()

    def undo(self) -> None:
        store.undo(self._store, self._document.digest)
        self._changed()

    def redo(self) -> None:
        store.redo(self._store, self._document.digest)
        self._changed()

    def refresh(self) -> None:
        """Start again from the databases, after indexing, a new term, loading or forgetting."""
        store.notice(self._store, self._document.digest, self._path)
        self._start = with_terms(self._document.text, self._analysed, store.terms(self._store))
        self._states: dict[tuple[str, ...], _State] = {}
        self._in_force, self._state = self._catch_up()

    def _changed(self) -> None:
        self._in_force, self._state = self._catch_up()
        with suppress(StorageError):  # the correction is saved, and the index can be rebuilt
            entries.note_correction(self._index, self._document.digest, self.annotations.identity)

    def _catch_up(self) -> tuple[tuple[str, ...], _State]:
        history = store.history(self._store, self._document.digest)
        names, contents = tuple(history), list(history.values())
        state = self._states.pop(names, None)
        if state is None and (last := self._states.get(names[:-1])):
            state = self._advance(last, contents[-1:], is_linked=True)
        self._states[names] = state = state or self._advance(_State(self._start), contents)
        if len(self._states) > _STATES_KEPT:
            del self._states[next(iter(self._states))]
        return names, state

    def _advance(self, state: _State, contents: list[str], is_linked: bool = False) -> _State:
        unpacked = (sealing.unpack(content, self._password) for content in contents)
        edits = [edit for edit in unpacked if edit is not None]
        text = self._document.text
        annotations, adrift = apply(text, state.annotations, edits, state.adrift)
        dismissed = (*state.dismissed, *(edit for edit in edits if isinstance(edit, Dismiss)))
        checked = state.annotations if is_linked else self._analysed
        if self._recheck and _CHECKED(annotations) != _CHECKED(checked):
            annotations, _ = apply(text, self._recheck(text, annotations), dismissed)
        if is_linked:
            annotations = relinked(self._index, self._document, annotations, state.annotations)
        else:
            annotations = linked(self._index, self._document, annotations)
        return _State(annotations, adrift, state.locked + len(contents) - len(edits), dismissed)
