"""The `legal-tagger` command. Each subcommand imports only what it needs, to start quickly."""

import multiprocessing
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from legal_tagger_gui.cli.arguments import parse
from legal_tagger_gui.cli.terminal import say
from legal_tagger_gui.document.errors import UserError

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    try:
        return _run(parse(sys.argv[1:] if arguments is None else arguments))
    except UserError as error:
        say(f"legal-tagger: {error}")
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # as with `| head`; Python would complain again as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _run(arguments: Namespace) -> int:
    match arguments.command:
        case "tag":
            from legal_tagger_gui.cli.tag import run
        case "index":
            from legal_tagger_gui.cli.index import run
        case "doctor":
            from legal_tagger_gui.cli.doctor import run
        case _:
            from legal_tagger_gui.cli.window import run
    return run(arguments)
