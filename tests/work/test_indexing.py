import json
import os
from dataclasses import astuple, replace
from zipfile import ZipFile

import pytest
from pypdf import PdfWriter

from legal_tagger_gui.bundled import RESOURCES
from legal_tagger_gui.cli import main
from legal_tagger_gui.document.annotations import Annotations, Finding
from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.formats.ocr import tesseract
from legal_tagger_gui.formats.reading import read
from legal_tagger_gui.library import Library, Query
from legal_tagger_gui.library.corrections import Tag, WriteNote
from legal_tagger_gui.work import caching, indexing
from tests.library.cases import at, case, names, stored_bytes
from tests.work.in_process import run_here

CITED = (
    "南京市青禾区人民法院\n民事判决书\n（2017）苏0199民初1670号\n"
    "原告王明诉被告李华借款合同纠纷一案，本院已审理终结。"
)
CITING = (
    "代理词\n审判长：本案与南京市青禾区人民法院（2017）苏0199民初1670号民事判决"
    "所涉的借款合同相同，请法庭参考。"
)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "cases").mkdir()
    for name in "ab":
        (tmp_path / f"cases/{name}.txt").write_text(f"The lease of {name} was ended by the tenant.")
    return tmp_path / "cases"


@pytest.fixture
def library(tmp_path):
    with Library(tmp_path / "data/library.db") as library:
        yield library


@pytest.fixture
def scan(folder, library, monkeypatch):
    """Index without workers, which is quicker, and count the analysed, kept, moved and removed."""
    monkeypatch.setattr(indexing, "run_all", run_here)
    return lambda **more: astuple(indexing.index([folder], library.path, **more))[:4]


def found(library, words="lease"):
    return sorted(names(hit.target.path for hit in library.search(Query(words), None)))


@pytest.mark.parametrize(
    ("change", "counts", "expected"),
    [
        (lambda a: None, (0, 2, 0, 0), ["a", "b"]),
        (lambda a: a.with_name("a.tagged-2.html").write_text("lease"), (0, 2, 0, 0), ["a", "b"]),
        (lambda a: os.utime(a, (1, 1)), (0, 2, 0, 0), ["a", "b"]),
        (lambda a: a.write_text("The sale was void, and the court so held."), (1, 1, 0, 0), ["b"]),
        (lambda a: a.rename(a.with_stem("c")), (0, 1, 1, 0), ["b", "c"]),
        (lambda a: a.replace(a.with_stem("b")), (0, 0, 1, 0), ["b"]),
        (lambda a: a.unlink(), (0, 1, 0, 1), ["b"]),
        (lambda a: a.parent.rename(a.parent.with_name("unplugged")), (0, 0, 0, 0), ["a", "b"]),
    ],
    ids=["same", "exported", "touched", "changed", "moved", "moved over", "deleted", "unplugged"],
)
def test_a_rescan_notices(scan, folder, library, change, counts, expected):
    assert scan() == (2, 0, 0, 0)
    change(folder / "a.txt")
    assert (scan(), found(library)) == (counts, expected)


def test_a_new_model_analyses_everything_again(scan, monkeypatch):
    scan()
    monkeypatch.setattr(indexing, "edition", lambda: "newer")
    assert scan() == (2, 0, 0, 0)


def test_a_cancelled_run_is_resumed(scan):
    steps = []
    assert scan(report=steps.append, cancelled=lambda: len(steps) > 1) == (1, 0, 0, 0)
    assert scan() == (1, 1, 0, 0)


def test_a_file_that_failed_for_a_passing_cause_is_tried_again(scan, library, monkeypatch):
    def short_of_memory(*_, **__):
        raise UserError("it is too large for the memory that is free")

    with monkeypatch.context() as patch:
        patch.setattr(indexing, "read", short_of_memory)
        assert (scan(), len(library.unreadable())) == ((0, 0, 0, 0), 2)
    assert (scan(), library.unreadable()) == ((2, 0, 0, 0), [])


