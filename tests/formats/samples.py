"""Small files about invented people, built in memory."""

import re
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from legal_tagger_gui.document.annotations import Annotations, Entity
from legal_tagger_gui.document.labels import Label, Language

# Saved by LibreOffice: numbered paragraphs with a deletion, hidden text, a footnote and a comment.
TRACKED_DOC = Path(__file__).with_name("data") / "tracked.doc"

_OOXML = "http://schemas.openxmlformats.org"
_RELATIONSHIPS = f"{_OOXML}/officeDocument/2006/relationships"
_WORD_NAMES = (
    f'xmlns:w="{_OOXML}/wordprocessingml/2006/main" xmlns:r="{_RELATIONSHIPS}" '
    f'xmlns:mc="{_OOXML}/markup-compatibility/2006"'
)
_ODF_NAMES = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for prefix, name in [
        *((name, name) for name in ("office", "text", "style", "table")),
        ("draw", "drawing"),
        ("fo", "xsl-fo-compatible"),
    ]
)


def zipped(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def parts_of(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def run(text, properties=""):
    formatting = properties and f"<w:rPr>{properties}</w:rPr>"
    return f'<w:r>{formatting}<w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(runs)}</w:p>"


def docx(body, **linked):
    """Each keyword is a kind of part, such as `footnotes`, with that part's content."""

    def listing(targets):
        entries = "".join(
            f'<Relationship Id="{kind}" Type="{_RELATIONSHIPS}/{kind}" Target="{target}"/>'
            for kind, target in targets.items()
        )
        return (
            f'<Relationships xmlns="{_OOXML}/package/2006/relationships">{entries}</Relationships>'
        )

    def part(kind, content):
        root = {"header": "hdr", "footer": "ftr"}.get(kind, kind)
        return f"<w:{root} {_WORD_NAMES}>{content}</w:{root}>"

    contents = {"document": f"<w:body>{body}</w:body>", **linked}
    types = "".join(
        f'<Override PartName="/word/{kind}.xml" ContentType="application/vnd.openxmlformats-'
        f'officedocument.wordprocessingml.{kind.replace("document", "document.main")}+xml"/>'
        for kind in contents
    )
    return zipped(
        {
            "[Content_Types].xml": f'<Types xmlns="{_OOXML}/package/2006/content-types"><Default '
            'Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships'
            f'+xml"/>{types}</Types>',
            "_rels/.rels": listing({"officeDocument": "word/document.xml"}),
            "word/_rels/document.xml.rels": listing({kind: f"{kind}.xml" for kind in linked}),
            **{f"word/{kind}.xml": part(kind, content) for kind, content in contents.items()},
        }
    )


def odt(body, styles="", master_page=""):
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "content.xml": f"<office:document-content {_ODF_NAMES}><office:body><office:text>{body}"
            "</office:text></office:body></office:document-content>",
            "styles.xml": f"<office:document-styles {_ODF_NAMES}><office:styles>{styles}"
            f"</office:styles><office:master-styles><style:master-page>{master_page}"
            "</style:master-page></office:master-styles></office:document-styles>",
        }
    )


def udf(text, elements, data=""):
    template = f"<content><![CDATA[{text}]]></content><elements>{elements}</elements>{data}"
    return zipped({"content.xml": f'<template format_id="1.8">{template}</template>'})


def signed(content):
    from asn1crypto import cms

    inside = {"content_type": "data", "content": content}
    body = {"version": "v1", "digest_algorithms": [], "encap_content_info": inside}
    envelope = {"content_type": "signed_data", "content": {**body, "signer_infos": []}}
    return cms.ContentInfo(envelope).dump()


def lines(document):
    """The blocks as they are shown, each after its number."""
    return [f"{b.number} {document.text[b.start : b.end]}".strip() for b in document.blocks]


def people(document, pattern):
    """Annotations in which every match of the pattern is a person."""
    found = re.finditer(pattern, document.text)
    entities = tuple(Entity(*m.span(), Label.PER, m[0], key=m[0].lower()) for m in found)
    return Annotations(Language.EN, entities)
