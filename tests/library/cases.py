"""Invented documents with their annotations, so that no test here needs a model."""

import hashlib
import re
from pathlib import Path

from legal_tagger_gui.document.annotations import Annotations, Entity, Identity
from legal_tagger_gui.document.labels import Label, Language
from legal_tagger_gui.document.model import Block, Document
from legal_tagger_gui.library import entries
from legal_tagger_gui.library.corrections import quote


def document_of(text, path="a.txt", **more):
    blocks = tuple(Block(*line.span()) for line in re.finditer(r"(?m)^.*$", text))
    digest = hashlib.sha256(text.encode()).hexdigest()
    return Document(Path(path), "txt", text, blocks, digest=digest, **more)


def case(path, text, key="", language=Language.EN, fields=None, **identity):
    """In the text, [K] cites the key K, and {Name} is a person."""
    entities = []
    for match in re.finditer(r"\[(\w+)\]|\{(.+?)\}", text):
        if cited := match[1]:
            said = (fields or {}).get(cited, {})
            entities.append(Entity(*match.span(), Label.REF, match[0], 1.0, cited, said, (cited,)))
        else:
            entities.append(Entity(*match.span(2), Label.PER, match[2], 0.6, match[2].lower()))
    own = Identity(keys=(key,) if key else (), **identity)
    return document_of(text, path), Annotations(language, tuple(entities), identity=own)


def add(library, *arguments, **more):
    document, annotations = case(*arguments, **more)
    entries.store(library.index, document, annotations, "stamp", "edition")
    return document, annotations


def names(paths):
    return [Path(path).stem for path in paths]


def at(text, words, nth=0):
    return quote(text, *list(re.finditer(re.escape(words), text))[nth].span())


def stored_bytes(library):
    """All that lies in the data folder, journals and backups included."""
    return b"".join(path.read_bytes() for path in library.path.parent.iterdir())
