"""Write a plain DOCX from a reading text. It is marked afterwards, like any other DOCX."""

import io
from datetime import UTC, datetime

import docx
from docx.document import Document as WordDocument
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import nsdecls
from docx.oxml.parser import parse_xml
from docx.shared import Cm

from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.model import Block, Document
from legal_tagger_gui.formats.export import docx_fonts
from legal_tagger_gui.formats.export.docx_body import Body
from legal_tagger_gui.formats.export.docx_numbers import Lists
from legal_tagger_gui.formats.markup import Element
from legal_tagger_gui.formats.notice import before_page_number, not_the_original

_PROOFING = {Language.TR: "tr-TR", Language.IT: "it-IT"}
_STYLE_OF_KIND = {"heading": "Heading1", "note": "Note", "margin": "Margin", "cell": "Cell"}
_GREY = '<w:color w:val="595959"/>'
# Identifier, name, paragraph properties, run properties.
_STYLES = (
    (
        "Heading1",
        "heading 1",
        '<w:keepNext/><w:spacing w:before="200"/><w:outlineLvl w:val="0"/>',
        '<w:b/><w:sz w:val="25"/>',
    ),
    ("Cell", "Table text", '<w:spacing w:before="30" w:after="30"/>', '<w:sz w:val="20"/>'),
    ("Note", "Note", "", '<w:sz w:val="19"/>'),
    ("Margin", "Running head", "", f'{_GREY}<w:sz w:val="17"/>'),
    ("Footer", "footer", '<w:jc w:val="center"/>', f'{_GREY}<w:sz w:val="17"/>'),
)
_CARRIED_PARTS = (RELATIONSHIP_TYPE.STYLES, RELATIONSHIP_TYPE.NUMBERING, RELATIONSHIP_TYPE.SETTINGS)


def rebuild(
    document: Document, language: Language | None, added_text: str = "", footer: str = ""
) -> bytes:
    """The DOCX reads as the blocks joined by line feeds. Its font covers `added_text` too."""
    word = _blank()
    lists = Lists()

    def properties(block: Block) -> str:
        style = _STYLE_OF_KIND.get(block.kind)
        named = f'<w:pStyle w:val="{style}"/>' if style else ""
        return named + (lists.reference(block.number) if block.number else "")

    word.element.body[:0] = _elements("".join(Body(document, properties).xml()))
    word.part.numbering_part.element[:] = _elements(lists.xml())
    footer = before_page_number(footer or not_the_original(document))
    numbers = "".join(block.number for block in document.blocks)
    embedded = docx_fonts.embed_chinese(word, document.text + numbers + footer + added_text)
    word.styles.element[:] = _elements(_styles(language, embedded))
    word.settings.element[:] = _elements(_settings(embedded))
    word.sections[0].footer.paragraphs[0]._p.extend(_elements(_footer(footer)))
    file = io.BytesIO()
    word.save(file)
    return file.getvalue()


def _elements(xml: str) -> list[Element]:
    return list(parse_xml(f"<w:body {nsdecls('w')}>{xml}</w:body>"))


def _blank() -> WordDocument:
    """An A4 document without the thumbnail, theme and author of python-docx's template."""
    word = docx.Document()
    for key, link in list(word.part.rels.items()):
        if link.reltype not in _CARRIED_PARTS:
            del word.part.rels[key]
    links = word.part.package.rels
    for key in [key for key, link in links.items() if link.target_part is not word.part]:
        del links[key]
    about = word.core_properties
    about.title, about.last_modified_by, about.modified = "", "Legal Tagger", datetime.now(UTC)
    page = word.sections[0]
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Cm(2.5)
    return word


def _styles(language: Language | None, embedded: bool) -> str:
    latin, chinese = "Times New Roman", docx_fonts.FAMILY if embedded else "SimSun"
    proofing = _PROOFING.get(language or Language.EN, "en-GB")
    sides = ("top", "left", "bottom", "right", "insideH", "insideV")
    borders = "".join(f'<w:{side} w:val="single" w:sz="4" w:color="999999"/>' for side in sides)
    padding = "".join(f'<w:{side} w:w="70" w:type="dxa"/>' for side in ("left", "right"))
    return (
        f'<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="{latin}" w:eastAsia="{chinese}"'
        f' w:hAnsi="{latin}" w:cs="{latin}"/><w:sz w:val="23"/>'
        f'<w:lang w:val="{proofing}" w:eastAsia="zh-CN"/></w:rPr></w:rPrDefault><w:pPrDefault>'
        '<w:pPr><w:spacing w:after="110" w:line="264" w:lineRule="auto"/></w:pPr></w:pPrDefault>'
        '</w:docDefaults><w:style w:type="paragraph" w:default="1" w:styleId="Normal">'
        '<w:name w:val="Normal"/><w:qFormat/></w:style>'
        '<w:style w:type="table" w:styleId="TableGrid"><w:name w:val="Table Grid"/><w:tblPr>'
        f"<w:tblBorders>{borders}</w:tblBorders><w:tblCellMar>{padding}</w:tblCellMar>"
        "</w:tblPr></w:style>"
    ) + "".join(
        f'<w:style w:type="paragraph" w:styleId="{identifier}"><w:name w:val="{name}"/>'
        f'<w:basedOn w:val="Normal"/><w:qFormat/><w:pPr>{paragraph}</w:pPr><w:rPr>{run}</w:rPr>'
        "</w:style>"
        for identifier, name, paragraph, run in _STYLES
    )


def _settings(embedded: bool) -> str:
    return "<w:embedTrueTypeFonts/><w:saveSubsetFonts/>" * embedded + (
        '<w:compat><w:compatSetting w:name="compatibilityMode"'
        ' w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>'
    )


def _footer(text: str) -> str:
    return (
        f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'
        '<w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>'
    )
