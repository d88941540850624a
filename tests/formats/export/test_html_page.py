from dataclasses import replace

from lxml import etree

from legal_tagger_gui.document.annotations import Speaker, Turn
from legal_tagger_gui.formats.exporting import export
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions
from tests.formats.samples import people

MARKUP = '"><script>go()</script><img src=a.png>'


def test_the_page_loads_nothing_and_text_stays_text(opened):
    document = opened("a&b.txt", f"Q: {MARKUP}")
    annotations = replace(
        people(document, '".+'), speakers=(Speaker(MARKUP, ""),), turns=(Turn(0, 9, (0, 1), (0,)),)
    )
    content = export(document, annotations, ExportFormat.HTML, ExportOptions(appendix=True))
    page = etree.HTML(content)
    assert not page.xpath("//script | //img | //link | //*[@src or @href]")
    assert b"url(" not in content and b"default-src 'none'" in content
    assert page.findtext(".//title") == "a&b.txt"
    assert "".join(page.xpath("//main//mark//text()")) == f"Q{MARKUP}"
    assert page.xpath("//@data-speaker") == [MARKUP]
