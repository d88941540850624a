"""One self-contained page, which runs no script and loads nothing."""

import base64
import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from legal_tagger_gui.document.annotations import Annotations
from legal_tagger_gui.document.marks import Mark, marks_of, turn_colour, turn_title
from legal_tagger_gui.document.model import Block, Document
from legal_tagger_gui.formats.export import appendix, structure
from legal_tagger_gui.formats.export.structure import Spans, Table
from legal_tagger_gui.formats.markup import ADDED_BY_US
from legal_tagger_gui.formats.notice import not_the_original
from legal_tagger_gui.formats.options import ExportOptions
from legal_tagger_gui.formats.wording import worded

_STYLE = """
body { max-width: 46em; margin: 2em auto; padding: 0 1em 0 3.5em; color: #111; background: #fff;
  font: 1.05em/1.55 Cambria, "Noto Serif", "Times New Roman", "Songti SC", SimSun, serif;
  overflow-wrap: anywhere; print-color-adjust: exact; -webkit-print-color-adjust: exact }
p, h2 { margin: .6em 0; white-space: pre-wrap; tab-size: 4 }
h2 { font-size: 1.1em; margin-top: 1.2em; break-after: avoid }
mark { color: inherit; background: var(--colour); border-radius: .15em }
table { border-collapse: collapse; width: 100%; margin: 1em 0; overflow-wrap: break-word }
td { border: 1px solid #bbb; padding: 0 .4em; vertical-align: top }
header, aside { font: .9rem/1.6 system-ui, sans-serif }
header { border-bottom: 1px solid #bbb; margin-bottom: 2em }
header section p { display: inline-block; margin: .15em 1.2em .15em 0 }
aside { border-top: 1px solid #bbb; margin-top: 3em; break-before: page }
aside p { margin: .2em 0 }
.centre { text-align: center } .right { text-align: right } .justify { text-align: justify }
.note { font-size: .85em } .margin { font-size: .8em; color: #666 }
.turn { display: block; border-left: .3em solid var(--colour); padding-left: .6em }
.turn[data-speaker]::before { content: attr(data-speaker); display: block; color: #555;
  font: .75rem system-ui, sans-serif }
main > p > .number { float: left; min-width: 2.8em; margin-left: -2.8em }
"""
_TAGS = {
    structure.BOLD: "b",
    structure.ITALIC: "i",
    structure.UNDERLINE: "u",
    structure.SUPERSCRIPT: "sup",
}
_LINE_BREAK = re.compile("[\v\f\x85\u2028\u2029]")
_COLOUR_CLASS = re.compile(r'<(?:mark|span) class="(?:turn )?c([0-9A-Fa-f]{6})"')


def write(document: Document, annotations: Annotations, options: ExportOptions) -> bytes:
    turns = Spans(
        (turn.start, turn.end, Mark(*turn.label, turn_title(annotations, turn), turn_colour(turn)))
        for turn in (annotations.turns if options.speakers else ())
    )
    text = _Text(document, marks_of(annotations, options.labels, options.speakers), turns)
    legend = _section(appendix.legend(annotations, options))
    body = (
        f"<header {ADDED_BY_US}><p>{not_the_original(document)}</p>\n{legend}</header>\n"
        f"<main>\n{text.html()}</main>\n"
    )
    index = appendix.index(document, annotations, options) if options.appendix else ()
    if added := [*index, *appendix.notes(document, annotations)]:
        body += f"<aside {ADDED_BY_US}>{_section(added)}</aside>\n"
    page = _page(document.path.name, annotations.language or "", body)
    return page.encode(errors="replace")


def _page(title: str, language: str, body: str) -> str:
    colours = sorted(set(_COLOUR_CLASS.findall(body)))
    style = _STYLE + "".join(f".c{colour} {{ --colour: #{colour} }}\n" for colour in colours)
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'sha256-{digest}'; base-uri 'none'; form-action 'none'"
    return (
        f'<!DOCTYPE html>\n<html lang="{language}">\n<head>\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>{style}</style>\n</head>\n"
        f"<body>\n{body}</body>\n</html>\n"
    )


def _section(entries: Iterable[appendix.Entry]) -> str:
    composed = appendix.compose(entries)
    text = _Text(composed.document, composed.swatches, Spans([]))
    return f"<section>\n{text.html()}</section>"


class _Text:
    """A document's blocks as elements: turns hold marks, and marks hold emphases."""

    def __init__(self, document: Document, marks: Sequence[Mark], turns: Spans[Mark]) -> None:
        self._blocks = document.blocks
        self._text = _LINE_BREAK.sub("\n", document.text)
        self._turns = turns
        self._marks = Spans((mark.start, mark.end, mark) for mark in marks)
        self._styles = structure.stretches_of(structure.styles_of(document))

    def html(self) -> str:
        return "".join(
            self._table(part) if isinstance(part, Table) else self._block(part)
            for part in structure.parts_of(self._blocks)
        )

    def _table(self, table: Table) -> str:
        rows = []
        for row in table.rows:
            indent = row[0].columns.start
            cells = [f'<td colspan="{indent}"></td>'] if indent else []
            for cell in row:
                content = "".join(map(self._block, cell.blocks))
                cells.append(f'<td colspan="{len(cell.columns)}">{content}</td>')
            rows.append(f"<tr>{''.join(cells)}</tr>\n")
        return f"<table>\n{''.join(rows)}</table>\n"

    def _block(self, block: Block) -> str:
        tag = "h2" if block.kind == "heading" else "p"
        number = f'<span class="number">{escape(block.number)} </span>' if block.number else ""
        content = "".join(self._turned(block.start, block.end))
        return f'<{tag} class="{block.kind} {block.alignment}">{number}{content}</{tag}>\n'

    def _turned(self, start: int, end: int) -> Iterator[str]:
        for first, last, label in self._turns.split(start, end):
            content = "".join(self._marked(first, last))
            if label is None:
                yield content
            else:
                who = f' data-speaker="{escape(label.title)}"' if label.start >= first else ""
                yield f'<span class="turn c{label.colour[1:]}"{who}>{content}</span>'

    def _marked(self, start: int, end: int) -> Iterator[str]:
        for first, last, mark in self._marks.split(start, end):
            content = "".join(self._styled(first, last))
            if mark is None:
                yield content
            else:
                title = escape(worded(mark.title))
                yield f'<mark class="c{mark.colour[1:]}" title="{title}">{content}</mark>'

    def _styled(self, start: int, end: int) -> Iterator[str]:
        for first, last, style in self._styles.split(start, end):
            content = escape(self._text[first:last], quote=False)
            for flag, tag in _TAGS.items():
                if style and style & flag:
                    content = f"<{tag}>{content}</{tag}>"
            yield content
