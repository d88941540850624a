import os
from pathlib import Path

import pytest

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.formats.options import ExportFormat
from legal_tagger_gui.formats.saving import save_as, save_new, tagged_name


def refuse(*_):
    raise OSError(28, "No space left on device")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("a.pdf", "a.tagged.docx"),
        ("a.pdf.P7M", "a.tagged.docx"),
        ("E.2024.3910", "E.2024.3910.tagged.docx"),
        ("判" * 84 + ".pdf", "判" * 78 + ".tagged.docx"),
    ],
)
def test_tagged_name(source, expected):
    assert tagged_name(Path(source), ExportFormat.DOCX) == expected


@pytest.mark.parametrize("has_hard_links", [True, False])
def test_a_new_file_replaces_nothing(tmp_path, monkeypatch, has_hard_links):
    if not has_hard_links:
        monkeypatch.setattr(os, "link", refuse)
    for content in (b"1", b"2"):
        save_new(tmp_path / "a.tagged.pdf", content)
    saved = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert saved == {"a.tagged.pdf": b"1", "a.tagged-2.pdf": b"2"}


@pytest.mark.parametrize(("target", "inside"), [("a.zip", ""), ("link", ""), ("a.zip", "b.pdf")])
def test_the_original_is_never_replaced(tmp_path, target, inside):
    original = tmp_path / "a.zip"
    original.write_bytes(b"original")
    (tmp_path / "link").symlink_to(original)
    with pytest.raises(UserError, match="replace the original"):
        save_as(tmp_path / target, b"copy", original / inside)
    assert original.read_bytes() == b"original"


def test_a_failed_write_leaves_the_earlier_copy_and_nothing_else(tmp_path, monkeypatch):
    copy = tmp_path / "copy.pdf"
    save_as(copy, b"earlier", tmp_path / "a.pdf")
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(UserError, match="no space left"):
        save_as(copy, b"later", tmp_path / "a.pdf")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"earlier"]
