"""A document of the library, as the end of a link or the result of a search."""

import json
from dataclasses import dataclass
from pathlib import Path

from msgspec import msgpack

from legal_tagger_gui.document.annotations import Identity
from legal_tagger_gui.library.database import Database, path_of

# What a query selects to make a Target, after joining documents as d and folders as f.
COLUMNS = "d.path, f.path, d.digest, d.identity"
_PREVIEW_LENGTH = 600
_IDENTITY = msgpack.Decoder(Identity)


@dataclass(frozen=True, slots=True)
class Target:
    path: Path
    folder: Path  # the added folder that holds it
    digest: str
    identity: Identity

    @property
    def name(self) -> str:
        return name_of(self.identity, str(self.path))


@dataclass(frozen=True, slots=True)
class Preview:
    target: Target
    text: str
    paragraph: str  # the cited paragraph if the text starts there; empty if it is the opening


def target_of(path: bytes, folder: bytes, digest: str, identity: bytes) -> Target:
    return Target(path_of(path), path_of(folder), digest, identity_of(identity))


def identity_of(stored: bytes) -> Identity:
    return _IDENTITY.decode(stored)


def name_of(identity: Identity, path: str) -> str:
    """What the document calls itself, or else the name of its file."""
    numbered = identity.number and ", ".join(filter(None, (identity.court, identity.number)))
    return identity.title or numbered or Path(path).name


def preview(index: Database, path: Path, paragraph: str) -> Preview | None:
    rows = index.run(
        f"SELECT {COLUMNS}, paragraphs, text FROM documents d JOIN folders f ON f.id = d.folder"
        " JOIN texts ON document = d.id WHERE d.path = ?",
        path,
    )
    if not rows:
        return None
    *target, paragraphs, text = rows[0]
    starts = json.loads(paragraphs)
    start = starts.get(paragraph, starts.get("1", 0))  # past the caption, which the target names
    excerpt = text[start : start + _PREVIEW_LENGTH].strip()
    goes_on = start + _PREVIEW_LENGTH < len(text)
    return Preview(target_of(*target), excerpt + "…" * goes_on, paragraph * (paragraph in starts))
