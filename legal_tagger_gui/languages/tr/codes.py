"""The Turkish codes that are cited by an abbreviation."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Code:
    number: str
    name: str
    abbreviations: str
    series: int = 5  # the "tertip" under which mevzuat.gov.tr files it
    until: str = ""  # the day on which a new code took its place

    @property
    def url(self) -> str:
        """Repealed codes are filed elsewhere."""
        query = f"MevzuatNo={self.number}&MevzuatTur=1&MevzuatTertip={self.series}"
        return "" if self.until else f"https://www.mevzuat.gov.tr/mevzuat?{query}"


# An old code stands before the new one that shares its abbreviation.
CODES = (
    Code("765", "Türk Ceza Kanunu", "tck etck", 3, "2005-06-01"),
    Code("5237", "Türk Ceza Kanunu", "tck ytck"),
    Code("6762", "Türk Ticaret Kanunu", "ttk ettk", 3, "2012-07-01"),
    Code("6102", "Türk Ticaret Kanunu", "ttk"),
    Code("743", "Türk Kanunu Medenisi", "mk tkm", 3, "2002-01-01"),
    Code("4721", "Türk Medeni Kanunu", "tmk mk"),
    Code("1475", "İş Kanunu", "isk", 5, "2003-06-10"),
    Code("4857", "İş Kanunu", "isk"),
    Code("818", "Borçlar Kanunu", "bk", 3, "2012-07-01"),
    Code("6098", "Türk Borçlar Kanunu", "tbk"),
    Code("1412", "Ceza Muhakemeleri Usulü Kanunu", "cmuk cyuy", 3, "2005-06-01"),
    Code("5271", "Ceza Muhakemesi Kanunu", "cmk cyy"),
    Code("1086", "Hukuk Usulü Muhakemeleri Kanunu", "humk", 3, "2011-10-01"),
    Code("6100", "Hukuk Muhakemeleri Kanunu", "hmk"),
    Code("2004", "İcra ve İflas Kanunu", "iik", 3),
    Code("2577", "İdari Yargılama Usulü Kanunu", "iyuk"),
    Code("2918", "Karayolları Trafik Kanunu", "ktk"),
    Code("213", "Vergi Usul Kanunu", "vuk", 4),
    Code("657", "Devlet Memurları Kanunu", "dmk"),
    Code("5846", "Fikir ve Sanat Eserleri Kanunu", "fsek", 3),
    Code("6769", "Sınai Mülkiyet Kanunu", "smk"),
    Code("6698", "Kişisel Verilerin Korunması Kanunu", "kvkk"),
    Code("5275", "Ceza ve Güvenlik Tedbirlerinin İnfazı Hakkında Kanun", "cgtihk cgtik"),
    Code("2709", "Türkiye Cumhuriyeti Anayasası", "anayasa"),
)
