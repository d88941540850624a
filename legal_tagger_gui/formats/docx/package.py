"""The parts of a DOCX. Saving copies byte for byte every part that has not been changed."""

import posixpath
from collections.abc import Iterator
from io import BytesIO
from itertools import count
from typing import NamedTuple, cast
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from lxml import etree

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.formats import zip
from legal_tagger_gui.formats.docx.names import NAMESPACE, W
from legal_tagger_gui.formats.markup import MAX_XML_BYTES, Element, XmlReader

_TYPES = "[Content_Types].xml"
_RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships"
_KINDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_STRICT_KINDS = "http://purl.oclc.org/ooxml/officeDocument/relationships"
# "Strict Open XML" is the same vocabulary under another namespace.
_USUAL = f'="{NAMESPACE}"'.encode()
_STRICT = b'="http://purl.oclc.org/ooxml/wordprocessingml/main"'
_STORIES = ("header", "footer", "footnotes", "endnotes", "comments")
_ALL_IDS = etree.XPath("//@w:id", namespaces={"w": NAMESPACE}, smart_strings=False)
_COMPRESSED = (".png", ".jpg", ".jpeg", ".gif")


class Link(NamedTuple):
    kind: str  # such as "footnotes" or "header"
    part: str


class Package:
    def __init__(self, data: bytes) -> None:
        self._archive = zip.open_archive(data)
        self._members = {m.filename.replace("\\", "/").lower(): m for m in self._archive.filelist}
        self._reader = XmlReader()
        self._roots: dict[str, Element] = {}
        self._changed: set[str] = set()
        self._strict = False
        mains = [link.part for link in self._links("").values() if link.kind == "officeDocument"]
        self.main = mains[0] if mains else "word/document.xml"
        if self.root(self.main).tag != W + "document":
            raise UserError("the file is not a Word document; print or export it to PDF")
        self.links = self._links(self.main)

    def root(self, part: str) -> Element:
        key = part.lower()  # part names are the same in any letter case
        if key not in self._roots:
            data = zip.unpack(self._archive, self._members.get(key, part), MAX_XML_BYTES)
            if _STRICT in data[:8192]:
                self._strict = True
                data = data.replace(_STRICT, _USUAL)
            self._roots[key] = self._reader.parse(data)
        return self._roots[key]

    def linked(self, kind: str) -> Element | None:
        """The part of a kind that a document has at most one of, such as "styles"."""
        parts = [link.part for link in self.links.values() if link.kind == kind]
        return self.root(parts[0]) if parts else None

    def linked_or_new(self, kind: str) -> Element:
        root = self.linked(kind)
        return self._add_part(kind) if root is None else root

    def stories(self) -> list[Element]:
        """The parts that hold runs of text."""
        parts = [self.main, *(link.part for link in self.links.values() if link.kind in _STORIES)]
        return [self.root(part) for part in parts]

    def free_ids(self) -> Iterator[str]:
        """Numbers that no comment, bookmark or tracked change has when the first is taken."""
        taken = {id for story in self.stories() for id in cast(list[str], _ALL_IDS(story))}
        yield from (id for id in map(str, count(1)) if id not in taken)

    def changed(self, element: Element) -> None:
        """Note that the part which holds an element has to be written anew."""
        root = element.getroottree().getroot()
        self._changed.update(key for key, known in self._roots.items() if known is root)

    def save(self) -> bytes:
        output = BytesIO()
        with ZipFile(output, "w") as archive:
            for key, member in self._members.items():
                changed = key in self._changed
                data = self._serialise(key) if changed else zip.unpack(self._archive, member)
                method = ZIP_STORED if key.endswith(_COMPRESSED) else ZIP_DEFLATED
                archive.writestr(ZipInfo(member.filename), data, method)
        return output.getvalue()

    def _serialise(self, key: str) -> bytes:
        tree = self._roots[key].getroottree()
        data = etree.tostring(tree, encoding="UTF-8", xml_declaration=True, standalone=True)
        return data.replace(_USUAL, _STRICT) if self._strict else data

    def _links(self, part: str) -> dict[str, Link]:
        """The parts that a part refers to, by relationship id. Nothing outside the file counts."""
        listing = _listing_of(part)
        if listing.lower() not in self._members:
            return {}
        links = {}
        for entry in self.root(listing).iterchildren("{*}Relationship"):
            path = posixpath.join("/", posixpath.dirname(part), unquote(entry.get("Target", "")))
            target = posixpath.normpath(path).lstrip("/")
            if entry.get("TargetMode") != "External" and target.lower() in self._members:
                links[entry.get("Id", "")] = Link(entry.get("Type", "").rpartition("/")[2], target)
        return links

    def _add_part(self, kind: str) -> Element:
        name, folder = f"{kind}.xml", posixpath.dirname(self.main)
        while posixpath.join(folder, name).lower() in self._members:
            name = "_" + name
        part = posixpath.join(folder, name)
        root = self._create(part, etree.Element(W + kind, nsmap={"w": NAMESPACE}))
        self._link(kind, name)
        self.links[kind] = Link(kind, part)
        types = self.root(_TYPES)
        for stale in [entry for entry in types if entry.get("PartName") == "/" + part]:
            types.remove(stale)
        media = f"application/vnd.openxmlformats-officedocument.wordprocessingml.{kind}+xml"
        tag = etree.QName(etree.QName(types).namespace, "Override")
        etree.SubElement(types, tag, PartName="/" + part, ContentType=media)
        self.changed(types)
        return root

    def _link(self, kind: str, target: str) -> None:
        listing = _listing_of(self.main)
        if listing.lower() not in self._members:
            self._create(listing, etree.XML(f'<Relationships xmlns="{_RELATIONSHIPS}"/>'))
        entries = self.root(listing)
        taken = {entry.get("Id") for entry in entries}
        free = next(f"rId{n}" for n in range(1, len(taken) + 2) if f"rId{n}" not in taken)
        kinds = _STRICT_KINDS if self._strict else _KINDS
        attributes = {"Id": free, "Type": f"{kinds}/{kind}", "Target": target}
        etree.SubElement(entries, f"{{{_RELATIONSHIPS}}}Relationship", attributes)
        self.changed(entries)

    def _create(self, part: str, root: Element) -> Element:
        self._members[part.lower()] = ZipInfo(part)
        self._roots[part.lower()] = root
        self.changed(root)
        return root


def link_id(element: Element) -> str:
    """The relationship by which an element, such as a header reference, names a part."""
    return element.get(f"{{{_KINDS}}}id") or element.get(f"{{{_STRICT_KINDS}}}id") or ""


def _listing_of(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")
