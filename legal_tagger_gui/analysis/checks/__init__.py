"""Checks for clerks: where a document disagrees with itself, the calendar or a list."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from legal_tagger_gui.analysis.checks import (
    case_numbers,
    citations,
    dates,
    judges,
    names,
    numbers,
    speakers,
)
from legal_tagger_gui.analysis.checks.verdicts import (
    Fault,
    Paper,
    Skipped,
    Sound,
    Unchecked,
    Verdicts,
)
from legal_tagger_gui.document.annotations import Annotations, Check, Finding
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.languages import rules_of


class _Procedure(NamedTuple):
    kind: str
    title: str
    run: Callable[[Paper], Verdicts]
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
    _Procedure(
        "name-spelling",
        "Each name is spelt in one way",
        names.variants,
        "The document names nobody.",
    ),
    _Procedure(
        "case-number",
        "The case number is written in one way",
        case_numbers.variants,
        "The number of the case was not found.",
    ),
    _Procedure(
        "impossible-date",
        "Each date exists",
        dates.impossible,
        "The document has no full date.",
    ),
    _Procedure(
        "later-decision",
        "No cited decision is later than the document",
        dates.later_decisions,
        "The document cites no dated decision.",
    ),
    _Procedure(
        "statute-title",
        "Statutes' numbers and titles agree with the list",
        citations.statutes,
        "No statute on the list is cited by both number and title.",
    ),
    _Procedure(
        "short-citation",
        "Each short citation has a full one",
        citations.short_citations,
        "The document has no short citation.",
    ),
    _Procedure(
        "amount-in-words",
        "Amounts in words agree with their figures",
        numbers.amounts,
        "No amount is given in both words and figures.",
    ),
    _Procedure(
        "id-number",
        "ID numbers agree with their check digits and dates of birth",
        numbers.id_numbers,
        "The document has no whole ID number.",
    ),
    _Procedure(
        "signing-judges",
        "The judges who sign are those of the opening",
        judges.signatures,
        "No judge's signature was found.",
    ),
)


def with_checks(text: str, language: Language, annotations: Annotations) -> Annotations:
    """The annotations with each check's findings, in order, and an account of what ran."""
    paper = Paper(text, language, annotations, rules_of(language).checks)
    checks: list[Check] = []
    findings: list[Finding] = []
    for kind, title, run, if_nothing in _PROCEDURES:
        verdicts = list(run(paper))
        faults = [one.as_finding(kind) for one in verdicts if isinstance(one, Fault)]
        # What is said again in the same words is said once, at its first place.
        findings += {finding.message: finding for finding in reversed(faults)}.values()
        compared = sum(isinstance(one, Sound | Fault) for one in verdicts)
        reason = next((one.reason for one in verdicts if isinstance(one, Skipped)), if_nothing)
        unchecked = dict.fromkeys(one.name for one in verdicts if isinstance(one, Unchecked))
        checks.append(Check(kind, title, compared, "" if compared else reason, tuple(unchecked)))
    findings.sort(key=lambda finding: finding.start)
    return replace(annotations, findings=(*annotations.findings, *findings), checks=tuple(checks))
