from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.document.marks import turn_colour
from legal_tagger_gui.gui import theme
from legal_tagger_gui.gui.features.find import trail_bar
from legal_tagger_gui.gui.features.zoom import PageBox
from tests.gui.user import PATIENCE

BOTH_VIEWS = [
    ("en-appeal-judgment.pdf", "makes violins in Leeds"),
    ("en-earlier-judgment.txt", "left forty cases of wine"),
]


@pytest.mark.parametrize(("name", "words"), BOTH_VIEWS)
def test_dragging_selects_and_copies(user, qtbot, qapp, samples, name, words):
    start = user.open(samples / name).text.index(words)
    view, left = user.reader.viewport(), Qt.MouseButton.LeftButton
    qtbot.mousePress(view, left, pos=user.point_of(start) - QPoint(2, 0))
    end = user.point_of(start + len(words) - 1) + QPoint(2, 0)
    qtbot.mouseMove(view, end)
    qtbot.mouseRelease(view, left, pos=end)
    user.do("Copy")
    assert qapp.clipboard().text() == words
    user.do("Copy with citation")
    assert qapp.clipboard().text().startswith(f"“{words}” (")


@pytest.mark.parametrize(("name", "words"), BOTH_VIEWS)
def test_the_keyboard_selects(user, qtbot, samples, name, words):
    start = user.open(samples / name).text.index(words)
    user.reader.go_to((start, start))
    held = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
    for _ in words.split():
        qtbot.keyClick(user.reader, Qt.Key.Key_Right, held)
    assert user.selected == words
    qtbot.keyClick(user.reader, Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    assert len(user.selected) > len(words) + 20
    user.do("Next highlight")
    assert user.reader.selected_entity.text == user.selected


def test_the_context_menu_offers_what_fits_the_selection(user, samples):
    start = user.open(samples / "en-earlier-judgment.txt").text.index("forty cases")
    user.reader.go_to((start, start + 5))
    user.reader.customContextMenuRequested.emit(QPoint(50, 50))
    menu = next(each for each in user.window.findChildren(QMenu) if each.isVisible())
    titles = [action.iconText() for action in menu.actions()]
    menu.close()
    assert titles[1:5] == ["Copy", "Copy with citation", "", "Label as"]
    assert "Open the cited document" not in titles


def test_marks_on_one_line_of_a_page_are_equally_high(user, samples):
    start = user.open(samples / "en-appeal-judgment.pdf").text.index("Imogen Calloway makes")
    (deep,), (flat,) = (user.reader.surface.boxes((at, at + 2)) for at in (start + 3, start + 1))
    assert (flat.top(), flat.bottom()) == pytest.approx((deep.top(), deep.bottom()), abs=0.1)


def test_rare_characters_do_not_shift_a_click(user, write):
    user.open(write("rare.txt", "𠮷𠮷𠮷𠮷𠮷𠮷 The appeal is dismissed with costs."))
    surface, offset = user.reader.surface, user.tab.opened.text.index("dismissed")
    assert surface.character_at(surface.boxes((offset, offset + 1))[0].center()) == offset


def test_a_label_is_switched_off_in_the_panel(user, qtbot, samples):
    user.open(samples / "en-earlier-judgment.txt")
    assert user.colour_behind("Harriet Ashgrove left") == Label.PER.colour
    assert user.colour_behind("3 February 2016") == theme.LIGHT.paper
    item = user.row("entities", "Person")
    item.treeWidget().setCurrentItem(item)
    qtbot.keyClick(item.treeWidget(), Qt.Key.Key_Space)
    assert user.colour_behind("Harriet Ashgrove left") == theme.LIGHT.paper


def test_an_entity_leads_through_its_mentions(user, samples):
    user.open(samples / "en-appeal-judgment.pdf")
    user.choose("entities", "Imogen Calloway")
    first, spans = user.reader.selection, user.reader.trail.spans
    assert user.selected == "Imogen Calloway"
    assert len(user.reader.bar.fractions) == len(spans) > 1
    user.do("Find previous")
    assert user.reader.selection == spans[-1]
    assert user.reader.area.contains(user.reader.surface.boxes(spans[-1])[0])
    user.do("Find next")
    assert user.reader.selection == first


def test_find_ignores_case_and_accents(user, qtbot, samples):
    user.open(samples / "tr-yargitay-karari.docx")
    user.do("Find…")
    bar = trail_bar(user.reader)
    qtbot.keyClicks(bar.field, "DUKKANINI")
    user.wait(lambda: user.selected == "dükkânını")
    assert bar.count.text() == "1 of 1"
    qtbot.keyClicks(bar.field, "x")
    user.wait(lambda: bar.count.text() == "No matches")
    qtbot.keyClick(bar.field, Qt.Key.Key_Escape)
    assert bar.isHidden()


def test_one_speaker_is_followed(user, samples):
    annotations = user.open(samples / "zh-hearing-record.txt").annotations
    assert "审判长" in user.row("speakers", "沈若川").row.detail
    index = [speaker.name for speaker in annotations.speakers].index("韩松岳")
    turns = [turn for turn in annotations.turns if index in turn.speakers]
    user.window.sidebar.panels["speakers"].only.click()
    user.choose("speakers", "韩松岳")
    for turn in turns[:3]:
        assert user.reader.selection == turn.label
        user.do("Next turn")
    user.window.library_changed.emit()  # as when indexing ends
    user.wait_for_reviews()
    assert user.reader.only_speaker == index
    own = next(turn for turn in turns if turn.speakers == (index,))
    assert user.colour_behind("被1：不申请") == turn_colour(own)


def test_the_overview_has_a_timeline_and_the_outline_has_the_headings(user, samples):
    user.open(samples / "en-appeal-judgment.pdf")
    assert "engaged Northwold" in user.row("overview", "9 January 2021").row.detail
    titles = [item.row.title for item in user.rows("overview")]
    assert titles.index("9 January 2021") < titles.index("2 March 2021")
    user.choose("outline", "Conclusion")
    assert user.reader.place > 0.5


def test_plain_text_has_an_outline_and_a_repeated_date_is_one_event(user, write):
    lines = [
        "THE FACTS", "The tenant gave notice on 3 May 2019.", "II. The law", "A. Smith agreed.",
        "COURT: Leeds", "The tenant gave notice on 3 May 2019.", "二、本院认为",
    ]  # fmt: skip
    user.open(write("plain.txt", "\n\n".join(lines)))
    user.row("outline", "THE FACTS")
    assert [item.row.title for item in user.rows("outline")] == [lines[0], lines[2], lines[-1]]
    user.row("overview", "3 May 2019")
    assert [item.row.title for item in user.rows("overview")].count("3 May 2019") == 1


def test_an_empty_panel_keeps_the_focus(user, write):
    user.open(write("plain.txt", "The tenant gave notice, and the landlord did not reply to it."))
    user.do("Outline")
    panel = user.window.sidebar.panels["outline"]
    user.wait(lambda: "no headings" in panel.empty.text())
    assert panel.empty.hasFocus()


def test_zoom_keeps_the_place_and_a_page_can_be_typed(user, qtbot, samples):
    user.open(samples / "en-appeal-judgment.pdf")
    box = user.window.findChild(PageBox).number
    user.do("Go to page…")
    qtbot.keyClicks(box, "2")
    qtbot.keyClick(box, Qt.Key.Key_Return)
    before = user.reader.zoom
    user.do("Zoom in")
    assert user.reader.zoom > before
    assert (user.reader.place, box.text()) == (pytest.approx(1, abs=0.01), "2")


def test_a_long_text_can_be_reached_at_its_end_at_once(user, write):
    text = "The tenant gave notice, and the landlord did not reply to it. " * 20
    opened = user.open(write("long.txt", "\n\n".join([text] * 60 + [text * 12, "The end."])))
    span = len(opened.text) - 8, len(opened.text)
    user.do("Zoom in")
    user.reader.go_to(span)
    assert user.reader.area.contains(user.reader.surface.boxes(span)[0])
    with user.qtbot.waitSignal(user.reader.arranged, timeout=PATIENCE):  # all is laid out
        pass
    assert user.reader.area.contains(user.reader.surface.boxes(span)[0])


def test_tabs_split_and_places_come_back_after_a_restart(user, samples):
    user.open(samples / "zh-hearing-record.txt")
    user.reader.go_to_place(20)
    user.open(samples / "en-appeal-judgment.pdf")
    user.do("Split view")
    user.reader.set_zoom(1.5)
    user.reader.go_to_place(1)
    user.do("Dark")
    user.quit()

    user.start()
    (left,), (right,) = user.window.panes.tabs(0), user.window.panes.tabs(1)
    user.wait(lambda: left.opened.ready and right.opened.ready and right.reader)
    assert left.reader.place == pytest.approx(20, abs=0.1)
    assert (right.reader.zoom, right.reader.place) == (1.5, pytest.approx(1, abs=0.01))
    assert theme.current() is theme.DARK
    user.do("Split view")
    user.do("Close tab")
    user.do("Close tab")
    assert user.wait(user.window.stage.currentWidget().recent.topLevelItemCount) == 2


def test_two_views_of_one_document_follow_its_annotations(user, samples):
    opened = user.open(samples / "en-earlier-judgment.txt")
    user.do("Split view")
    opened.annotate(replace(opened.annotations, entities=()))
    assert len(user.window.panes.tabs()) == 2
    for tab in user.window.panes.tabs():
        user.window.panes.bring_forward(tab)
        assert user.colour_behind("Harriet Ashgrove left") == theme.LIGHT.paper


def test_a_citation_opens_at_its_paragraph(user, samples):
    opened = user.open(samples / "en-earlier-judgment.txt")
    cited = samples / "long.txt"
    cited.write_text("\n\n".join(f"{n}. The court heard the appeal." for n in range(1, 61)))
    entity = replace(
        opened.annotations.entities[0], links=(str(cited),), fields={"paragraph": "50"}
    )
    opened.annotate(replace(opened.annotations, entities=(entity,)))
    user.click(entity.text)
    user.wait_for_document()
    assert user.selected == "50. The court heard the appeal."
