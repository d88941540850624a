"""What lies under each highlight, according to libraries that the product does not read with."""

from io import BytesIO

import numpy as np
from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTContainer
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import resolve1


def highlighted(data, password=""):
    """The letters under each highlight, by the index of its mark."""
    resources = PDFResourceManager()
    device = PDFPageAggregator(resources)
    found = {}
    for page in PDFPage.get_pages(BytesIO(data), password=password):
        annotations = [resolve1(each) for each in resolve1(page.annots) or []]
        ours = [each for each in annotations if each.get("T") == b"Legal Tagger"]
        if not ours:
            continue
        page.rotate = 0
        PDFPageInterpreter(resources, device).process_page(page)
        letters = list(_letters(device.get_result()))
        corners = np.reshape([letter.bbox for letter in letters], (-1, 2, 2))
        centres = corners.mean(axis=1) + page.mediabox[:2]
        for annotation in ours:
            for quad in np.reshape(annotation.get("QuadPoints", []), (-1, 4, 2)):
                inside = ((centres >= quad.min(axis=0)) & (centres <= quad.max(axis=0))).all(axis=1)
                text = "".join(letters[index].get_text() for index in np.flatnonzero(inside))
                number = int(annotation["NM"].split(b"-")[2])
                found[number] = found.get(number, "") + text
    return found


def _letters(item):
    if isinstance(item, LTChar):
        yield item
    elif isinstance(item, LTContainer):
        for child in item:
            yield from _letters(child)
