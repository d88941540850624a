from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.citation import CitationRules
from legal_tagger_gui.languages.it import acts, cases, identity, statutes
from legal_tagger_gui.languages.it.forms import FORMS
from legal_tagger_gui.languages.rules import Rules

RULES = Rules(
    forms=FORMS,
    citations=CitationRules(
        parsers={
            Label.REF: cases.parse_case,
            Label.LAW: statutes.parse_statute,
            Label.ACT: acts.parse_act,
            Label.OFF: statutes.parse_gazette,
        },
        find_certain=cases.find_citations,
        read_identity=identity.read_identity,
        with_keys=identity.with_keys,
    ),
)
