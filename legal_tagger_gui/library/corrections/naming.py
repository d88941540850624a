"""Give what the user has tagged or stated the keys that analysis would have given it."""

from collections.abc import Sequence
from dataclasses import replace

from legal_tagger_gui.document.annotations import Annotations, Entity, Identity
from legal_tagger_gui.document.labels import CITATIONS, Label, Language
from legal_tagger_gui.languages import rules_of
from legal_tagger_gui.languages.citation import Mention
from legal_tagger_gui.languages.evening import evened
from legal_tagger_gui.languages.grammar import slug
from legal_tagger_gui.library.corrections.edits import SetIdentity

_CONTEXT, _LONGEST = 200, 600  # what the grammars expect to be given, in characters


def parsed(
    text: str, entity: Entity, annotations: Annotations, earlier: Sequence[Entity]
) -> Entity | None:
    """A citation with its key, fields and lookups, if its words name an authority.

    A Turkish or Chinese case takes its court from the entities just `earlier`.
    """
    if not annotations.language or entity.label not in CITATIONS or len(entity.text) > _LONGEST:
        return None
    parsers = rules_of(annotations.language).citations.parsers
    parse = parsers[Label.LEG if entity.label is Label.LAW else entity.label]
    start, end = entity.start, entity.end
    before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
    mention = Mention(_even(entity.text), _even(before), _even(after), own=annotations.identity)
    for court in earlier:
        if court.label is Label.COU and start - court.end <= _CONTEXT:
            since = text[court.end : start]
            mention = replace(mention, court=_even(court.text), since_court=_even(since))
    citation = parse(mention)
    fields = {name: value for name, value in citation.fields.items() if value}
    cited = replace(entity, key=citation.key, fields=fields, lookups=citation.lookups)
    return cited if citation.key else None


def listed_name(words: str, label: Label, language: Language | None) -> str:
    even = _even(words)
    name = rules_of(language).names.listed(even, label) if language else ""
    return name or ("" if even == words else even)


def new_key(entity: Entity) -> str:
    return f"{entity.label.lower()}:{slug(entity.name or entity.text)}"


def identity_of(edit: SetIdentity, annotations: Annotations) -> Identity:
    old = annotations.identity
    parts = edit.court, edit.number, edit.date, edit.title
    court, number, date, title = (part.strip()[:_LONGEST] for part in parts)
    stated = Identity(court, number, date, title)
    if annotations.language:
        stated = rules_of(annotations.language).citations.with_keys(stated)
    if (stated.court, stated.number) == (old.court, old.number):
        # The text may have given keys that the four fields do not show, such as an ECLI.
        same_day = stated.date == old.date
        keys = dict.fromkeys(old.keys + stated.keys if same_day else stated.keys or old.keys)
        stated = replace(stated, keys=tuple(keys), forum=old.forum)
    return replace(stated, earlier=old.earlier)


def _even(words: str) -> str:
    return evened(words).text
