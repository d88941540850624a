"""The panel of checks: what they found, which ran, and which could not. It gives no all-clear."""

from collections.abc import Callable
from functools import partial

from legal_tagger_gui.document.annotations import Check, Finding
from legal_tagger_gui.gui.features.speaker_fixes import ask_who_speaks
from legal_tagger_gui.gui.mentions import places
from legal_tagger_gui.gui.naming import shortened, why_empty
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.spans import covering
from legal_tagger_gui.gui.widgets.list_panel import ListPanel
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr, translated
from legal_tagger_gui.library.corrections import Dismiss


def install(window: Window) -> None:
    window.add_panel("checks", ListPanel(window, tr("Checks"), partial(_rows, window)))


def _rows(window: Window, reader: Reader, _: str) -> list[Row] | str:
    opened, checks = reader.opened, reader.opened.annotations.checks
    if not opened.ready or not checks:
        return why_empty(opened, tr("This document could not be checked."))
    findings = opened.annotations.findings
    spans = [(finding.start, finding.end) for finding in findings]
    row_of = partial(_finding_row, window, reader)
    found = list(map(row_of, findings, places(reader, spans), strict=True))
    unchecked = [Row(detail=name) for check in checks for name in check.unchecked]
    sections = (
        (tr("To look at"), found),
        (tr("Checks that ran"), [_check_row(check) for check in checks if not check.skipped]),
        (tr("Not checked"), unchecked),
        (tr("Could not run"), [_check_row(check) for check in checks if check.skipped]),
    )
    rows = [
        Row(title, note=str(len(listed)), heading=True, children=listed.copy)
        for title, listed in sections
        if listed
    ]
    caution = tr("Nothing is left to look at. Only what is listed below was checked.")
    return rows if found else [Row(detail=caution), *rows]


def _finding_row(window: Window, reader: Reader, finding: Finding, place: str) -> Row:
    opened, span = reader.opened, (finding.start, finding.end)
    commands: dict[str, Callable[[], object]] = {tr("Dismiss"): partial(_dismiss, reader, finding)}
    turn = covering(opened.annotations.turns, finding.start)
    if turn and turn.label == span:
        commands[tr("Who speaks…")] = partial(ask_who_speaks, window, reader, turn)
    if finding.compare:
        commands[tr("The other place")] = partial(reader.go_to, finding.compare)
    template = finding.template
    message = tr(template, **finding.values) if template else translated(finding.message)
    words = shortened(opened.text[slice(*span)])
    return Row(words, message, place, choose=partial(reader.go_to, span), commands=commands)


def _check_row(check: Check) -> Row:
    outcome = tr(check.skipped) or tr("Compared: {count}", count=check.compared)
    return Row(tr(check.title), outcome)


def _dismiss(reader: Reader, finding: Finding) -> None:
    reader.opened.correct(Dismiss(reader.opened.quote(finding.start, finding.end), finding.kind))
