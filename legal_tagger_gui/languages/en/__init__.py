from legal_tagger_gui.languages.en.forms import FORMS
from legal_tagger_gui.languages.rules import Rules

RULES = Rules(forms=FORMS)
