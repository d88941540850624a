from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.citation import CitationRules
from legal_tagger_gui.languages.rules import Rules
from legal_tagger_gui.languages.tr import acts, cases, identity, statutes
from legal_tagger_gui.languages.tr.checks import CHECKS
from legal_tagger_gui.languages.tr.forms import FORMS
from legal_tagger_gui.languages.tr.names import NAMES

RULES = Rules(
    forms=FORMS,
    names=NAMES,
    checks=CHECKS,
    citations=CitationRules(
        parsers={
            Label.REF: cases.parse_case,
            Label.LEG: statutes.parse_statute,
            Label.ACT: acts.parse_act,
            Label.OFF: acts.parse_gazette,
        },
        find_extents=cases.find_cases,
        parting=cases.PARTING,
        read_identity=identity.read_identity,
        with_keys=identity.with_keys,
    ),
)
