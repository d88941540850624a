import pytest

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.formats.files import file_on_disk, find_documents
from legal_tagger_gui.formats.reading import read
from tests.formats.samples import zipped


def test_a_folder_gives_its_documents_and_counts_the_rest(tmp_path):
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner" / "circle").symlink_to(tmp_path)
    for name in ("b.PDF", "inner/a.txt", "sheet.xlsx", "~$lock.docx", ".hidden.txt", "bad.zip"):
        (tmp_path / name).touch()
    found = find_documents([tmp_path, tmp_path / "b.PDF"])
    assert found.documents == [tmp_path / "b.PDF", tmp_path / "inner/a.txt"]
    assert found.skipped == [tmp_path / "sheet.xlsx"]
    assert [path.name for path, _ in found.failed] == ["bad.zip"]


def test_documents_are_read_from_archives_and_stay_inside_them(tmp_path):
    archive = tmp_path / "cases.zip"
    inner = zipped({"判决.txt": "Two"})
    archive.write_bytes(zipped({"../../a.txt": "One", "x/in.zip": inner, "__MACOSX/a.txt": ""}))
    documents = find_documents([archive]).documents
    assert documents == [archive / "a.txt", archive / "x/in.zip/判决.txt"]
    assert [read(path).text for path in documents] == ["One", "Two"]
    assert {file_on_disk(path) for path in documents} == {archive}


def test_archives_nested_without_end_are_refused(tmp_path):
    content = zipped({"a.txt": "One"})
    for _ in range(5):
        content = zipped({"a.zip": content})
    (tmp_path / "a.zip").write_bytes(content)
    found = find_documents([tmp_path])
    assert not found.documents
    assert "nested too deeply" in found.failed[0][1]


@pytest.mark.parametrize(("name", "cause"), [("missing.pdf", "no such file"), (".", "a folder")])
def test_what_is_no_file_gets_a_message(tmp_path, name, cause):
    with pytest.raises(UserError, match=cause):
        read(tmp_path / name)
