import pytest

from legal_tagger_gui.document.annotations import Entity, Identity
from legal_tagger_gui.document.authorities import means
from legal_tagger_gui.document.labels import Label

DECISION = Identity(date="2020-03-04", keys=("own", "number"), forum="ankara 3 asliye")


@pytest.mark.parametrize(
    ("lookups", "fields", "expected"),
    [
        (("number",), {}, True),
        (("other", "number"), {"forum": "3 asliye"}, True),
        (("number",), {"date": "2020-03-05"}, True),
        (("other",), {"forum": "ankara 3 asliye"}, False),
        ((), {}, False),
        (("number",), {"forum": "ankara 4 asliye"}, False),
        (("number",), {"date": "2019-03-04"}, False),
    ],
)
def test_a_citation_must_share_a_key_and_contradict_nothing(lookups, fields, expected):
    assert means(Entity(0, 1, Label.REF, "x", fields=fields, lookups=lookups), DECISION) is expected
