"""The Related panel: the user's other files that bear on this one, each with its reason."""

from collections import defaultdict
from functools import partial
from pathlib import Path

from legal_tagger_gui.document.annotations import Related
from legal_tagger_gui.document.authorities import means, unlinked_cases
from legal_tagger_gui.gui.mentions import group_row
from legal_tagger_gui.gui.naming import why_empty
from legal_tagger_gui.gui.reader.view import Reader
from legal_tagger_gui.gui.widgets.list_panel import ListPanel
from legal_tagger_gui.gui.widgets.panel import Listing
from legal_tagger_gui.gui.widgets.plain import label
from legal_tagger_gui.gui.widgets.rows import Row
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr
from legal_tagger_gui.library.related import SUFFERED

_MOST_SHARED_NAMED = 3


def install(window: Window) -> None:
    panel = ListPanel(window, tr("Related"), partial(_rows, window))
    caveat = tr("From your own folders only: “Cited by” does not tell whether a case is good law.")
    panel.header.addWidget(label(caveat, "muted", wrap=True))
    window.add_panel("related", panel)


def _wording() -> dict[str, tuple[str, str]]:
    """The section and the sentence for each of the library's REASONS."""
    effects, case = tr("Corrected, revoked or annulled"), tr("The same case")
    return {
        "annuls": (effects, tr("Annuls this act")),
        "revokes": (effects, tr("Revokes this act")),
        "corrects": (effects, tr("Corrects this act")),
        "annulled": (effects, tr("Is annulled by this act")),
        "revoked": (effects, tr("Is revoked by this act")),
        "corrected": (effects, tr("Is corrected by this act")),
        "earlier stage": (case, tr("An earlier stage")),
        "later stage": (case, tr("A later stage")),
        "same case": (case, tr("Has the same court and number")),
        "cited": (tr("Cites"), tr("Is cited in this document")),
        "citing": (tr("Cited by"), tr("Cites this document")),
        "shared authorities": (tr("Shares rare authorities"), tr("Also cites")),
    }


def _rows(window: Window, reader: Reader, _: str) -> Listing:
    annotations, wording = reader.opened.annotations, _wording()
    sections: dict[str, list[Row]] = defaultdict(list)
    for related in annotations.related:
        section, reason = wording[related.why]
        if shared := related.shared[:_MOST_SHARED_NAMED]:
            reason += f": {'; '.join(shared)}{'…' * (shared != related.shared)}"
        detail = f"{reason}\n{Path(related.source).name}"
        visit = partial(_visit, window, reader, related)
        sections[section].append(Row(related.title, detail, choose=visit))
    for group in unlinked_cases(annotations) if reader.opened.ready else ():
        effects = (SUFFERED.get(mention.fields.get("effect", "")) for mention in group.mentions)
        detail = next((wording[why][1] for why in effects if why), "")
        sections[tr("Cited, but not in your library")].append(group_row(reader, group, detail))
    rows = [
        Row(title, note=str(len(listed)), heading=True, children=listed.copy)
        for title, listed in sections.items()
    ]
    advice = tr("No related document was found. Add folders of cases in the Library panel.")
    return rows or why_empty(reader.opened, advice)


def _visit(window: Window, reader: Reader, related: Related) -> None:
    """A document that cites this one opens where it first does."""
    identity = reader.opened.annotations.identity

    def show_citation(other: Reader) -> None:
        entities = other.opened.annotations.entities
        if citation := next((e for e in entities if e.links and means(e, identity)), None):
            other.go_to((citation.start, citation.end))

    window.history.visit(Path(related.source)).when_ready(show_citation)
