"""`python -m legal_tagger_gui` is the `legal-tagger` command."""

import sys

from legal_tagger_gui.cli import main

if __name__ == "__main__":
    sys.exit(main())
