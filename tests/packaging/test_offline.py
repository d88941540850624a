"""Nothing that a user does makes a network call, in any process.

With LEGAL_TAGGER_APP naming the program of a built application, that is tested, with an empty PATH.
"""

import json
import os
import shutil
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from legal_tagger_gui.bundled import RESOURCES
from legal_tagger_gui.formats.options import ExportFormat
from tests.formats.pdf.test_scans import needs_tesseract, pdf_from, scan
from tests.packaging.tracing import Tracer, needs_strace

pytestmark = needs_strace

APP = os.environ.get("LEGAL_TAGGER_APP")
COMMAND = [APP] if APP else [sys.executable, "-m", "legal_tagger_gui"]
ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def tracer(tmp_path):
    """anydoc, which reads DOC and RTF, has a hosted OCR. Its variables must not wake it."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}"
        paths = {"PATH": str(tmp_path / "nothing")} if APP else {"PYTHONPATH": str(ROOT)}
        yield Tracer(tmp_path, FIRECRAWL_API_KEY="invented", FIRECRAWL_API_URL=url, **paths)


@pytest.fixture
def cases(tmp_path):
    folder = shutil.copytree(RESOURCES / "samples", tmp_path / "cases")
    shutil.copy(ROOT / "tests" / "formats" / "data" / "tracked.doc", folder)
    (folder / "note.rtf").write_text(r"{\rtf1 The appeal of Ada Marlowe is allowed with costs.}")
    return folder


def test_the_trace_shows_a_socket_that_a_child_opens(tracer):
    child = [sys.executable, "-c", "import socket; socket.socket().close()"]
    tracer.run(sys.executable, "-c", f"import subprocess; subprocess.run({child})")
    assert len(tracer.network_calls()) == 1


def test_tagging_and_indexing(tracer, cases):
    count = len(list(cases.iterdir()))
    assert tracer.run(*COMMAND, "index", cases, "--library", "l.db").startswith(f"{count} indexed")
    lines = tracer.run(*COMMAND, "tag", cases, "--library", "l.db").splitlines()
    assert len(lines) == count
    assert any(entity["links"] for line in lines for entity in json.loads(line)["entities"])
    assert "Device" in tracer.run(*COMMAND, "doctor")
    assert tracer.started("--multiprocessing-fork")
    assert tracer.network_calls() == []


@pytest.mark.parametrize("to", [to for to in ExportFormat if to != ExportFormat.JSON])
def test_exporting(tracer, cases, to):
    sources = [cases / "en-appeal-judgment.pdf", cases / "tr-yargitay-karari.docx"]
    tracer.run(*COMMAND, "tag", *sources, "--to", to, "--out", "out", "--appendix")
    assert len(list((tracer.home / "out").glob(f"*.{to}"))) == len(sources)
    assert tracer.network_calls() == []


@needs_tesseract
def test_reading_a_scan(tracer):
    (tracer.home / "scan.pdf").write_bytes(pdf_from(scan()))
    assert "harbour board" in json.loads(tracer.run(*COMMAND, "tag", "scan.pdf"))["text"]
    assert tracer.started("ocr/lib/tesseract" if APP else "tesseract")
    assert tracer.network_calls() == []


def test_opening_a_file_in_the_window(tracer, cases):
    library = tracer.home / ".local/share/legal-tagger/library.db"

    def is_analysed():
        try:
            with closing(sqlite3.connect(f"{library.as_uri()}?mode=ro", uri=True)) as database:
                return database.execute("SELECT count(*) FROM cache").fetchone() == (1,)
        except sqlite3.OperationalError:  # it has not been made yet
            return False

    tracer.run_until(is_analysed, *COMMAND, cases / "en-appeal-judgment.pdf")
    assert tracer.started("--multiprocessing-fork")
    assert tracer.network_calls() == []
