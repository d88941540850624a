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
    Label.PER: ("Person", "#F2D548"),
    Label.ORG: ("Organisation", "#F0A469"),
    Label.ORG_PA: ("Office", "#C6B48D"),
    Label.COU: ("Court", "#BCAFFF"),
    Label.REF: ("Case", "#94BCE1"),
    Label.LEG: ("Legislation", "#B3FCBD"),
    Label.LAW: ("Legislation", "#B3FCBD"),
    Label.ACT: ("Administrative act", "#E5A5C0"),
    Label.OFF: ("Official gazette", "#7FF2FF"),
    Label.LOC: ("Place", "#CAF394"),
    Label.DAT: ("Date", "#E5D7CE"),
}

CITATIONS = frozenset({Label.REF, Label.LEG, Label.LAW, Label.ACT, Label.OFF})
