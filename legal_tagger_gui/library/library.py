"""The one object through which the window, the workers and the command line use a library."""

from pathlib import Path
from typing import Self

import platformdirs

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.library import entries, folders, forgetting, linking, search, targets
from legal_tagger_gui.library.corrections import Term, exchange, store
from legal_tagger_gui.library.database import Database, path_of
from legal_tagger_gui.library.review import Recheck, Review
from legal_tagger_gui.library.schema import INDEX

_MOST_RECENT = 20


def default_path() -> Path:
    return platformdirs.user_data_path("legal-tagger", appauthor=False) / "library.db"


class Library:
    """Its files are created on first use. Any method may raise StorageError, a UserError."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.index = Database(path, INDEX)
        self.corrections = Database(path.parent / f"{path.name}.corrections", store.CORRECTIONS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.index.close()
        self.corrections.close()

    def folders(self) -> list[folders.Folder]:
        return folders.folders(self.index)

    def folder_of(self, path: Path) -> Path | None:
        """The added folder in which a file lies."""
        folder = folders.place_of(self.index, path).folder
        stored = self.index.value("SELECT path FROM folders WHERE id = ?", folder)
        return path_of(stored) if stored else None

    def add_folder(self, path: Path, authorities: bool | None = None) -> Path:
        """Add a folder or change its mark, and return its path as the library spells it.

        With no mark given, a new folder is a private matter and a known one stays as it is.
        """
        return folders.add_folder(self.index, path, authorities)

    def remove_folder(self, path: Path) -> None:
        """Take a folder out of the index. Its corrections stay."""
        folders.remove_folder(self.index, path)

    def unreadable(self) -> list[tuple[Path, str]]:
        """The files that could not be indexed, each with the cause."""
        return entries.unreadable(self.index)

    def link(self, document: Document, annotations: Annotations) -> Annotations:
        """Fill Entity.links and Annotations.related, with no corrections: compare `review`."""
        return linking.linked(self.index, document, annotations)

    def review(
        self,
        document: Document,
        analysed: Annotations,
        password: str | None = None,
        recheck: Recheck | None = None,
    ) -> Review:
        """The document with its corrections and links. A protected one needs its password.

        Without `recheck`, the findings stay those of the uncorrected document.
        """
        return Review(self.index, self.corrections, document, analysed, password, recheck)

    def preview(self, link: str | Path, paragraph: str = "") -> targets.Preview | None:
        """A link's target with its opening words, or those of a citation's field "paragraph"."""
        return targets.preview(self.index, Path(link), paragraph)

    def search(self, query: search.Query, within: Path | None, limit: int = 30) -> list[search.Hit]:
        """Search the authorities and the matter of a file or folder, or with None every matter."""
        own = within and folders.place_of(self.index, within).folder
        scope = self.index.value(
            "SELECT json_group_array(id) FROM folders WHERE ? OR authorities OR id = ?",
            *(within is None, own),
        )
        return search.search(self.index, query, scope, limit)

    def recent(self) -> list[Path]:
        """The files last opened, the latest first."""
        return [path_of(row[0]) for row in self.index.run("SELECT path FROM recent ORDER BY -id")]

    def add_recent(self, path: Path) -> None:
        with self.index.transaction():
            path = folders.place_of(self.index, path).path
            self.index.run("REPLACE INTO recent (path) VALUES (?)", path)
            self.index.run(
                "DELETE FROM recent WHERE id NOT IN (SELECT id FROM recent ORDER BY -id LIMIT ?)",
                _MOST_RECENT,
            )

    def chosen_language(self, path: Path, digest: str) -> Language | None:
        """Like a correction, the user's choice follows the file when it moves or changes."""
        store.notice(self.corrections, digest, folders.place_of(self.index, path).path)
        return store.language_of(self.corrections, digest)

    def choose_language(self, document: Document, language: Language | None) -> None:
        path = folders.place_of(self.index, document.path).path
        with self.corrections.transaction():
            store.enrol(self.corrections, document.digest, path)
            store.choose_language(self.corrections, document.digest, language)

    def terms(self) -> list[Term]:
        """The user's own names and terms."""
        return store.terms(self.corrections)

    def add_term(self, term: Term) -> None:
        store.add_terms(self.corrections, [term])

    def remove_term(self, term: Term) -> None:
        self.corrections.run("DELETE FROM terms WHERE text = ?", term.text)

    def save_corrections(self, within: Path | None, notes: bool) -> bytes:
        """Those of a file or folder; with None, all of them and the user's terms."""
        path = within and folders.place_of(self.index, within).path
        return exchange.save(self.corrections, path, notes)

    def load_corrections(self, data: bytes) -> int:
        """Add what `save_corrections` gave, and return how many edits were new."""
        added = exchange.load(self.corrections, data)
        for digest in filter(added.get, added):
            entries.note_correction(self.index, digest)
        return sum(added.values())

    def corrections_at_stake(self, path: Path) -> int:
        """How many corrections and notes `forget` would delete: tell the user first."""
        return forgetting.corrections_at_stake(self.index, self.corrections, path)

    def forget(self, path: Path) -> None:
        """Erase all that is stored of a file or a folder. A rescan does not bring it back."""
        forgetting.forget(self.index, self.corrections, path)
