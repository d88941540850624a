"""Check a document again once the user has corrected it."""

from dataclasses import replace

from legal_tagger_gui.document.annotations import Annotations


def recheck(text: str, corrected: Annotations) -> Annotations:
    """The checks' findings are replaced, and those of the file's reader stay."""
    from legal_tagger_gui.analysis.checks import with_checks
    from legal_tagger_gui.analysis.moving import moved
    from legal_tagger_gui.languages.evening import evened

    if corrected.language is None:
        return corrected
    kinds = {check.kind for check in corrected.checks}
    others = tuple(finding for finding in corrected.findings if finding.kind not in kinds)
    even = evened(text)
    unchecked = moved(replace(corrected, findings=()), even.text, even.own)
    checked = with_checks(even.text, corrected.language, unchecked)
    found = moved(Annotations(None, findings=checked.findings), text, even.original)
    return replace(corrected, findings=others + found.findings, checks=checked.checks)
