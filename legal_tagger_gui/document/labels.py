"""The kinds of entity, and the languages in which they are found."""

from enum import StrEnum


class Language(StrEnum):
    TR = "tr"
    IT = "it"
    ZH = "zh"
    EN = "en"

    @property
    def plain_name(self) -> str:
        return {"tr": "Turkish", "it": "Italian", "zh": "Chinese", "en": "English"}[self]


class Label(StrEnum):
    PER = "PER"
    ORG = "ORG"
    ORG_PA = "ORG_PA"
    COU = "COU"
    REF = "REF"
    LEG = "LEG"
    LAW = "LAW"
    ACT = "ACT"
    OFF = "OFF"
    LOC = "LOC"
    DAT = "DAT"

    @property
    def plain_name(self) -> str:
        return _LOOKS[self][0]

    @property
    def colour(self) -> str:
        """The highlight colour as #RRGGBB, pale enough for black text to stay readable."""
        return _LOOKS[self][1]


# The colours differ in lightness as well as hue, so that colour-blind readers can tell them apart.
_LOOKS = {
    Label.PER: ("Person", "#FFE45C"),
    Label.ORG: ("Organisation", "#FFB471"),
    Label.ORG_PA: ("Office", "#F6ECCD"),
    Label.COU: ("Court", "#BCBDFF"),
    Label.REF: ("Case", "#B4D8FF"),
    Label.LEG: ("Legislation", "#8FD89F"),
    Label.LAW: ("Legislation", "#8FD89F"),
    Label.ACT: ("Administrative act", "#EAB2D8"),
    Label.OFF: ("Official gazette", "#A1F4FE"),
    Label.LOC: ("Place", "#D3F6A1"),
    Label.DAT: ("Date", "#CEC3BD"),
}

LEGISLATION = frozenset({Label.LEG, Label.LAW})
CITATIONS = LEGISLATION | {Label.REF, Label.ACT, Label.OFF}
