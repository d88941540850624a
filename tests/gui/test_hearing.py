import json

import docx
import pytest
from pypdf import PdfReader

from legal_tagger_gui.formats.options import ExportFormat
from legal_tagger_gui.gui.features.statements import StatementsDialog


@pytest.fixture
def record(user, samples):
    """The sample, with one label that fits none of its participants."""
    path = samples / "zh-hearing-record.txt"
    path.write_text(path.read_text("utf-8").replace("被1：照片", "鉴定人：照片"), "utf-8")
    return user.open(path)


def said_by(opened, name):
    speakers, turns = opened.annotations.speakers, opened.annotations.turns
    own = [turn for turn in turns if name in (speakers[at].name for at in turn.speakers)]
    return [opened.text[turn.start : turn.end].strip() for turn in own]


def findings(opened):
    return [f for f in opened.annotations.findings if f.kind == "speaker-label"]


def test_settle_a_finding_and_export_one_speakers_statements(user, record, reviewer, tmp_path):
    assert "fits none" in user.row("checks", "鉴定人").row.detail
    reviewer.command("checks", "鉴定人", "Who speaks…")
    assert user.selected == "鉴定人"
    reviewer.changing(lambda: reviewer.pick("韩松岳"))
    assert not findings(record)

    for to in (ExportFormat.DOCX, ExportFormat.PDF):
        reviewer.command("speakers", "韩松岳", "Export statements…")
        dialogs = user.window.findChildren
        dialog = user.wait(lambda: [d for d in dialogs(StatementsDialog) if d.isVisible()])[0]  # noqa: B023
        dialog.choose_format(to)
        user.save(dialog, tmp_path / f"statements.{to}")
    for text in (
        "".join(p.text for p in docx.Document(tmp_path / "statements.docx").paragraphs),
        "".join(page.extract_text() for page in PdfReader(tmp_path / "statements.pdf").pages),
    ):
        assert text.index("有没有留下书面记录") < text.index("照片在店里")
        assert "第二批茶叶受潮" not in text


def test_a_finding_stays_until_every_turn_of_its_label_is_settled(user, record, reviewer):
    record.path.write_text(record.text.replace("被1：不申请", "鉴定人：不申请"), "utf-8")
    user.wait(lambda: "鉴定人：不申请" in record.text and record.ready)
    for words in ("鉴定人：不申请", "鉴定人：照片"):
        assert [finding.start for finding in findings(record)] == [record.text.index(words)]
        reviewer.select(words)
        reviewer.press("S")
        reviewer.changing(lambda: reviewer.pick("韩松岳"))
    assert not findings(record)


def test_a_merge_settles_a_finding_and_undoing_it_brings_it_back(user, record, reviewer):
    reviewer.command("speakers", "鉴定人", "Merge…")
    reviewer.changing(lambda: reviewer.pick("韩松岳"))
    assert not findings(record)
    reviewer.fix("Ctrl+Z")
    assert findings(record)


def test_a_corrected_date_is_checked_and_a_dismissal_outlasts_later_checks(user, reviewer, write):
    text = "The court follows the decision in Fenwick v Oakhanger [2015] UKSC 991 on that point."
    opened = user.open(write("draft.txt", text))
    reviewer.select("Fenwick v Oakhanger [2015] UKSC 991")
    reviewer.fix("R")
    assert not opened.annotations.findings
    user.do("Correct court, number and date…")
    reviewer.fill("High Court", "", "1.2.2012", "")
    assert [finding.kind for finding in opened.annotations.findings] == ["later-decision"]
    title = "Fenwick v Oakhanger [2015] UKSC 991"
    reviewer.changing(lambda: reviewer.command("checks", title, "Dismiss"))
    reviewer.select("point")
    reviewer.fix("O")
    assert not opened.annotations.findings


def test_a_dismissed_finding_stays_away_and_no_all_clear_is_given(user, record, reviewer):
    reviewer.changing(lambda: reviewer.command("checks", "鉴定人", "Dismiss"))
    user.quit()
    user.start()
    assert not findings(user.wait_for_document())
    user.row("checks", "Checks that ran")
    user.row("checks", "Could not run")
    assert not any("no errors" in item.text(0).lower() for item in user.rows("checks"))


def test_a_label_is_reassigned_in_all_its_turns(user, record, reviewer, tmp_path):
    reviewer.select("是我写的")
    reviewer.press("S")
    reviewer.question().also.click()
    reviewer.changing(lambda: reviewer.pick("林望舒"))
    assert [turn[0] for turn in said_by(record, "林望舒")] == ["答"] * 3
    exported = user.save(user.export_dialog(ExportFormat.JSON), tmp_path / "out.json")
    content = json.loads(exported.read_bytes())
    names = [content["speakers"][at]["name"] for t in content["turns"] for at in t["speakers"]]
    assert names.count("林望舒") == 3


def test_a_speaker_is_split_renamed_and_merged(user, record, reviewer):
    whole = said_by(record, "方叙白")
    reviewer.command("speakers", "方叙白", "Split…")
    reviewer.pick("同意调解")
    reviewer.fill("方小满", "实习律师")
    assert said_by(record, "方小满") == ["原代：同意调解。"]
    reviewer.command("speakers", "方小满", "Rename…")
    reviewer.fill("方满", "律师")
    reviewer.command("speakers", "方满", "Merge…")
    reviewer.changing(lambda: reviewer.pick("方叙白"))
    assert said_by(record, "方叙白") == whole
