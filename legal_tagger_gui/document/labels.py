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


_LOOKS = {
    Label.PER: ("Person", "#FFE066"),
    Label.ORG: ("Organisation", "#FFBE8F"),
    Label.ORG_PA: ("Office", "#E6D2B5"),
    Label.COU: ("Court", "#D3BDF5"),
    Label.REF: ("Case", "#9FD3FA"),
    Label.LEG: ("Legislation", "#A8E6BE"),
    Label.LAW: ("Legislation", "#A8E6BE"),
    Label.ACT: ("Administrative act", "#F9B8D4"),
    Label.OFF: ("Official gazette", "#A5EDEB"),
    Label.LOC: ("Place", "#DCEBA0"),
    Label.DAT: ("Date", "#DADDE3"),
}

CITATIONS = frozenset({Label.REF, Label.LEG, Label.LAW, Label.ACT, Label.OFF})
