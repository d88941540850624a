"""The tables of the index. All that they hold can be rebuilt by adding the folders again."""

from legal_tagger_gui.library.database import Schema

_FIRST = """
CREATE TABLE folders (
    id INTEGER PRIMARY KEY,
    path BLOB NOT NULL UNIQUE,
    authorities INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE documents (
    id INTEGER PRIMARY KEY,
    folder INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE,
    path BLOB NOT NULL UNIQUE,
    stamp TEXT NOT NULL,  -- the file's size and times
    edition TEXT NOT NULL,  -- of the readers and models, or empty to have it analysed again
    digest TEXT NOT NULL DEFAULT '',
    failure TEXT,  -- why it could not be read
    court TEXT NOT NULL DEFAULT '',
    number TEXT NOT NULL DEFAULT '',
    date TEXT NOT NULL DEFAULT '',
    title TEXT NOT NULL DEFAULT '',
    identity BLOB
);
CREATE INDEX documents_by_folder ON documents (folder);
CREATE INDEX documents_by_digest ON documents (digest);
CREATE TABLE texts (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    paragraphs TEXT NOT NULL,  -- JSON: the offset of each numbered paragraph
    text TEXT NOT NULL
);
CREATE TABLE identities (
    key TEXT NOT NULL,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    PRIMARY KEY (key, document)
) WITHOUT ROWID;
CREATE INDEX identities_by_document ON identities (document);
CREATE TABLE citations (
    id INTEGER PRIMARY KEY,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    key TEXT NOT NULL,
    start INTEGER NOT NULL,
    entity BLOB NOT NULL
);
CREATE INDEX citations_by_key ON citations (key, document);
CREATE INDEX citations_by_document ON citations (document);
CREATE TABLE lookups (
    key TEXT NOT NULL,
    citation INTEGER NOT NULL REFERENCES citations ON DELETE CASCADE,
    PRIMARY KEY (key, citation)
) WITHOUT ROWID;
CREATE INDEX lookups_by_citation ON lookups (citation);
CREATE VIRTUAL TABLE words USING fts5 (text, turkish, heading, names, court, tokenize = ascii);
CREATE TRIGGER words_follow_documents AFTER DELETE ON documents
BEGIN DELETE FROM words WHERE rowid = old.id; END;
CREATE TABLE forgotten (  -- files that a rescan must not bring back
    hashed_path BLOB PRIMARY KEY,
    folder INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE
);
CREATE TABLE recent (id INTEGER PRIMARY KEY, path BLOB NOT NULL UNIQUE);
CREATE TABLE cache (
    id INTEGER PRIMARY KEY,
    path BLOB NOT NULL UNIQUE,
    digest TEXT NOT NULL,
    edition TEXT NOT NULL,
    language TEXT,  -- the user's choice
    content BLOB NOT NULL
)"""

INDEX = Schema(
    name="library",
    application_id=0x4C54_4958,  # "LTIX"
    steps=(_FIRST,),
    if_damaged="move it away and add your folders again (corrections are kept apart from it)",
)
