"""`legal-tagger index`."""

from argparse import Namespace

from legal_tagger_gui.cli.terminal import say, say_about, show_progress
from legal_tagger_gui.library import default_path
from legal_tagger_gui.work.indexing import index


def run(arguments: Namespace) -> int:
    library = arguments.library or default_path()
    outcome = index(
        arguments.paths, library, show_progress, authorities=arguments.authorities or None
    )
    show_progress(None)
    for path, cause in outcome.failed:
        say_about(path, cause)
    if outcome.analysed or outcome.unchanged or outcome.removed:
        print(
            f"{outcome.analysed} indexed, {outcome.unchanged} unchanged,"
            f" {outcome.moved} moved, {outcome.removed} removed."
        )
    elif not outcome.failed:
        say(f"No documents were found in {', '.join(map(str, arguments.paths))}.")
    return 1 if outcome.failed else 0
