"""Checks for clerks: where a document disagrees with itself, the calendar or a list."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from legal_tagger_gui.analysis.checks import speakers
from legal_tagger_gui.analysis.checks.verdicts import Fault, Skipped, Sound, Unchecked, Verdicts
from legal_tagger_gui.document.annotations import Annotations, Check, Finding


class _Procedure(NamedTuple):
    kind: str
    title: str
    run: Callable[[str, Annotations], Verdicts]
    if_nothing: str  # why it did not run, if it met nothing to compare


_PROCEDURES = (
    _Procedure(
        "speaker-label",
        "Each speaker label fits one participant",
        speakers.labels,
        "The document records no dialogue.",
    ),
    _Procedure(
        "absent-speaker",
        "Nobody recorded as absent speaks",
        speakers.absentees,
        "Nobody is recorded as absent.",
    ),
)


def with_checks(text: str, annotations: Annotations) -> Annotations:
    """The annotations with each check's findings, in order, and an account of what ran."""
    checks: list[Check] = []
    findings: list[Finding] = []
    for kind, title, run, if_nothing in _PROCEDURES:
        verdicts = list(run(text, annotations))
        findings += (one.as_finding(kind) for one in verdicts if isinstance(one, Fault))
        compared = sum(isinstance(one, Sound | Fault) for one in verdicts)
        reason = next((one.reason for one in verdicts if isinstance(one, Skipped)), if_nothing)
        unchecked = dict.fromkeys(one.name for one in verdicts if isinstance(one, Unchecked))
        checks.append(Check(kind, title, compared, "" if compared else reason, tuple(unchecked)))
    findings.sort(key=lambda finding: finding.start)
    return replace(annotations, findings=(*annotations.findings, *findings), checks=tuple(checks))
