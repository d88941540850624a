"""Keep the last documents that were opened, read and analysed, so that they reopen at once.

Nothing here is searchable, and it is decoded as plain typed data: no stored byte is ever run.
"""

from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
from msgspec import DecodeError, msgpack

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.library.database import Database
from legal_tagger_gui.library.folders import place_of

_MOST_BYTES = 500_000_000


def remember(
    index: Database,
    document: Document,
    annotations: Annotations,
    edition: str,
    language: Language | None,
) -> None:
    path, analysed = place_of(index, document.path).path, (document, annotations)
    content = b"" if document.protected else msgpack.encode(analysed, enc_hook=_encode)
    with index.transaction():
        index.run("DELETE FROM cache WHERE path = ? OR edition != ?", path, edition)
        if 0 < len(content) <= _MOST_BYTES:
            index.run(
                "INSERT INTO cache (path, digest, edition, language, content)"
                " VALUES (?, ?, ?, ?, ?)",
                *(path, document.digest, edition, language, content),
            )
        index.run(
            "DELETE FROM cache WHERE id IN (SELECT id FROM"
            " (SELECT id, sum(length(content)) OVER (ORDER BY id DESC) AS newer FROM cache)"
            " WHERE newer > ?)",
            _MOST_BYTES,
        )


def recall(
    index: Database, path: Path, digest: str, edition: str, language: Language | None
) -> tuple[Document, Annotations] | None:
    rows = index.run(
        "SELECT content, path = ?4 AS here FROM cache"
        " WHERE digest = ?1 AND edition = ?2 AND language IS ?3 ORDER BY here DESC LIMIT 1",
        *(digest, edition, language, place_of(index, path).path),
    )
    if not rows:
        return None
    content, here = rows[0]
    try:
        document, annotations = msgpack.decode(
            content, type=tuple[Document, Annotations], dec_hook=_decode
        )
    except DecodeError, EOFError:
        return None
    document = replace(document, path=path)
    if not here:  # so that forgetting the file under its new name finds it
        remember(index, document, annotations, edition, language)
    return document, annotations


def _encode(value: object) -> object:
    if isinstance(value, Path):
        return None  # whoever asks knows where the file lies now
    if isinstance(value, np.generic):
        return value.item()
    stream = BytesIO()
    np.save(stream, np.asarray(value), allow_pickle=False)
    return stream.getvalue()


def _decode(kind: type, value: Any) -> object:
    return Path() if kind is Path else np.load(BytesIO(value), allow_pickle=False)
