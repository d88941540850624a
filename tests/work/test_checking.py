import unicodedata
from pathlib import Path

from legal_tagger_gui.analysis import Runtime, analyse
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.model import Block, Document
from legal_tagger_gui.work.checking import recheck


def test_a_second_check_reads_the_text_as_the_first_did():
    day = unicodedata.normalize("NFD", "30\xa0Şubat 2020")
    text = unicodedata.normalize("NFD", f"Davacı Ayşe Gündüz, {day} günü başvurdu.")
    document = Document(Path(), "txt", text, (Block(0, len(text)),))
    analysed = analyse(document, Runtime("cpu", threads=1), Language.TR)
    assert [text[one.start : one.end] for one in analysed.findings] == [day]
    assert recheck(text, analysed) == analysed
