"""Reading and exporting the real files. PDFs have their own tests."""

import shutil
import subprocess
from collections import Counter

import pytest
from lxml import etree

from legal_tagger_gui.analysis import analyse
from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.formats.docx.names import W
from legal_tagger_gui.formats.exporting import export
from legal_tagger_gui.formats.files import find_documents
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions
from legal_tagger_gui.formats.reading import read
from tests.formats.samples import parts_of, people

MANY_MARKS = r"[A-Z]\w+ [A-Z0-9]\w+|\w人民法院|\bcomment"
# The parts that marking may change.
MARKED_PARTS = (
    "document",
    "header",
    "footer",
    "footnotes",
    "endnotes",
    "comments",
    "styles",
    "[Con",
)


@pytest.fixture(scope="module")
def documents(shared):
    paths = find_documents([shared / "files"]).documents
    return [read(path) for path in paths if path.suffix != ".pdf"]


@pytest.fixture(scope="module")
def docx_exports(documents):
    def exported(document):
        # LibreOffice takes minutes over thousands of comments.
        options = ExportOptions(comments=len(document.text) < 10_000, appendix=True)
        return export(document, people(document, MANY_MARKS), ExportFormat.DOCX, options)

    return [(document, exported(document)) for document in documents]


def test_each_file_opens_with_its_letters_intact(documents):
    assert {d.format for d in documents} == {"docx", "doc", "rtf", "odt", "udf", "html", "txt"}
    letters = {"tr": "ş", "zh": "法院"}
    for document in documents:
        assert letters.get(document.path.parent.name, " ") in document.text, document.path
        assert "\ufffd" not in document.text, document.path


def test_each_docx_export_reads_as_its_source(docx_exports, opened):
    for document, data in docx_exports:
        copy = opened("a.docx", data)
        if document.format == "docx":
            assert (copy.text, copy.blocks) == (document.text, document.blocks), document.path
            assert (copy.emphases, copy.unshown) == (document.emphases, document.unshown)
        else:
            assert copy.text.split() == document.text.split(), document.path


def test_each_marked_docx_keeps_its_other_parts_and_elements(docx_exports):
    for document, data in (pair for pair in docx_exports if pair[0].format == "docx"):
        after = parts_of(data)
        for name, before in parts_of(document.path.read_bytes()).items():
            if after[name] != before:
                assert name.rpartition("/")[2].startswith(MARKED_PARTS), (document.path, name)
                old, new = (
                    Counter(e.tag for e in etree.XML(x).iter()) for x in (before, after[name])
                )
                assert set(old - new) <= {W + "shd", W + "highlight"}, (document.path, name)


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_each_docx_export_opens_in_libreoffice(docx_exports, tmp_path):
    for number, (_, data) in enumerate(docx_exports):
        (tmp_path / f"{number}.docx").write_bytes(data)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "txt:Text (encoded):UTF8"]
    subprocess.run([*command, *tmp_path.glob("*.docx")], cwd=tmp_path, check=True, timeout=600)
    for number, (document, _) in enumerate(docx_exports):
        text = (tmp_path / f"{number}.txt").read_text("utf-8")
        assert "Index added by Legal Tagger" in text, document.path


@pytest.mark.parametrize(
    "name",
    [
        "tr/yargitay-11cd-2021-17186.txt",
        "zh/mingshan-2016-civil-146-gbk.txt",
        "en/uk-2003-ewhc-2527-admin.docx",
    ],
)
def test_one_text_as_txt_docx_and_pdf_gives_the_same_entities(shared, opened, name):
    runtime = Runtime("cpu", threads=1)

    def entities(document):
        found = analyse(document, runtime).entities
        return [(e.label, e.text.split()) for e in found]

    plain = opened("a.txt", read(shared / "files" / name).text)
    expected = entities(plain)
    assert expected
    for to in (ExportFormat.DOCX, ExportFormat.PDF):
        unmarked = export(plain, people(plain, "(?!)"), to, ExportOptions())
        assert entities(opened(f"a.{to}", unmarked)) == expected, to
