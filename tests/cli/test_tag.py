import json
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest
from pypdf import PdfReader, PdfWriter

from legal_tagger_gui.bundled import RESOURCES
from legal_tagger_gui.cli import main

SAMPLES = RESOURCES / "samples"
TURKISH = SAMPLES / "tr-emsal-karar.txt"


@pytest.fixture
def tag(capfd):
    def run(*arguments):
        status = main(["tag", *map(str, arguments)])
        out, err = capfd.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err.splitlines()

    return run


@pytest.fixture
def protected(tmp_path):
    writer = PdfWriter(clone_from=SAMPLES / "en-appeal-judgment.pdf")
    writer.encrypt("sesame", algorithm="AES-256")
    writer.write(tmp_path / "locked.pdf")
    return tmp_path / "locked.pdf"


def test_a_folder_gives_a_line_of_json_for_each_document(tag):
    status, records, errors = tag(SAMPLES)
    assert (status, errors) == (0, [])
    assert [record["source"] for record in records] == sorted(map(str, SAMPLES.iterdir()))
    for record in records:
        assert record["language"] == record["source"].removeprefix(str(SAMPLES))[1:3]
        for entity in record["entities"]:
            assert entity["text"] == record["text"][entity["start"] : entity["end"]]
            assert entity["key"]
    labels = {entity["label"] for record in records for entity in record["entities"]}
    assert labels >= {"PER", "ORG", "LEG", "COU", "REF", "OFF", "ACT", "LAW"}
    assert any(record["turns"] for record in records)


def test_bad_files_get_a_line_each_and_the_others_go_on(tag, tmp_path):
    (tmp_path / "empty.txt").touch()
    (tmp_path / "cut.pdf").write_bytes((SAMPLES / "en-appeal-judgment.pdf").read_bytes()[:300])
    (tmp_path / "table.xlsx").write_bytes(b"\0\1\2")
    causes = {
        "cut.pdf": "cut short",
        "empty.txt": "empty",
        "gone.txt": "no such",
        "table.xlsx": "PDF",
    }
    status, records, errors = tag(TURKISH, *(tmp_path / name for name in causes))
    assert (status, len(records)) == (1, 1)
    for (name, cause), line in zip(causes.items(), errors, strict=True):
        assert line.startswith(f"{tmp_path / name}: ")
        assert cause in line.partition(": ")[2]


def test_exports_keep_their_folders_and_overwrite_nothing(tag, tmp_path):
    (tmp_path / "in/matter").mkdir(parents=True)
    shutil.copy(TURKISH, tmp_path / "in/matter/a.txt")
    (tmp_path / "in/sums.xlsx").touch()
    arguments = tmp_path / "in", "--to", "csv", "--out", tmp_path / "out"
    assert tag(*arguments) == (0, [], ["Skipped 1 file of a kind that is not read: 1 .xlsx."])
    _, _, [note, _] = tag(*arguments)
    assert "a.txt: note: The copy is named a.tagged-2.csv" in note
    saved = sorted(path.name for path in (tmp_path / "out/matter").iterdir())
    assert saved == ["a.tagged-2.csv", "a.tagged.csv"]


@pytest.mark.parametrize("out", [".", "marked"])
def test_copies_saved_among_the_originals_are_not_copied_again(tag, tmp_path, monkeypatch, out):
    monkeypatch.chdir(tmp_path)
    shutil.copy(TURKISH, "a.txt")
    with ZipFile("old.zip", "w") as archive:
        archive.write(TURKISH, "b.txt")
    originals = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for _ in range(2):
        assert tag(tmp_path, "--to", "html", "--out", out)[0] == 0
    saved = {path.relative_to(tmp_path / out).as_posix() for path in tmp_path.rglob("*.html")}
    assert saved == {f"{s}.tagged{n}.html" for s in ("a", "old.tagged/b") for n in ("", "-2")}
    assert originals == {path: path.read_bytes() for path in originals}


def test_a_file_is_no_folder_for_copies(tag):
    assert tag(TURKISH, "--out", TURKISH)[::2] == (
        1,
        [f"legal-tagger: {TURKISH} is a file; --out takes a folder"],
    )


def test_another_language_is_named_and_not_tagged_unless_the_user_chooses(tag, tmp_path):
    german = tmp_path / "urteil.txt"
    german.write_text("Das Gericht hat die Klage von Anna Berger am 12.03.2019 abgewiesen. " * 3)
    _, [record], [note] = tag(german)
    assert (record["language"], record["entities"]) == (None, [])
    assert "German" in note
    _, [record], _ = tag(german, "--language", "en")
    assert "Anna Berger" in {entity["text"] for entity in record["entities"]}


def test_a_protected_file_needs_its_password_and_stays_protected(tag, protected, monkeypatch):
    out = protected.parent / "out"
    status, _, [error] = tag(protected)
    assert status == 1
    assert "LEGAL_TAGGER_PASSWORD" in error

    monkeypatch.setenv("LEGAL_TAGGER_PASSWORD", "sesame")
    status, _, [error] = tag(protected, "--to", "html", "--out", out)
    assert (status, out.exists()) == (1, False)
    assert "--unprotected" in error
    assert tag(protected, "--to", "pdf", "--out", out)[0] == 0
    assert PdfReader(out / "locked.tagged.pdf").is_encrypted


def test_a_line_feed_in_a_name_does_not_break_the_line(tag, tmp_path):
    assert len(tag(tmp_path / "a\nb.txt")[2]) == 1


def test_the_application_never_imports_torch():
    script = (
        "import sys, pathlib; from legal_tagger_gui import analysis, formats;"
        "from legal_tagger_gui.formats.reading import read;"
        "analysis.analyse(read(pathlib.Path(sys.argv[1])), analysis.Runtime());"
        "assert not {'torch', 'PySide6'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, SAMPLES / "zh-hearing-record.txt"], check=True)


def test_doctor_names_the_models_and_the_device(capsys):
    assert main(["doctor"]) == 0
    report = capsys.readouterr().out
    assert all(word in report for word in ("entities-tr.onnx", "speakers-zh.onnx", "Device", "OCR"))
