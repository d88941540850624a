"""A document's blocks as WordprocessingML, with one character of it for each one of the text."""

import re
from collections.abc import Callable, Iterator, Sequence
from html import escape

from legal_tagger_gui.document.marks import Mark
from legal_tagger_gui.document.model import Block, Document
from legal_tagger_gui.formats.export import structure
from legal_tagger_gui.formats.export.appendix import Appendix
from legal_tagger_gui.formats.export.structure import Spans, Table

TEXT_WIDTH = 9070  # in twentieths of a point: A4 without margins of 2.5 cm

_LINE_BREAKS = "\n\v\f\x85\u2028\u2029"
_OWN_ELEMENT = re.compile(f"([\t{_LINE_BREAKS}])")
_CONTROL = re.compile("[\0-\x08\r\x0e-\x1f]")
_NOT_A_CHARACTER = re.compile("[\ud800-\udfff\ufffe\uffff]")
_JUSTIFICATION = {"centre": "center", "right": "right", "justify": "both"}
# Word joins tables that touch and wants a paragraph after the last. A hidden one adds no text.
_HIDDEN_PARAGRAPH = "<w:p><w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr></w:p>"
_UNNUMBERED = '<w:numPr><w:numId w:val="0"/></w:numPr>'


def storable(text: str) -> str:
    """Stand-ins for the characters that XML cannot hold, one for one, so that no offset moves."""
    return _NOT_A_CHARACTER.sub("\ufffd", _CONTROL.sub(" ", text))


class Body:
    """`properties` gives the first elements of a block's w:pPr. Swatches are shaded directly."""

    def __init__(
        self, document: Document, properties: Callable[[Block], str], swatches: Sequence[Mark] = ()
    ) -> None:
        self._blocks = document.blocks
        self._text = storable(document.text)
        self._properties = properties
        self._styles = structure.stretches_of(structure.styles_of(document))
        self._colours = Spans((swatch.start, swatch.end, swatch.colour) for swatch in swatches)

    def xml(self) -> Iterator[str]:
        after_table = False
        for part in structure.parts_of(self._blocks):
            if isinstance(part, Table):
                yield _HIDDEN_PARAGRAPH * after_table + self._table(part)
            else:
                yield self._paragraph(part)
            after_table = isinstance(part, Table)
        yield _HIDDEN_PARAGRAPH * after_table

    def _table(self, table: Table) -> str:
        widths = [round(share * TEXT_WIDTH) for share in table.shares]
        grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
        rows = "".join(self._row(row, widths) for row in table.rows)
        return (
            f'<w:tbl><w:tblPr><w:tblStyle w:val="TableGrid"/><w:tblW w:w="{TEXT_WIDTH}"'
            f' w:type="dxa"/></w:tblPr><w:tblGrid>{grid}</w:tblGrid>{rows}</w:tbl>'
        )

    def _row(self, row: Sequence[structure.Cell], widths: Sequence[int]) -> str:
        indent = row[0].columns.start
        cells = [f'<w:trPr><w:gridBefore w:val="{indent}"/></w:trPr>'] if indent else []
        for cell in row:
            width = sum(widths[column] for column in cell.columns)
            cells.append(
                f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>'
                f'<w:gridSpan w:val="{len(cell.columns)}"/></w:tcPr>'
                f"{''.join(map(self._paragraph, cell.blocks))}</w:tc>"
            )
        return f"<w:tr>{''.join(cells)}</w:tr>"

    def _paragraph(self, block: Block) -> str:
        properties = self._properties(block)
        if block.alignment in _JUSTIFICATION:
            properties += f'<w:jc w:val="{_JUSTIFICATION[block.alignment]}"/>'
        runs = "".join(
            _run(self._text[start:end], style or 0, colour)
            for first, last, colour in self._colours.split(block.start, block.end)
            for start, end, style in self._styles.split(first, last)
        )
        return f"<w:p><w:pPr>{properties}</w:pPr>{runs}</w:p>"


def appendix_xml(appendix: Appendix) -> str:
    """Formatted directly, since the styles of the user's file may mean anything."""

    def properties(block: Block) -> str:
        heading = block.kind == "heading"
        return (
            "<w:keepNext/>" * heading
            + _UNNUMBERED
            + f'<w:spacing w:before="{240 * heading}" w:after="60" w:line="240" w:lineRule="auto"/>'
            + '<w:ind w:left="284" w:hanging="284"/><w:jc w:val="left"/>'
        )

    # In a paragraph of its own, since LibreOffice resets the look of a content control's first.
    new_page = f"<w:p><w:pPr><w:pageBreakBefore/>{_UNNUMBERED}</w:pPr></w:p>"
    return new_page + "".join(Body(appendix.document, properties, appendix.swatches).xml())


def _run(text: str, style: int, colour: str | None) -> str:
    # In the order that the schema demands.
    properties = (
        "<w:b/>" * bool(style & structure.BOLD)
        + "<w:i/>" * bool(style & structure.ITALIC)
        + '<w:u w:val="single"/>' * bool(style & structure.UNDERLINE)
        + (f'<w:shd w:val="clear" w:color="auto" w:fill="{colour[1:]}"/>' if colour else "")
        + '<w:vertAlign w:val="superscript"/>' * bool(style & structure.SUPERSCRIPT)
    )
    content = "".join(_content(piece) for piece in _OWN_ELEMENT.split(text) if piece)
    return f"<w:r>{properties and f'<w:rPr>{properties}</w:rPr>'}{content}</w:r>"


def _content(piece: str) -> str:
    if piece == "\t":
        return "<w:tab/>"
    if piece in _LINE_BREAKS:
        return "<w:br/>"
    return f'<w:t xml:space="preserve">{escape(piece, quote=False)}</w:t>'
