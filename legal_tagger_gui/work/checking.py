"""Check a document again once the user has corrected it."""

from dataclasses import replace

from legal_tagger_gui.document.annotations import Annotations


def recheck(text: str, corrected: Annotations) -> Annotations:
    """The checks' findings are replaced, and those of the file's reader stay."""
    from legal_tagger_gui.analysis.checks import with_checks

    if corrected.language is None:
        return corrected
    kinds = {check.kind for check in corrected.checks}
    others = tuple(finding for finding in corrected.findings if finding.kind not in kinds)
    return with_checks(text, corrected.language, replace(corrected, findings=others))
