"""How the window words labels, marks, progress and failures."""

from collections.abc import Iterable
from pathlib import Path

from legal_tagger_gui.document.annotations import Annotations, Entity, Turn
from legal_tagger_gui.document.marks import Mark, speaker_title
from legal_tagger_gui.document.progress import Progress
from legal_tagger_gui.gui.open_document import OpenDocument
from legal_tagger_gui.gui.spans import covering
from legal_tagger_gui.gui.words import tr, translated

_LONGEST_QUOTED = 80


def mark_description(annotations: Annotations, mark: Mark) -> str:
    if mark.entity is None:
        turn = covering(annotations.turns, mark.start)
        return who_speaks(annotations, turn) if turn else mark.title
    return "\n".join(filter(None, (tr(mark.title), mark.entity.fields.get("title"))))


def key_and_score(entity: Entity) -> str:
    score = tr("Score: {score}", score=f"{entity.score:.2f}")
    return f"{score} · {tr('Key: {key}', key=entity.key)}" if entity.key else score


def shortened(words: str) -> str:
    """On one line, for a title."""
    return " ".join(words[:_LONGEST_QUOTED].split()) + "…" * (len(words) > _LONGEST_QUOTED)


def who_speaks(annotations: Annotations, turn: Turn) -> str:
    titles = [speaker_title(annotations.speakers[at]) for at in turn.candidates or turn.speakers]
    if turn.doubtful:
        return tr("Doubtful: {speakers}", speakers=" / ".join(titles))
    return ", ".join(titles) or tr("Unknown speaker")


def progress_text(progress: Progress) -> str:
    step = tr(progress.step)
    if not progress.total:
        return f"{step}…"
    return tr("{step}: {done} of {total}", step=step, done=progress.done, total=progress.total)


def sentence(cause: object) -> str:
    """The cause that a UserError gives, as a sentence of its own."""
    text = translated(str(cause))
    text = text[:1].upper() + text[1:]
    return text if text.endswith((".", "。")) else tr("{sentence}.", sentence=text)


def failure_lines(failed: Iterable[tuple[Path, object]]) -> list[str]:
    return [f"{path.name}: {translated(str(cause))}" for path, cause in failed]


def why_empty(opened: OpenDocument, otherwise: str) -> str:
    """A document that was not read or not tagged must never seem to hold nothing."""
    if opened.error:
        return sentence(opened.error)
    if not opened.ready:
        return tr("Reading the document…")
    findings = opened.annotations.findings
    causes = [f.message for f in findings if f.kind.startswith(("unread", "other-language"))]
    return "\n\n".join(map(translated, causes)) or otherwise
