from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from legal_tagger_gui.document.layout import Layout, Page
from legal_tagger_gui.document.model import Block, Document
from legal_tagger_gui.document.pinpoints import paragraph_starts, pdf_pages, pinpoints


def document_of(*rows):
    """Each row is a text, perhaps followed by its kind and its automatic number."""
    blocks, start = [], 0
    for text, *shape in rows:
        blocks.append(Block(start, start + len(text), *shape))
        start += len(text) + 1
    return Document(Path("a"), "docx", "\n".join(row[0] for row in rows), tuple(blocks))


def of_blocks(document):
    return pinpoints(document, [block.start for block in document.blocks])


def test_a_block_belongs_to_the_numbered_paragraph_that_it_lies_within():
    rows = {
        ("Title", "heading", "1."): "",
        ("First", "paragraph", "1."): "para. 1",
        ("Its note", "note", "4"): "note 4",
        ("Quotation",): "para. 1",
        ("Second", "paragraph", "2."): "para. 2",
        ("Item", "paragraph", "(a)"): "para. 2",
        ("Signature",): "",
    }
    document = document_of(*rows)
    assert of_blocks(document) == [*rows.values()]
    assert paragraph_starts(document)["2"] == document.text.index("Second")


@pytest.mark.parametrize(("count", "expected"), [(10, ["para. 2", "para. 2"]), (3, ["", ""])])
def test_typed_numbers_count_only_in_a_long_run(count, expected):
    rows = [(f"{number}. Text",) for number in range(1, count + 1)]
    rows.insert(2, ("40. Quoted",))
    assert of_blocks(document_of(*rows))[1:3] == expected


def test_an_automatic_list_does_not_displace_typed_paragraph_numbers():
    rows = [(f"{number}. Text",) for number in range(1, 11)]
    assert of_blocks(document_of(*rows, ("Order", "paragraph", "1.")))[-2:] == ["para. 10"] * 2


def test_a_page_is_named_by_what_it_prints():
    pages = (Page(1, 1, (1, 0, 0, 1, 0, 0)), Page(1, 1, (1, 0, 0, 1, 0, 0), "12"))
    layout = Layout(pages, np.array([0, 1, 1]), np.arange(3), np.zeros((3, 4)), {2: 5})
    document = replace(document_of(("abc",)), layout=layout)
    assert pinpoints(document, [0, 1, 3]) == ["PDF page 1", "p. 12", "p. 12, line 5"]
    assert pdf_pages(document, [0, 1]) == [1, 2]
