"""Entities written into a text, so that a test does not depend on the tagger."""

import re

from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.labels import Label


def marked(source):
    """The text and the entities of "{PER Anna Neri} firma"."""
    text, entities = "", []
    for plain, label, words in re.findall(r"([^{]*)(?:\{(\w+) ([^}]*)\})?", source):
        text += plain
        if label:
            entities.append(Entity(len(text), len(text) + len(words), Label(label), words))
            text += words
    return text, entities
