import base64
import random
from contextlib import suppress

import pytest

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.formats import limits, markup, reading
from tests.formats import samples
from tests.formats.docx.test_reader import EVERYTHING
from tests.formats.samples import docx, odt, paragraph, parts_of, run, signed, udf, zipped
from tests.formats.test_odt import CASES, STYLES

DOCX = docx(paragraph(run("Jane Roe")))
DOC = samples.TRACKED_DOC.read_bytes()


@pytest.mark.parametrize(
    ("name", "content", "format"),
    [
        ("a.DOCX", DOCX, "docx"),
        ("a.doc", DOCX, "docx"),
        ("a.doc", rb"{\rtf1 Jane Roe}", "rtf"),
        ("a.doc", b"<html><body>Jane Roe", "html"),
        ("a.pdf", DOCX, "docx"),
        ("a", b"Jane Roe", "txt"),
        ("Roe v Acme Ltd.", b"Jane Roe", "txt"),
        ("a.docx.p7m", signed(DOCX), "docx"),
        ("a.docx.p7m.p7m", signed(signed(DOCX)), "docx"),
        ("a.txt.p7m", base64.encodebytes(signed(b"Jane Roe")), "txt"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_content_decides_the_format(opened, name, content, format):
    document = opened(name, content)
    assert (document.format, document.text) == (format, "Jane Roe")
    assert [finding.kind for finding in document.findings] == ["unchecked-signature"] * (
        "p7m" in name
    )


def declaring(size):
    """A DOCX whose index says that its last part unpacks to this many bytes."""
    at = DOCX.rindex(b"PK\x01\x02") + 24
    return DOCX[:at] + size.to_bytes(4, "little") + DOCX[at + 4 :]


ENTITIES = '<!DOCTYPE t [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><template>&b;</template>'
REFUSED = {
    "empty": ("a.txt", b"", "is empty"),
    "blank": ("a.txt", b" \n", "holds no text"),
    "binary": ("a.txt", bytes(range(256)) * 4, "not text"),
    "failed download": ("a.pdf", b"Access denied", "not the PDF"),
    "spreadsheet": ("a.docx", zipped({"[Content_Types].xml": "", "xl/a": ""}), "export it to PDF"),
    "e-mail": ("a.eml", b"From: Jane", "save its attachments"),
    "cut DOCX": ("a.docx", DOCX[:300], "incomplete"),
    "cut DOC": ("a.doc", DOC[:3000], "damaged"),
    "cut RTF": ("a.rtf", rb"{\rtf1 {\b Jane} Ro", "incomplete"),
    "cut envelope": ("a.p7m", signed(DOCX)[:200], "incomplete"),
    "bad XML": ("a.docx", docx("<w:p>"), "XML is invalid"),
    "entities": ("a.udf", zipped({"content.xml": ENTITIES}), "XML entities"),
    "locked ODT": (
        "a.odt",
        zipped({"mimetype": "", "META-INF/manifest.xml": ":encryption-data"}),
        "password",
    ),
    "ZIP bomb": ("a.docx", declaring(limits.MAX_UNPACKED_BYTES), "limit of 1 GB"),
    "XML bomb": ("a.docx", declaring(markup.MAX_XML_BYTES + 1), "limit of 150 MB"),
    "false size": ("a.docx", declaring(10), "damaged"),
    "deep DOCX": ("a.docx", docx("<w:sdt>" * 1500 + "</w:sdt>" * 1500), "nested too deeply"),
    "deep page": ("a.html", b"<div>a" * 5000, "nested too deeply"),
    "many tags": ("a.html", b"<b>" * (markup.MAX_HTML_OR_RTF_NODES + 1), "tags"),
    "many groups": ("a.rtf", rb"{\rtf1" + b"{" * markup.MAX_HTML_OR_RTF_NODES, "tags"),
    "repeated text": ("a.udf", udf("a", '<paragraph><a length="30000000"/></paragraph>'), "limit"),
    "many lines": ("a.txt", b"a\n" * 1_000_001, "1,000,000 lines"),
    "long text": ("a.txt", b"a" * (limits.MAX_CHARACTERS + 1), "20,000,000 characters"),
}


@pytest.mark.parametrize(("name", "content", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_the_cause(opened, name, content, cause):
    with pytest.raises(UserError, match=cause):
        opened(name, content)


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "a.pdf").open("wb") as file:
        file.truncate(limits.MAX_FILE_BYTES + 1)
    with pytest.raises(UserError, match="500 MB"):
        reading.read(tmp_path / "a.pdf")


def test_a_change_since_reading_is_noticed(opened):
    document = opened("a.docx.p7m", signed(DOCX))
    assert reading.content(document) == DOCX
    document.path.write_bytes(DOCX)
    with pytest.raises(UserError, match="has changed"):
        reading.content(document)


SEEDS = {
    "a.docx": EVERYTHING,
    "a.odt": odt("".join(body for body, _ in CASES.values()), STYLES),
    "a.udf": udf(
        "Jane\nRoe",
        '<paragraph Numbered="true"><content startOffset="0" length="5"/></paragraph>',
    ),
    "a.html": b'<ol start="2"><li>a</ol><table><tr><td colspan="2">b<td style="">c</table>',
    "a.rtf": rb"{\rtf1\ansi a{\footnote b}{\v c}\u24352?\par\trowd\cellx10\intbl d\cell\row}",
    "a.doc": DOC,
    "a.p7m": signed(b"Jane Roe"),
}
ODD_VALUES = [b"", b"-1", b"0", b"99999999999999999999", b"x", "²".encode()]


def damaged(data, chance):
    """Change bytes or, so that XML stays well formed and is walked, attribute values."""
    if data.startswith(b"PK") and chance.random() < 0.8:
        parts = parts_of(data)
        name = chance.choice([*parts])
        return zipped({**parts, name: damaged(parts[name], chance)})
    pieces = data.split(b'"')
    if data.startswith(b"<") and len(pieces) > 2 and chance.random() < 0.7:
        for _ in range(3):
            pieces[chance.randrange(1, len(pieces), 2)] = chance.choice(ODD_VALUES + pieces[1::2])
        return b'"'.join(pieces)
    changed = bytearray(data)
    for _ in range(1 + len(data) // 500):
        changed[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(changed)


@pytest.mark.parametrize("name", SEEDS)
def test_a_damaged_file_gives_a_sound_document_or_a_message(tmp_path, name):
    chance, path = random.Random(name), tmp_path / name
    for _ in range(150):
        path.write_bytes(damaged(SEEDS[name], chance))
        with suppress(UserError):
            document = reading.read(path)
            assert (
                "\n".join(document.text[b.start : b.end] for b in document.blocks) == document.text
            )
