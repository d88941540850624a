from dataclasses import replace
from pathlib import Path

from legal_tagger_gui.document.labels import Label
from tests.library.cases import add, case


def reasons(library, analysed):
    return [(Path(r.source).stem, r.why) for r in library.link(*analysed).related]


def test_each_file_comes_once_with_its_best_reason(library, tmp_path):
    one = tmp_path / "one"
    add(library, one / "trial.txt", "Trial", "T")
    add(library, one / "precedent.txt", "Precedent [R]", "P")
    add(library, one / "appeal.txt", "Appeal from [J]", "X", earlier=("J",))
    add(library, one / "follower.txt", "Following [J], [J] and [R]")
    add(library, one / "interim.txt", "Interim order", "J", date="2019-01-01")
    add(library, one / "kindred.txt", "Also [R]")
    add(library, one / "stranger.txt", "Only [Z]")
    add(library, tmp_path / "two/other client.txt", "Secretly [J] [R]")
    own = add(library, one / "own.txt", "[J] [P] [T] [R]", "J", earlier=("T",), date="2020-01-01")
    assert reasons(library, own) == [
        ("trial", "earlier stage"),
        ("interim", "earlier stage"),
        ("appeal", "later stage"),
        ("precedent", "cited"),
        ("follower", "citing"),
        ("kindred", "shared authorities"),
    ]


def test_an_act_shows_what_revokes_it(library, tmp_path):
    old = add(library, tmp_path / "one/old.txt", "Determina", "A")
    new = add(library, tmp_path / "one/new.txt", "[A]", "B", fields={"A": {"effect": "revokes"}})
    assert reasons(library, old) == [("new", "revokes")]
    assert reasons(library, new) == [("old", "revoked")]


def test_two_acts_with_one_number_are_not_one_case(library, tmp_path):
    add(library, tmp_path / "one/other office.txt", "[A] first", "A", date="2020-01-01")
    document, annotations = case(tmp_path / "one/a.txt", "[A]", "A", date="2020-06-06")
    own_number = replace(annotations.entities[0], label=Label.ACT)
    assert reasons(library, (document, replace(annotations, entities=(own_number,)))) == []


def test_an_authority_that_everybody_cites_relates_nobody(library, tmp_path):
    for number in range(8):
        add(library, tmp_path / f"one/{number}.txt", f"{number} [CODE]")
    add(library, tmp_path / "one/near.txt", "[CODE] [R]")
    add(library, tmp_path / "one/nearer.txt", "[CODE] [R] [S]")
    related = library.link(*case(tmp_path / "one/x.txt", "[S] [R] [CODE]")).related
    assert [(r.title, r.shared) for r in related] == [
        ("nearer.txt", ("[R]", "[S]")),
        ("near.txt", ("[R]",)),
    ]
