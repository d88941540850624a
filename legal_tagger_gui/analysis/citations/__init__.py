"""Citations: from spans to the authorities that they name, and from a heading to an identity."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from legal_tagger_gui.analysis.citations.extents import apart, parted, whole_of, with_missed
from legal_tagger_gui.analysis.citations.short_forms import resolve_short_forms
from legal_tagger_gui.document.annotations import Entity, Identity
from legal_tagger_gui.document.authorities import means
from legal_tagger_gui.document.labels import CITATIONS, Label, Language
from legal_tagger_gui.languages import rules_of
from legal_tagger_gui.languages.citation import EARLIER, Citation, CitationRules, Mention, Span

_CONTEXT = 200  # characters on either side that a grammar may read
_LIST_GAP = 9  # the most characters between two citations of one list
_LONGEST = 600  # no citation is longer, and so no span can make a grammar slow


def resolve(text: str, entities: Iterable[Entity], language: Language) -> list[Entity]:
    """The entities in order, each citation with its key, fields and lookups."""
    rules = rules_of(language).citations
    extents = apart(list(rules.find_extents(text)))
    found = with_missed(text, list(parted(entities, rules.parting)), extents)
    own = rules.read_identity(text)
    parsed = dict(_parsed(text, found, extents, rules, own))
    citations = resolve_short_forms(list(parsed.values()), [found[place].label for place in parsed])
    for place, citation in zip(parsed, citations, strict=True):
        found[place] = _cited(found[place], citation, own)
    return found


def identify(text: str, entities: Iterable[Entity], language: Language) -> Identity:
    """Which decision or act a text is. The entities, as resolved, give its earlier stages."""
    own = rules_of(language).citations.read_identity(text)
    stages = (entity.key for entity in entities if entity.fields.get("stage") == EARLIER)
    earlier = dict.fromkeys(key for key in stages if key and key not in own.keys)
    return replace(own, earlier=tuple(earlier))


def identity_from(court: str, number: str, date: str, title: str, language: Language) -> Identity:
    """The identity that a user states. It has no keys if the number cannot be read."""
    court, number, date, title = (part.strip()[:_LONGEST] for part in (court, number, date, title))
    stated = Identity(court, number, date, title)
    return rules_of(language).citations.with_keys(stated)


def _parsed(
    text: str,
    entities: Sequence[Entity],
    extents: Sequence[Span],
    rules: CitationRules,
    own: Identity,
) -> Iterator[tuple[int, Citation]]:
    """Each citation as its grammar reads it, with its place among the entities."""
    court, since, reach = "", 0, 0
    for place, entity in enumerate(entities):
        if entity.label is Label.COU:
            court, since, reach = entity.text[:_LONGEST], entity.end, entity.end + _CONTEXT
        elif entity.label in CITATIONS:
            start, end, label = whole_of(entity, extents)
            mention = Mention(
                text[start : min(end, start + _LONGEST)],
                before=text[max(start - _CONTEXT, 0) : start],
                after=text[end : end + _CONTEXT],
                court=court if start <= reach else "",
                since_court=text[since:start] if start <= reach else "",
                own=own,
            )
            citation = rules.parsers[Label.LEG if label is Label.LAW else label](mention)
            if named := citation.fields.get("court"):  # the next of a list may leave it out
                court, since, reach = named, end, end + _LIST_GAP
            yield place, citation


def _cited(entity: Entity, citation: Citation, own: Identity) -> Entity:
    fields = {name: value for name, value in citation.fields.items() if value}
    cited = replace(entity, key=citation.key, fields=fields, lookups=citation.lookups)
    # A heading often states its number apart from its court.
    return replace(cited, key=own.keys[0]) if cited.lookups and means(cited, own) else cited
