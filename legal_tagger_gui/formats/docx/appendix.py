"""The legend and index at the end of a marked copy, in a content control that is known again."""

from lxml import etree

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.formats.docx.names import (
    APPENDIX_TAG,
    NAMESPACE,
    OUR_NAME,
    W,
    add,
    child,
    is_appendix,
)
from legal_tagger_gui.formats.docx.package import Package


def add_appendix(package: Package, paragraphs: str) -> None:
    body = child(package.root(package.main), "body")
    if body is None:
        raise UserError("the file is damaged: it has no body")
    control = add(body, "sdt")
    properties = add(control, "sdtPr")
    add(properties, "alias", val=f"{OUR_NAME} appendix")
    add(properties, "tag", val=APPENDIX_TAG)
    control.append(etree.XML(f'<w:sdtContent xmlns:w="{NAMESPACE}">{paragraphs}</w:sdtContent>'))
    if (last_section := child(body, "sectPr")) is not None:
        last_section.addprevious(control)
    package.changed(body)


def remove_appendix(package: Package) -> None:
    for control in list(filter(is_appendix, package.root(package.main).iter(W + "sdt"))):
        package.changed(control)
        next(control.iterancestors()).remove(control)
