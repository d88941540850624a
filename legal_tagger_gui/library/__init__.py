"""The user's own folders of cases: an index of them, links into it, and corrections.

    with Library(default_path()) as library:
        review = library.review(document, analysed, password)   # see the package `corrections`
        for entity in review.annotations.entities:
            entity.links                                 # none, one or several candidates
            cites_itself(entity, review.annotations)     # "this document"
            library.preview(entity.links[0], entity.fields.get("paragraph", ""))
        review.annotations.related                       # each with one of REASONS
        library.search(Query("lease", court="appeal"), within=document.path)

`work.indexing.index` fills the index, and `work.caching` reopens a document at once. Opening,
linking and correcting never make a document searchable. `forget` rewrites the databases and may
take seconds: give it a thread and a Library of its own.
"""

from legal_tagger_gui.library.database import StorageError
from legal_tagger_gui.library.folders import Folder
from legal_tagger_gui.library.library import Library, default_path
from legal_tagger_gui.library.links import cites_itself
from legal_tagger_gui.library.related import REASONS
from legal_tagger_gui.library.review import Review
from legal_tagger_gui.library.search import Hit, Query
from legal_tagger_gui.library.targets import Preview, Target

__all__ = [
    "REASONS",
    "Folder",
    "Hit",
    "Library",
    "Preview",
    "Query",
    "Review",
    "StorageError",
    "Target",
    "cites_itself",
    "default_path",
]
