import pytest

from legal_tagger_gui.document.annotations import Turn
from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.document.marks import speaker_colour, turn_colour
from legal_tagger_gui.gui.theme import DARK, LIGHT, tint_on_dark
from tests.gui.vision import VISIONS, contrast, least_distance

LABELS = {label.plain_name: label.colour for label in Label}.values()
SPEAKERS = [*map(speaker_colour, range(12)), turn_colour(Turn(0, 1, (0, 1), ()))]


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("colours", [LABELS, SPEAKERS], ids=["labels", "speakers"])
def test_colours_differ_from_each_other_and_from_the_paper(colours, vision):
    assert least_distance([*colours, LIGHT.paper], vision) > 9.5
    assert least_distance([*(tint_on_dark(c).name() for c in colours), DARK.paper], vision) > 4.5


def test_text_stays_readable_on_every_colour():
    for colour in (*LABELS, *SPEAKERS):
        assert contrast(colour, "#000000") > 7
        assert contrast(tint_on_dark(colour).name(), DARK.text) > 4.4
