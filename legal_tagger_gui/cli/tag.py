"""`legal-tagger tag`."""

import os
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from getpass import getpass
from pathlib import Path

from legal_tagger_gui.cli.terminal import agrees, can_ask, say, say_about, show_progress
from legal_tagger_gui.document.errors import PasswordError, UnprotectedExportError, UserError
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.progress import Progress
from legal_tagger_gui.formats.kinds import suffix_of
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions
from legal_tagger_gui.work.pool import run_all
from legal_tagger_gui.work.tagging import Request, Tagged, documents_of, tag_file

_PASSWORD = "LEGAL_TAGGER_PASSWORD"


def run(arguments: Namespace) -> int:
    request = _request(arguments)
    if request.library and not request.library.is_file():
        raise UserError(f"there is no library at {request.library}; `legal-tagger index` makes one")
    if request.out and request.out.is_file():
        raise UserError(f"{request.out} is a file; --out takes a folder")
    found = documents_of(request)
    for path, cause in found.failed:
        say_about(path, cause)
    failures = len(found.failed)
    outcomes = run_all(partial(tag_file, request=request), found.documents, show_progress)
    for done, (path, first) in enumerate(outcomes, 1):
        outcome = _settled(path, first, request)
        if isinstance(outcome, UserError):
            say_about(path, f"{outcome}{_remedy(outcome)}")
            failures += 1
        else:
            _hand_over(path, outcome)
        show_progress(Progress("Tagging", done, len(found.documents)))
    show_progress(None)
    if found.skipped:
        say(_skipped(found.skipped))
    if not found.documents and not failures:
        raise UserError(f"no documents were found in {', '.join(map(str, request.given))}")
    return 1 if failures else 0


def _request(arguments: Namespace) -> Request:
    options = ExportOptions(
        comments=arguments.comments,
        appendix=arguments.appendix,
        clean=arguments.clean,
        unprotected=arguments.unprotected or arguments.out is None,  # printing leaves no copy
        password=os.environ.get(_PASSWORD),
    )
    language = Language(arguments.language) if arguments.language else None
    to, given = ExportFormat(arguments.to), tuple(arguments.paths)
    return Request(given, to, arguments.out, options, language, arguments.device, arguments.library)


def _settled(path: Path, outcome: Tagged | UserError, request: Request) -> Tagged | UserError:
    """Try a protected file again with what the user answers, for as long as they do."""
    options = request.options
    while isinstance(outcome, PasswordError | UnprotectedExportError) and can_ask():
        say_about(path, outcome)
        if isinstance(outcome, UnprotectedExportError):
            if not agrees("Export it with no password?"):
                break
            options = replace(options, unprotected=True)
        elif password := getpass("Password (or Enter to skip the file): "):
            options = replace(options, password=password)
        else:
            break
        again = partial(tag_file, request=replace(request, options=options))
        [(_, outcome)] = run_all(again, [path], show_progress)
    return outcome


def _remedy(error: UserError) -> str:
    if isinstance(error, PasswordError):
        return f" (give it in {_PASSWORD})"
    return " (or allow it with --unprotected)" if isinstance(error, UnprotectedExportError) else ""


def _hand_over(path: Path, tagged: Tagged) -> None:
    for notice in tagged.notices:
        say_about(path, f"note: {notice}")
    show_progress(None)
    sys.stdout.buffer.write(tagged.content)
    sys.stdout.flush()


def _skipped(paths: Sequence[Path]) -> str:
    kinds = Counter(suffix_of(path) or "no extension" for path in paths)
    counts = ", ".join(f"{count} {kind}" for kind, count in kinds.most_common())
    files = (
        "1 file of a kind that is" if len(paths) == 1 else f"{len(paths)} files of kinds that are"
    )
    return f"Skipped {files} not read: {counts}."
