from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from legal_tagger_gui.document.annotations import Speaker, Turn
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.layout import Layout, Page
from legal_tagger_gui.library import Library, Query, cache
from legal_tagger_gui.work import caching
from tests.library.cases import case

TEXT = "{Ada Hale} cites [A]"


@pytest.fixture
def library(tmp_path):
    with Library(tmp_path / "data/library.db") as library:
        library.add_folder(tmp_path)
        yield library


@pytest.fixture
def analysed(library, tmp_path):
    (tmp_path / "a.txt").write_text(TEXT)
    document, annotations = case(tmp_path / "a.txt", TEXT, "K", fields={"A": {"court": "High"}})
    speakers, turns = (Speaker("Ada", "witness"),), (Turn(0, 9, (0, 4), (0,)),)
    analysed = document, replace(annotations, speakers=speakers, turns=turns)
    caching.remember(library, *analysed)
    return analysed


def test_a_document_comes_back_as_it_was_but_is_not_searchable(library, analysed):
    assert caching.recall(library, analysed[0].path) == analysed
    assert library.search(Query("Hale"), None) == []


def test_a_moved_file_comes_back_under_its_new_name(library, analysed, tmp_path):
    moved = analysed[0].path.rename(tmp_path / "b.txt")
    assert caching.recall(library, moved)[0].path == moved


def test_a_layout_comes_back(library, analysed):
    rows = np.arange(len(TEXT), dtype=np.int32)
    boxes = np.full((len(TEXT), 4), np.nan, np.float32)
    layout = Layout((Page(1.0, 2.0, (1, 0, 0, -1, 0, 2.0)),), rows * 0, rows, boxes, {3: 4})
    caching.remember(library, replace(analysed[0], layout=layout), analysed[1])
    recalled = caching.recall(library, analysed[0].path)[0].layout
    assert (recalled.pages, recalled.line_numbers) == (layout.pages, {3: 4})
    np.testing.assert_array_equal(recalled.boxes, boxes, strict=True)
    np.testing.assert_array_equal(recalled.line_of, rows, strict=True)


@pytest.mark.parametrize("change", ["text", "model", "language", "damage"])
def test_nothing_stale_comes_back(library, analysed, monkeypatch, change):
    path = analysed[0].path
    if change == "text":
        path.write_text(TEXT + ".")
    elif change == "model":
        monkeypatch.setattr(caching, "edition", lambda: "newer")
    elif change == "damage":
        library.index.run("UPDATE cache SET content = substr(content, 1, 50)")
    assert caching.recall(library, path, Language.IT if change == "language" else None) is None


def test_the_oldest_go_when_the_cache_is_full(library, analysed, monkeypatch):
    size = library.index.value("SELECT length(content) FROM cache")
    monkeypatch.setattr(cache, "_MOST_BYTES", size * 2)
    for name in "bc":
        caching.remember(
            library, replace(analysed[0], path=Path(name), digest=name * 64), analysed[1]
        )
    assert caching.recall(library, analysed[0].path) is None
    assert library.index.value("SELECT count(*) FROM cache") == 2
