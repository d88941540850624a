"""Gather from the source the English texts that the window can show."""

import ast
import re
from functools import cache
from pathlib import Path

import legal_tagger_gui
from legal_tagger_gui.document.labels import Label, Language

PACKAGE = Path(legal_tagger_gui.__file__).parent
_UNSEEN = ("cli/", "training/", "languages/", "analysis/runtime.py")  # by the window's user
# The arguments that are shown, of each function or class.
_SHOWN = {
    "tr": [0], "tr_count": [0, 1], "Progress": [0], "Activity": [1], "Finding": [3],
    "UserError": [0], "PasswordError": [0], "StorageError": [0], "CrashError": [0],
    "UnprotectedExportError": [0], "OcrError": [0],
}  # fmt: skip
# In these, every sentence is shown.
_WORDY = ("analysis/checks/", "formats/exporting.py", "formats/pdf/remarks.py")
_SENTENCE = re.compile(r"[A-Z“{].* [a-z]+ ")


@cache
def _modules():
    names = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*.py")}
    return {name: ast.parse(path.read_bytes()) for name, path in sorted(names.items())}


def _text(node):
    """An f-string's fields are numbered, as in a catalogue."""
    if isinstance(node, ast.JoinedStr):
        numbers = iter(range(len(node.values)))
        return "".join(_text(part) or f"{{{next(numbers)}}}" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _strings(node):
    if text := _text(node):
        yield text
    if not (isinstance(node, ast.Expr) and _text(node.value)):  # a docstring
        for child in ast.iter_child_nodes(node):
            if not (text and _text(child)):  # a piece of an f-string
                yield from _strings(child)


def _arguments(module):
    for call in ast.walk(module):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
            for place in _SHOWN.get(call.func.id, ()):
                yield from map(_text, call.args[place : place + 1])


def shown_texts():
    """Those that can be told from the code around them. Each must be in every catalogue."""
    texts = [each.plain_name for each in (*Label, *Language)]
    for name, module in _modules().items():
        if not name.startswith(_UNSEEN):
            texts += _arguments(module)
        if name.startswith(_WORDY):
            texts += filter(_SENTENCE.match, _strings(module))
    return list(dict.fromkeys(filter(None, texts)))


def all_strings():
    return {text for module in _modules().values() for text in _strings(module)}
