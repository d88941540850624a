"""What the command line accepts."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path

from legal_tagger_gui import __version__
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.formats.options import ExportFormat

_COMMANDS_HELP = """commands (each has its own --help):
  legal-tagger tag PATH...    tag files and folders, and export them
  legal-tagger index DIR...   add folders to the library, so that citations lead to them
  legal-tagger doctor         show versions, models, OCR and the device in use"""


def parse(arguments: Sequence[str]) -> Namespace:
    """Anything but the name of a command is a file for the window."""
    commands = {"tag": _tag, "index": _index, "doctor": _doctor}
    if not arguments or arguments[0] not in commands:
        return _window().parse_args(arguments, Namespace(command="window"))
    command, *rest = arguments
    parser = ArgumentParser(f"legal-tagger {command}")
    commands[command](parser)
    parsed = parser.parse_intermixed_args(rest, Namespace(command=command))
    if command == "tag" and parsed.to != ExportFormat.JSON and parsed.out is None:
        parser.error(f"--to {parsed.to} writes files: name a folder for them with --out DIR")
    return parsed


def _window() -> ArgumentParser:
    parser = ArgumentParser(
        "legal-tagger",
        description="Open the window, with these files in it.",
        epilog=_COMMANDS_HELP,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("paths", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--version", action="version", version=f"Legal Tagger {__version__}")
    return parser


def _tag(parser: ArgumentParser) -> None:
    parser.description = "Tag files and folders. With no --out, print one line of JSON for each."
    parser.epilog = "A password comes from a prompt or from LEGAL_TAGGER_PASSWORD."
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help="a file, a folder or a ZIP archive")
    add("--to", type=str.lower, choices=list(map(str, ExportFormat)), default="json")
    add("--out", type=Path, metavar="DIR", help="save a.pdf here as a.tagged.EXT")
    add("--language", type=str.lower, choices=list(map(str, Language)), help="default: detected")
    add("--device", type=str.lower, choices=["auto", "cpu", "gpu"], default="auto")
    add("--library", type=Path, metavar="DB", help="take links and corrections from this library")
    add("--appendix", action="store_true", help="add a legend and an index of entities")
    add("--comments", action="store_true", help="DOCX: add a comment to each mark")
    add("--clean", action="store_true", help="rebuild the copy from the text that is shown")
    add("--unprotected", action="store_true", help="allow a protected file's export no password")


def _index(parser: ArgumentParser) -> None:
    parser.description = "Add folders to the library, or bring them up to date."
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="DIR")
    add("--library", type=Path, metavar="DB", help="default: the one that the window uses")
    add("--authorities", action="store_true", help="let every matter link to these folders")


def _doctor(parser: ArgumentParser) -> None:
    parser.description = "Show versions, models, OCR and the device in use."
