"""The legend and index at the end of a marked copy, in a content control that is known again."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from lxml import etree

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.formats.docx.names import (
    APPENDIX_TAG,
    OUR_NAME,
    VAL,
    W,
    add,
    child,
    is_appendix,
    value,
)
from legal_tagger_gui.formats.docx.package import Package
from legal_tagger_gui.formats.markup import Element

if TYPE_CHECKING:
    import docx.document

_STYLE_PREFIX = "LegalTaggerAppendix"
_STYLE_REFERENCES = [W + name for name in ("pStyle", "rStyle", "tblStyle", "basedOn")]


def add_appendix(package: Package, write: Callable[[docx.document.Document], None]) -> None:
    """It is written in a blank document: the user's own may lack its styles, or number them."""
    import docx

    body = child(package.root(package.main), "body")
    if body is None:
        raise UserError("the file is damaged: it has no body")
    blank = docx.Document()
    write(blank)
    control = add(body, "sdt")
    properties = add(control, "sdtPr")
    add(properties, "alias", val=f"{OUR_NAME} appendix")
    add(properties, "tag", val=APPENDIX_TAG)
    content = add(control, "sdtContent")
    content.extend([_plain(part) for part in blank.element.body if part.tag != W + "sectPr"])
    if (last_section := child(body, "sectPr")) is not None:
        last_section.addprevious(control)
    package.changed(body)
    _bring_styles(content, blank.styles.element, package, set())


def remove_appendix(package: Package) -> None:
    main, styles = package.root(package.main), package.linked("styles")
    ours = list(filter(is_appendix, main.iter(W + "sdt")))
    if styles is not None:
        ours += [s for s in styles if s.get(W + "styleId", "").startswith(_STYLE_PREFIX)]
    for element in ours:
        package.changed(element)
        next(element.iterancestors()).remove(element)


def _bring_styles(user: Element, source: Element, package: Package, brought: set[str]) -> None:
    """Copy the styles that an element uses, under names that cannot clash with the user's."""
    for reference in user.iter(*_STYLE_REFERENCES):
        style_id = reference.get(VAL, "")
        reference.set(VAL, _STYLE_PREFIX + style_id)
        if style_id in brought:
            continue
        brought.add(style_id)
        for style in [_plain(s) for s in source if s.get(W + "styleId") == style_id]:
            etree.strip_elements(style, W + "link", W + "next", W + "numPr", W + "qFormat")
            style.attrib.pop(W + "default", "")
            style.set(W + "customStyle", "1")
            style.set(W + "styleId", _STYLE_PREFIX + style_id)
            name = f"{OUR_NAME} appendix {value(style, 'name')}"
            next(style.iter(W + "name")).set(VAL, name)
            package.linked_or_new("styles").append(style)
            package.changed(style)
            _bring_styles(style, source, package, brought)


def _plain(element: Element) -> Element:
    """A copy without the classes and namespaces of python-docx."""
    copy = etree.fromstring(etree.tostring(element))
    etree.cleanup_namespaces(copy)
    return copy
