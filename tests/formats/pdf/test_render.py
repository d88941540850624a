from pikepdf import OutlineItem

from legal_tagger_gui.formats.pdf.render import Bookmark, PageRenderer
from tests.formats.pdf.printing import changed, pdf_of, read


def test_page_sizes_are_those_of_the_layout_and_of_the_picture():
    data = pdf_of("", Rotate=90, CropBox=[100, 100, 400, 600])
    renderer = PageRenderer(data, None)
    bitmap = renderer.render(0, 2)
    for page in (*renderer.pages(), *read(data).layout.pages):
        assert (page.width, page.height) == (500, 300)
    assert (bitmap.width, bitmap.height) == (1000, 600)


def test_a_huge_page_gives_a_picture_that_fits_in_memory():
    bitmap = PageRenderer(pdf_of("", MediaBox=[0, 0, 14400, 300]), None).render(0, 8)
    assert bitmap.width <= 16_001


def test_the_outline_has_levels_and_pages():
    def add_outline(pdf):
        with pdf.open_outline() as outline:
            facts = OutlineItem("Facts", 0)
            facts.children.append(OutlineItem("The\nberth", 1))
            outline.root.append(facts)

    renderer = PageRenderer(changed(pdf_of("", ""), add_outline), None)
    assert renderer.outline() == (Bookmark("Facts", 0, 0), Bookmark("The berth", 1, 1))
