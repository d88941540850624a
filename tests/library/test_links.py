import pytest

from legal_tagger_gui.library import cites_itself
from tests.library.cases import add, case, names


def links(library, *arguments, **more):
    return [names(e.links) for e in library.link(*case(*arguments, **more)).entities]


@pytest.fixture
def stocked(library, tmp_path):
    for folder, key in (("one", "A"), ("two", "B"), ("reports", "C")):
        add(library, tmp_path / folder / f"{key}.txt", f"Case {key}", key)
    return library


@pytest.mark.parametrize(
    ("folder", "expected"),
    [
        ("one", [["A"], [], ["C"]]),
        ("one/deep/down.zip", [["A"], [], ["C"]]),
        ("two", [[], ["B"], ["C"]]),
        ("two/../one", [["A"], [], ["C"]]),
        ("reports", [[], [], ["C"]]),
        ("downloads", [["A"], ["B"], ["C"]]),
        ("one-more", [["A"], ["B"], ["C"]]),
    ],
)
def test_a_document_sees_its_own_matter_and_the_authorities(stocked, tmp_path, folder, expected):
    assert links(stocked, tmp_path / folder / "x.txt", "[A] [B] [C]") == expected


def test_a_symbolic_link_does_not_lead_out_of_a_matter(stocked, tmp_path):
    (tmp_path / "shortcut").symlink_to(tmp_path / "one")
    (tmp_path / "one" / "drive").symlink_to(tmp_path / "elsewhere")
    for path in ("shortcut/x.txt", "one/drive/x.txt", "shortcut/drive/x.txt"):
        assert links(stocked, tmp_path / path, "[A] [B]") == [["A"], []]


def test_a_matter_added_inside_the_authorities_becomes_private(library, tmp_path):
    add(library, tmp_path / "reports/client/A.txt", "Case A", "A")
    add(library, tmp_path / "reports/clients/B.txt", "Case B", "B")
    library.add_folder(tmp_path / "reports/client")
    library.add_folder(tmp_path, authorities=True)
    assert links(library, tmp_path / "one/x.txt", "[A] [B]") == [[], ["B"]]
    assert library.folder_of(tmp_path / "reports/client/A.txt") == tmp_path / "reports/client"


def test_a_mark_changes_only_when_it_is_given(stocked, tmp_path):
    stocked.add_folder(tmp_path / "two", authorities=True)
    stocked.add_folder(tmp_path / "two")
    stocked.remove_folder(tmp_path / "reports")
    assert links(stocked, tmp_path / "one/x.txt", "[B] [C]") == [["B"], []]
    assert [(f.path.name, f.authorities, f.documents) for f in stocked.folders()] == [
        ("one", False, 1),
        ("two", True, 1),
    ]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, ["ankara", "izmir", "later"]),
        ({"forum": "ankara"}, ["ankara"]),
        ({"forum": "izmir", "date": "2020-09-09"}, ["later"]),
        ({"forum": "bursa"}, []),
    ],
)
def test_court_and_date_choose_among_candidates(library, tmp_path, fields, expected):
    add(library, tmp_path / "one/ankara.txt", "1", "A", forum="ankara")
    add(library, tmp_path / "one/izmir.txt", "2", "A", forum="izmir", date="2020-01-01")
    add(library, tmp_path / "one/later.txt", "3", "A", forum="izmir", date="2020-09-09")
    assert links(library, tmp_path / "one/x.txt", "[A]", fields={"A": fields}) == [expected]


def test_copies_are_one_candidate_and_the_own_folder_wins(library, tmp_path):
    add(library, tmp_path / "reports/shared.txt", "Case A", "A")
    add(library, tmp_path / "two/own.txt", "Case A", "A")
    assert links(library, tmp_path / "two/x.txt", "[A]") == [["own"]]


def test_a_citation_of_the_document_itself_has_no_link(stocked, tmp_path):
    linked = stocked.link(*case(tmp_path / "one/A.pdf", "[A] [C]", "A"))
    assert [(names(e.links), cites_itself(e, linked)) for e in linked.entities] == [
        ([], True),
        (["C"], False),
    ]


@pytest.mark.parametrize(
    ("asked", "paragraph", "opening"),
    [("7", "7", "7. Reason"), ("99", "", "1. Reason"), ("", "", "1. Reason")],
)
def test_a_preview_starts_at_the_cited_paragraph(library, tmp_path, asked, paragraph, opening):
    text = "Judgment\n" + "\n".join(f"{n}. Reason" for n in range(1, 13))
    add(library, tmp_path / "one/A.txt", text, "A", title="Vale v Marsh")
    preview = library.preview(tmp_path / "one/A.txt", asked)
    assert (preview.paragraph, preview.text[: len(opening)]) == (paragraph, opening)
    assert (preview.target.name, preview.target.folder) == ("Vale v Marsh", tmp_path / "one")
    assert library.preview(tmp_path / "one/B.txt") is None