def test_a_forgotten_file_stays_out(scan, folder, library):
    scan()
    library.forget(folder / "a.txt")
    assert (scan(), found(library)) == ((0, 1, 0, 0), ["b"])


@pytest.mark.parametrize("kind", ["tagged", "authorities", "bundle", "statements"])
def test_no_kind_of_export_is_taken_for_a_decision(scan, folder, kind):
    (folder / f"a.{kind}.html").write_text("The lease was ended.")
    assert scan() == (2, 0, 0, 0)


@pytest.mark.parametrize("seen_by", ["rescan", "window"])
def test_a_file_that_gains_a_password_leaves_no_text(scan, folder, library, seen_by):
    path = folder / "c.pdf"
    writer = PdfWriter(clone_from=RESOURCES / "samples/en-appeal-judgment.pdf")
    writer.write(path)
    scan()
    caching.remember(library, read(path), Annotations(None))
    assert b"calloway" in stored_bytes(library).lower()
    writer.encrypt("sesame", algorithm="AES-256")
    writer.write(path)
    if seen_by == "rescan":
        scan()
    else:
        caching.remember(library, read(path, "sesame"), Annotations(None))
    assert b"alloway" not in stored_bytes(library)


def test_a_correction_becomes_searchable_at_the_next_rescan(scan, folder, library):
    scan()
    document, analysed = case(folder / "a.txt", read(folder / "a.txt").text)
    library.review(document, analysed).correct(Tag(at(document.text, "tenant"), Label.PER))
    assert scan() == (1, 1, 0, 0)
    assert names(hit.target.path for hit in library.search(Query(name="tenant"), None)) == ["a"]


def test_unreadable_files_are_listed_and_the_others_go_on(scan, folder, library):
    (folder / "empty.txt").touch()
    locked = PdfWriter()
    locked.add_blank_page(100, 100)
    locked.encrypt("sesame")
    locked.write(folder / "locked.pdf")
    with ZipFile(folder / "old.zip", "w") as archive:
        archive.writestr("inner.txt", "An old lease was ended by the landlord.")
    assert [scan(), scan()] == [(3, 0, 0, 0), (0, 3, 0, 0)]
    assert found(library) == ["a", "b", "inner"]
    assert [(path.name, cause.split(",")[0]) for path, cause in library.unreadable()] == [
        ("empty.txt", "the file is empty"),
        ("locked.pdf", "it is protected by a password"),
    ]


def test_the_command_line_indexes_links_and_corrects(library, tmp_path, capfd):
    cited, citing = tmp_path / "cases/1.txt", tmp_path / "brief.txt"
    cited.parent.mkdir()
    cited.write_text(CITED, encoding="utf-8")
    citing.write_text(CITING, encoding="utf-8")
    option = ["--library", str(library.path)]
    assert main(["tag", str(citing), *option]) == 1
    assert main(["index", str(cited.parent), str(tmp_path / "typo"), *option]) == 1
    assert "typo: there is no such folder" in capfd.readouterr().err
    review = library.review(*case(citing, CITING))
    review.correct(Tag(at(CITING, "法庭"), Label.ORG))
    review.correct(WriteNote(at(CITING, "法庭"), "Secret"))
    assert main(["tag", str(citing), *option]) == 0
    printed = capfd.readouterr().out
    entities = json.loads(printed)["entities"]
    assert [link for entity in entities for link in entity["links"]] == [str(cited)]
    assert ("法庭", "ORG") in [(entity["text"], entity["label"]) for entity in entities]
    assert "Secret" not in printed


def test_a_scan_is_read_again_once_ocr_is_installed(scan, folder, monkeypatch):
    unread = Finding("unread-page", 0, 0, "Not read in full")
    monkeypatch.setattr(indexing, "read", lambda path, **_: replace(read(path), findings=(unread,)))
    monkeypatch.setattr(tesseract, "has", lambda language: False)
    assert (scan(), scan()) == ((2, 0, 0, 0), (0, 2, 0, 0))
    monkeypatch.setattr(tesseract, "has", lambda language: True)
    assert (scan(), scan()) == ((2, 0, 0, 0), (0, 2, 0, 0))
