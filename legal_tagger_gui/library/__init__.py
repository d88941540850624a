"""The user's own folders of cases: an index of them, and links into it."""

from legal_tagger_gui.library.database import StorageError
from legal_tagger_gui.library.folders import Folder
from legal_tagger_gui.library.library import Library, default_path
from legal_tagger_gui.library.links import cites_itself
from legal_tagger_gui.library.related import REASONS
from legal_tagger_gui.library.search import Hit, Query
from legal_tagger_gui.library.targets import Preview, Target

__all__ = [
    "REASONS",
    "Folder",
    "Hit",
    "Library",
    "Preview",
    "Query",
    "StorageError",
    "Target",
    "cites_itself",
    "default_path",
]
