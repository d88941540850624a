from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.citation import CitationRules
from legal_tagger_gui.languages.en import cases, identity, statutes
from legal_tagger_gui.languages.en.checks import CHECKS
from legal_tagger_gui.languages.en.forms import FORMS
from legal_tagger_gui.languages.en.names import NAMES
from legal_tagger_gui.languages.rules import Rules

RULES = Rules(
    forms=FORMS,
    names=NAMES,
    checks=CHECKS,
    citations=CitationRules(
        parsers={
            Label.REF: cases.parse_case,
            Label.LEG: statutes.parse_statute,
            Label.ACT: statutes.parse_act,
            Label.OFF: statutes.parse_gazette,
        },
        find_extents=cases.find_cases,
        parting=cases.PARTING,
        read_identity=identity.read_identity,
        with_keys=identity.with_keys,
    ),
)
