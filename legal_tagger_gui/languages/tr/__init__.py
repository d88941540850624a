from legal_tagger_gui.languages.tr.forms import FORMS
from legal_tagger_gui.languages.rules import Rules

RULES = Rules(forms=FORMS)
