"""`legal-tagger [FILE...]`."""

import os
import sys
from argparse import Namespace

from legal_tagger_gui.document.errors import UserError

_SCREEN_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def run(arguments: Namespace) -> int:
    if sys.platform == "linux" and not any(map(os.environ.get, _SCREEN_VARIABLES)):
        raise UserError("there is no screen for the window; `legal-tagger tag FILE` needs none")
    from legal_tagger_gui.gui import app

    return app.run(arguments.paths)
