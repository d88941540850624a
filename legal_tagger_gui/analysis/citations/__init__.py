"""Citations: from spans to the authorities that they name, and from a heading to an identity."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from legal_tagger_gui.analysis.citations.missed import with_missed
from legal_tagger_gui.analysis.citations.short_forms import resolve_short_forms
from legal_tagger_gui.document.annotations import Entity, Identity
from legal_tagger_gui.document.authorities import means
from legal_tagger_gui.document.labels import CITATIONS, Label, Language
from legal_tagger_gui.languages import rules_of
from legal_tagger_gui.languages.citation import EARLIER, Citation, Mention

_CONTEXT = 200  # characters on either side that a grammar may read
_LONGEST = 600  # no citation is longer, and so no span can make a grammar slow


def resolve(text: str, entities: Iterable[Entity], language: Language) -> list[Entity]:
    """The entities in order, each citation with its key, fields and lookups."""
    rules = rules_of(language).citations
    found = with_missed(text, list(entities), rules.find_certain(text))
    own = rules.read_identity(text)
    places, citations = [], []
    for place, mention in _mentions(text, found, own):
        if parse := rules.parsers.get(mention.label):
            places.append(place)
            citations.append(parse(mention))
    labels = [found[place].label for place in places]
    for place, citation in zip(places, resolve_short_forms(citations, labels), strict=True):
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
    stated = Identity(*(part.strip()[:_LONGEST] for part in (court, number, date, title)))
    return rules_of(language).citations.with_keys(stated)


def _mentions(
    text: str, entities: Sequence[Entity], own: Identity
) -> Iterator[tuple[int, Mention]]:
    court = None
    for place, entity in enumerate(entities):
        start, end, label = entity.start, entity.end, entity.label
        if label is Label.COU:
            court = entity
        elif label in CITATIONS:
            before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
            name = gap = ""
            if court and start - court.end <= _CONTEXT:
                name, gap = court.text[:_LONGEST], text[court.end : start]
            yield place, Mention(label, entity.text[:_LONGEST], before, after, name, gap, own)


def _cited(entity: Entity, citation: Citation, own: Identity) -> Entity:
    fields = {name: value for name, value in citation.fields.items() if value}
    cited = replace(entity, key=citation.key, fields=fields, lookups=citation.lookups)
    # A heading often states its number apart from its court.
    return replace(cited, key=own.keys[0]) if means(cited, own) else cited
