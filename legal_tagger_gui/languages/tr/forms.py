"""The written forms of Turkish dates, courts and citations."""

from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.grammar import APOSTROPHE, DASH, any_of, grammar

MONTHS = (
    "Ocak", "Şubat", "Mart", "Nisan", "Mayıs", "Haziran",
    "Temmuz", "Ağustos", "Eylül", "Ekim", "Kasım", "Aralık",
)  # fmt: skip
_MONTH = f"(?i:{'|'.join(MONTHS)})"
UPPER = "[A-ZÇĞİÖŞÜÂÎÛ]"
_TITLED = rf"{UPPER}\w{{1,30}}+"  # Ceza
_SUFFIX = rf"(?: {APOSTROPHE} [a-zçğıöşü]{{1,9}}+)?"  # 'nın

DATE = rf"\d\d? (?:[./] \d\d? [./]|{_MONTH}) \d{{4}}(?!\d)"  # 24.11.2015, 7 Mart 2018
_DATED = rf"{DATE} (?:tarih|gün)\w*+ (?:ve|,)? "  # 08.10.2015 tarih ve

NUMBER = rf"(?:19|20)\d\d / (?:İHK{DASH})?\d{{1,7}}+(?:{DASH}\d{{1,7}}+){{0,2}}"  # 2013/2-56
ESAS = r"(?:(?i:esas)\w*+|\( E \.? \)|E\b \.?)"
KARAR = r"(?:(?i:karar)\w*+|\( K \.? \)|K\b \.?)"
NO = r"(?:(?i:no|numarası|sayısı)\b)? [.:-]? "
_JOIN = rf"(?:[,;/]|{DASH}|ve|ile)? "
_NUMBERS = (
    rf"(?:{NUMBER} {ESAS}(?: {_JOIN}{NUMBER}(?: {KARAR})?)?"  # 2019/40 Esas, 2020/40 Karar
    rf"|{ESAS} {NO}{NUMBER}(?: {_JOIN}{KARAR} {NO}{NUMBER})?"  # E.2011/35, K.2012/23
    rf"|{KARAR} {NO}{NUMBER}|{NUMBER} (?:{KARAR}|D \. İş|değişik iş)"
    rf"|{NUMBER} {_JOIN}{NUMBER}"  # 2016/10178 - 2019/5171
    rf"|{NUMBER}(?= sayılı (?:\w++ )?(?i:karar|ilam|dosya)))"
)
_DECISION = rf"(?:{_DATED})?{_NUMBERS}(?: sayılı(?: (?:\w++\s++)??(?i:karar|ilam|dosya)\w*+)?)?"
APPLICATION = r"(?:B \. No|Başvuru Numarası) : \d{1,6} / \d{1,6}"  # B. No: 2014/8875

CODE = r"(?:[A-ZİÇ]{1,4}K\b|(?:[A-Zİ]\.){2,4}K\b\.?|AİHS\b)"  # TCK, H.M.K.
_STATUTE_WORD = "(?:Kanun|Yasa|Anayasa|Yönetmeli|Kararname|Tüzü|İçtüzü|Sözleşme)"
_TITLE = rf"(?:{_TITLED} (?:(?:ve|ile|,) )?){{0,14}}?{_STATUTE_WORD}\w*+"  # Türk Ceza Kanunu
_NUMBERED = rf"(?:{_DATED})?\d{{2,4}} [sS]ayılı (?:{CODE}|{_TITLE}|kanun\w*+|yasa\w*+){_SUFFIX}"
_NAMED = rf"(?:{CODE}|(?:{_TITLED} ){{0,5}}?{_STATUTE_WORD}\w*+){_SUFFIX}"
_ARTICLE = (  # 53/1-a, 67 ve 68. maddeleri
    rf"(?:[Gg]eçici |[Ee]k )?\d(?:[\d\s.,/()'’]|{DASH}|ve\b|son\b|\w\b|\w?nc\w\b){{0,50}}+madde\w*+"
)
_PART = r"(?: (?:\(? \w{1,3} [.)]|\w{1,9}nc\w|son) (?:numaralı )?(?:fıkra|ben[dt]|cümle)\w*+){0,3}"
_COURT_WORD = any_of("Mahkemesi, Hukuk Dairesi, Ceza Dairesi, Genel Kurulu, Başsavcılığı")

FORMS = {
    Label.DAT: grammar(rf"\b{DATE}"),
    Label.COU: grammar(
        rf"\b(?=[\dA-ZÇİÖŞÜ])(?:(?:{_TITLED} |\d\d? \. ){{1,6}}?{_COURT_WORD}|Yargıtay|Danıştay)"
        rf"\w*+{_SUFFIX}"
    ),
    Label.LEG: grammar(
        rf"\b(?=[\dA-ZÇİÖŞÜ])(?:{_NUMBERED}(?: {_ARTICLE}{_PART})?|{_NAMED} {_ARTICLE}{_PART})"
    ),
    Label.REF: grammar(rf"\b(?=[\dEKB])(?:{_DECISION}|{APPLICATION}(?: , {DATE})?)"),
    Label.ACT: grammar(
        rf"\b(?=\d)(?:{_DATED})?\d[\d/.-]{{0,20}}+ sayılı (?:\w++\s++){{0,3}}?"
        r"(?i:genelge|yazı|işlem|tebliğ|olur)\w*+"
    ),
    Label.OFF: grammar(
        rf"\b(?=\d)(?:(?:{_DATED})?\d{{3,5}} (?:\(? [Mm]ükerrer \)? )?sayılı|{_DATED})"
        rf" Resm[iî] Gazete\w*+{_SUFFIX}"
    ),
}
