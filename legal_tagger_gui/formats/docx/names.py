"""The XML names of WordprocessingML, and the way it stores a property."""

import re

from lxml import etree

from legal_tagger_gui.formats.markup import Element

NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
W = f"{{{NAMESPACE}}}"
VAL, ID = W + "val", W + "id"
RUN, TEXT, RUN_PROPERTIES, RUN_STYLE = W + "r", W + "t", W + "rPr", W + "rStyle"
OFF = frozenset({"0", "false", "off", "none"})

# How our own additions are known again, also after Word has saved the file.
OUR_NAME = "Legal Tagger"
APPENDIX_TAG = "legal-tagger-appendix"

_NOT_IN_XML = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def child(parent: Element | None, *names: str) -> Element | None:
    """The first element along a path of names. Several times quicker than `find`."""
    for name in names:
        if parent is None:
            break
        parent = next(parent.iterchildren(W + name), None)
    return parent


def value(parent: Element | None, *names: str) -> str | None:
    element = child(parent, *names)
    return None if element is None else element.get(VAL)


def is_on(parent: Element | None, *names: str) -> bool:
    element = child(parent, *names)
    return element is not None and element.get(VAL) not in OFF


def add(parent: Element, name: str, /, **attributes: str) -> Element:
    return etree.SubElement(parent, W + name, {W + key: text for key, text in attributes.items()})


def storable(line: str) -> str:
    return _NOT_IN_XML.sub(" ", line)


def is_appendix(element: Element) -> bool:
    return element.tag == W + "sdt" and value(element, "sdtPr", "tag") == APPENDIX_TAG
