from io import BytesIO

import pytest
from pikepdf import Dictionary, Encryption, Name
from pypdf import PdfReader

from legal_tagger_gui.document.annotations import Annotations, Entity
from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.formats.reading import digest_of, read
from legal_tagger_gui.work.authorities import Enclosure, save_bundle
from tests.formats.pdf.printing import annotated, changed, column, pdf_of, typed, wrapped

BRIEF = "We rely on Roe v Wharf at [90], and on Doe v Quay."
PAGE = column(wrapped())
SECRET = PAGE + typed(72, 500, "The informer is Zebedee and nobody else")
OVER_SECRET = [165, 495, 213, 512]
LOCKED = Encryption(owner="key", user="key")


def note(kind, **entries):
    entries = {"Rect": [300, 100, 500, 130], "Contents": "Zebedee is lying"} | entries
    return Dictionary(Type=Name.Annot, Subtype=Name(f"/{kind}"), **entries)


def bundled(folder, cited, brief=None, digest=None, name="bundle.pdf"):
    (folder / "client").write_bytes(cited)
    (folder / "brief").write_bytes(brief or BRIEF.encode())
    document = read(folder / "brief", "key")

    def citation(words, **more):
        start = document.text.index(words)
        return Entity(start, start + len(words), Label.REF, words, key=words, **more)

    linked = citation("Roe v Wharf", fields={"paragraph": "90"}, links=(str(folder / "client"),))
    annotations = Annotations(None, (linked, citation("Doe v Quay")))
    enclosure = Enclosure("Roe v Wharf", folder / "client", digest or digest_of(folder / "client"))
    left_out = save_bundle(print, document, annotations, [enclosure], "key", folder / name)
    return PdfReader(BytesIO((folder / name).read_bytes())), [cause for _, cause in left_out]


def everything_in(pdf):
    objects = [pdf.get_object(number) for number in pdf.xref[0] if number]
    streams = [each.get_data().decode("latin-1") for each in objects if hasattr(each, "get_data")]
    return " ".join([*map(repr, objects), *streams, *(page.extract_text() for page in pdf.pages)])


def test_a_citation_leads_to_its_paragraph_and_a_bookmark_to_each_document(tmp_path):
    cited = "\n\n".join(f"{number}. The berth was let again." for number in range(1, 101))
    pdf, left_out = bundled(tmp_path, cited.encode())
    assert left_out == []
    bookmarks = {each.title: pdf.get_destination_page_number(each) for each in pdf.outline}
    assert bookmarks == {"Contents": 0, "Main document": 1, "Roe v Wharf": 2}
    contents = " ".join(pdf.pages[0].extract_text().split())
    assert "Roe v Wharf PDF page 3 Cited, but not in this bundle Doe v Quay" in contents
    (link,) = pdf.pages[1].annotations
    assert (
        "90. The berth"
        in pdf.pages[pdf.get_page_number(link["/Dest"][0].get_object())].extract_text()
    )
    assert "client" not in everything_in(pdf)


@pytest.mark.parametrize(
    ("cited", "rebuilt"),
    [
        (annotated(pdf_of(PAGE), note("Text"), note("FreeText", DA="/Helv 9 Tf 0 g")), False),
        (pdf_of(PAGE, PieceInfo=Dictionary(Draft="Zebedee")), False),
        (pdf_of(SECRET + "0 g 165 495 48 17 re f"), True),
        (annotated(pdf_of(SECRET), note("Square", Rect=OVER_SECRET, IC=[0, 0, 0])), True),
        (
            annotated(pdf_of(SECRET), note("Square", Rect=OVER_SECRET, IC=[1, 1, 1], C=[1, 1, 1])),
            True,
        ),
        (pdf_of(PAGE + "1 g " + typed(72, 500, "Zebedee")), True),
    ],
    ids=["comments", "editor's data", "black box", "black note", "white note", "white text"],
)
def test_what_a_cited_file_does_not_print_stays_out(tmp_path, cited, rebuilt):
    pdf, left_out = bundled(tmp_path, cited)
    stored = everything_in(pdf)
    assert (left_out, "harbour board" in stored) == ([], True)
    assert "Zebedee" not in stored and b"Zebedee".hex() not in stored
    assert ("Not the original" in pdf.pages[2].extract_text()) == rebuilt


@pytest.mark.parametrize(
    ("cited", "digest", "cause"),
    [
        (changed(pdf_of(PAGE), id, encryption=LOCKED), None, "password"),
        (pdf_of(PAGE), "another", "has changed"),
        (annotated(pdf_of(SECRET + "0 g 165 495 48 17 re f"), note("FreeText")), None, "notes"),
    ],
    ids=["protected", "changed", "concealed and typed on"],
)
def test_a_file_that_cannot_go_in_is_listed_as_missing(tmp_path, cited, digest, cause):
    pdf, left_out = bundled(tmp_path, cited, digest=digest)
    assert cause in left_out[0]
    assert "harbour" not in everything_in(pdf)
    assert "Roe v Wharf missing" in " ".join(pdf.pages[0].extract_text().split())


def test_the_bundle_of_a_protected_document_keeps_its_password(tmp_path):
    brief = changed(pdf_of(typed(72, 700, BRIEF)), id, encryption=LOCKED)
    pdf, _ = bundled(tmp_path, pdf_of(PAGE), brief)
    assert not pdf.decrypt("")
    assert pdf.decrypt("key")


def test_a_cited_file_is_never_replaced(tmp_path):
    with pytest.raises(UserError, match="replace the original"):
        bundled(tmp_path, pdf_of(PAGE), name="client")
