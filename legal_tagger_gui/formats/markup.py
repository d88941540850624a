"""Parse the XML of an office file without entities, network access or unbounded memory."""

import re

from lxml import etree

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.formats.paragraphs import check_length

type Element = etree._Element

# A parsed tag or attribute takes up to 300 bytes. A judgment of 400 pages has 300,000 of them.
MAX_NODES = 5_000_000
MAX_HTML_OR_RTF_NODES = 1_000_000  # theirs take more memory, and a page needs fewer
MAX_XML_BYTES = 150_000_000
_PARAGRAPH = re.compile(rb"<(?:w|text):p[ />]")

# The attribute on what an HTML export adds to the text, and so on what reading it passes over.
ADDED_BY_US = "data-legal-tagger"


class XmlReader:
    """Parses the parts of one file, which share the limit on size."""

    def __init__(self) -> None:
        self._nodes = self._bytes = 0

    def parse(self, data: bytes) -> Element:
        self._nodes += count_nodes(data)
        self._bytes += len(data)
        check_size(self._nodes, self._bytes, MAX_NODES)
        check_length(0, lines=len(_PARAGRAPH.findall(data)))
        # huge_tree admits a text node of over 10 MB, such as a picture in base64.
        parser = etree.XMLParser(resolve_entities=False, no_network=True, huge_tree=True)
        try:
            root = etree.fromstring(data, parser)
        except etree.XMLSyntaxError as error:
            raise UserError(f"the file is damaged: its XML is invalid ({error.msg})") from error
        declarations = root.getroottree().docinfo.internalDTD
        if declarations is not None and declarations.entities():  # type: ignore[union-attr]
            raise UserError("the file declares XML entities, which are refused as unsafe")
        return root


def count_nodes(data: bytes) -> int:
    """About how many tags and attributes there are, known before any memory goes into them."""
    return data.count(b"<") - data.count(b"</") + data.count(b"=")


def check_size(nodes: int, size: int, max_nodes: int) -> None:
    if nodes > max_nodes or size > MAX_XML_BYTES:
        raise UserError(
            f"the file's markup is larger than the limit of {MAX_XML_BYTES // 10**6} MB "
            f"or {max_nodes:,} tags and attributes"
        )


def integer(value: str | None, default: int = 0) -> int:
    """An attribute's value as a number. Word processors pass over one that is malformed."""
    try:
        return int(value or "")
    except ValueError:
        return default
