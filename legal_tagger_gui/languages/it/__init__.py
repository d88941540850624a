from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.citation import CitationRules
from legal_tagger_gui.languages.it import acts, cases, extents, gazettes, identity, statutes
from legal_tagger_gui.languages.it.checks import CHECKS
from legal_tagger_gui.languages.it.forms import FORMS
from legal_tagger_gui.languages.it.names import NAMES
from legal_tagger_gui.languages.it.relations import RELATIONS
from legal_tagger_gui.languages.rules import Rules

RULES = Rules(
    forms=FORMS,
    names=NAMES,
    checks=CHECKS,
    relations=RELATIONS,
    citations=CitationRules(
        parsers={
            Label.REF: cases.parse_case,
            Label.LEG: statutes.parse_statute,
            Label.ACT: acts.parse_act,
            Label.OFF: gazettes.parse_gazette,
        },
        find_extents=extents.find_extents,
        parting=cases.PARTING,
        read_identity=identity.read_identity,
        with_keys=identity.with_keys,
    ),
)
