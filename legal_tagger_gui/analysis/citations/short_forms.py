"""Tie short and parallel citations to the full ones. Where two fit, neither is taken."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice

from legal_tagger_gui.document.authorities import same_forum
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.citation import PREVIOUS, Citation

# These tell of one mention, and are not handed on with the authority.
_OF_THE_MENTION = frozenset({"pinpoint", "paragraph", "provisions", "others", "stage", "effect"})
_MOST_NAMESAKES = 200  # a name that more authorities bear tells none of them apart

type Bearers = Mapping[str, Mapping[str, Citation]]  # by name, then by key


def resolve_short_forms(citations: Sequence[Citation], labels: Sequence[Label]) -> list[Citation]:
    resolved = _by_name(citations)
    last: dict[Label, Citation] = {}
    for place, label in enumerate(labels):
        citation = resolved[place]
        # After a citation that could not be read, "the same" stays unread too.
        if not citation.key and PREVIOUS in citation.recalls and label in last:
            resolved[place] = _taken_over(citation, last[label])
        last[label] = resolved[place]
    return resolved


def _by_name(citations: Sequence[Citation]) -> list[Citation]:
    """The fullest forms go first, so that each finds those that say more than it does."""
    resolved = list(citations)
    bearers: defaultdict[str, dict[str, Citation]] = defaultdict(dict)
    for place in sorted(range(len(citations)), key=lambda place: _brevity(citations[place])):
        citation = citations[place]
        fuller = _bearers_of(citation, bearers)
        if len(fuller) == 1:
            resolved[place] = _taken_over(citation, fuller[0])
        elif fuller and citation.presumed:
            resolved[place] = Citation(fields={"pinpoint": citation.fields.get("pinpoint", "")})
        if key := resolved[place].key:
            for name in citation.names:
                bearers[name].setdefault(key, resolved[place])
    return resolved


def _brevity(citation: Citation) -> tuple[bool, bool, int, int, int]:
    return (
        not citation.key,
        citation.presumed,
        -len(citation.lookups),
        -len(citation.names),
        -len(citation.key),
    )


def _bearers_of(citation: Citation, bearers: Bearers) -> list[Citation]:
    """Up to two authorities that answer to the surest name to which any does."""
    forum = citation.fields.get("forum", "")
    for name in citation.recalls:
        namesakes = bearers.get(name, {}).values()
        if len(namesakes) > _MOST_NAMESAKES:
            return list(islice(namesakes, 2))
        fitting = (one for one in namesakes if same_forum(forum, one.fields.get("forum", "")))
        if two := list(islice(fitting, 2)):
            return two
    return []


def _taken_over(short: Citation, full: Citation) -> Citation:
    if not full.key:
        return short
    fields = {name: value for name, value in short.fields.items() if value}
    for name, value in full.fields.items():
        # Two decisions can share a docket, so a mention's own date stands.
        if value and name not in _OF_THE_MENTION and not (name == "date" and name in fields):
            fields[name] = value
    return Citation(full.key, fields, tuple(dict.fromkeys(full.lookups + short.lookups)))
