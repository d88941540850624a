from legal_tagger_gui.languages.it.forms import FORMS
from legal_tagger_gui.languages.rules import Rules

RULES = Rules(forms=FORMS)
