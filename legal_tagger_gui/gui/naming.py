"""How the window words labels, marks, progress and failures."""

from collections.abc import Iterable
from pathlib import Path

from legal_tagger_gui.document.marks import Mark
from legal_tagger_gui.document.progress import Progress
from legal_tagger_gui.gui.open_document import OpenDocument
from legal_tagger_gui.gui.words import tr


def mark_description(mark: Mark) -> str:
    lines = [tr(mark.title)]
    if mark.entity:
        lines += [title] if (title := mark.entity.fields.get("title")) else []
        lines += [tr("Click to open {name}", name=Path(link).name) for link in mark.entity.links]
    return "\n".join(lines)


def progress_text(progress: Progress) -> str:
    step = tr(progress.step)
    if not progress.total:
        return f"{step}…"
    return tr("{step}: {done} of {total}", step=step, done=progress.done, total=progress.total)


def sentence(cause: object) -> str:
    """The cause that a UserError gives, as a sentence of its own."""
    text = tr(str(cause))
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "。")) else ".")


def failure_lines(failed: Iterable[tuple[Path, object]]) -> list[str]:
    return [f"{path.name}: {tr(str(cause))}" for path, cause in failed]


def why_empty(opened: OpenDocument, otherwise: str) -> str:
    """A document that was not read or not tagged must never seem to hold nothing."""
    if opened.error:
        return sentence(opened.error)
    if not opened.ready:
        return tr("Reading the document…")
    findings = opened.annotations.findings
    causes = [tr(f.message) for f in findings if f.kind.startswith(("unread", "other-language"))]
    return "\n\n".join(causes) or otherwise
