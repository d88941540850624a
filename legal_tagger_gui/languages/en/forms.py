"""The written forms of English dates, courts and citations."""

from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.grammar import DASH, any_of, grammar

MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
_MONTH = rf"(?:{'|'.join(MONTHS)}|(?:{'|'.join(name[:3] for name in MONTHS)}|Sept)\.)"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = rf"(?:{_DAY} {_MONTH}|{_MONTH}(?: {_DAY}\b)?) ,? \d{{4}}\b|\d\d?[./-]\d\d?[./-]\d{{4}}\b"

# [2021] UKSC 12, [2023] EWHC 1585 (Ch), [1932] AC 562, (1992) 175 CLR 1, AIR 1973 SC 1461
REPORT_BY_YEAR = (
    r"(?:[\[(]|\bAIR )(?:(?:18|19|20)\d\d)[\])]? (?:\d{1,3}\s)? "
    r"(?:(?:[A-Z][A-Za-z]{0,7}+\.? ){1,4})(?:\d{1,5})\b"
)
# 529 U. S. 362, 419 F.3d 794, 137 S. Ct. 1178
REPORT_BY_VOLUME = (
    r"\b(?:\d{1,4})\s++(?!U \.? S \.? C|C \.? F \.? R|Stat\b|Fed \. Reg)"
    r"(?:(?:[A-Z][A-Za-z']{0,6}+\. ){1,4}(?:\d(?:d|th)\s++)?"
    r"|(?:US|WL|NY[23]d|AD[23]d)\s++)"
    r"(?:\d{1,8})\b"
)
APPLICATION = r"\b(?:\d{3,5}/\d\d)\b(?!/)"  # 22588/08
_PINPOINT = rf"(?: , (?:at )?\d{{1,5}}(?:{DASH}\d{{1,5}})?\b(?! [A-Z]))?"
_COURT_AND_YEAR = r"(?: \([^()]{0,30}\d{4}\))?"
_REPORT = f"{REPORT_BY_YEAR}|{REPORT_BY_VOLUME}{_PINPOINT}{_COURT_AND_YEAR}|{APPLICATION}"

PROVISION_WORD = (
    r"(?:(?i:sections?|articles?|rules?|regulations?|clauses?|schedule)\b|[Aa]rts?\.|ss?\b\.?|§§?)"
)
PROVISION_NUMBER = (  # 3(1)(a), 6 § 1
    rf"\d{{1,5}}+(?:\.\d{{1,4}}+)?(?:{DASH}?[A-Za-z]{{1,2}}\b)?"
    r"(?: \(\w{1,4}\)| (?:§§?|para\.) \d{1,3}){0,5}"
)
_PROVISIONS = rf"{PROVISION_WORD} {PROVISION_NUMBER}(?: (?:,|and|or|to) {PROVISION_NUMBER}){{0,9}}"
_STATUTE_WORD = any_of("Act, Code, Convention, Constitution, Rules, Regulations, Ordinance")
_STATUTE = (  # Human Rights Act 1998
    rf"(?:\(?[A-Z][\w’'-]{{1,25}}+\)? (?:(?:of|and|on|for)\s++)?){{0,8}}{_STATUTE_WORD}\b"
    r"(?: (?:,|of)? \d{4}\b)?"
)
US_CODE = r"\b(?P<title>\d{1,2}) (?P<code>U \.? S \.? C|C \.? F \.? R)\b\.?"

_TITLED = r"[A-ZÀ-ÞĀ-Ž][\w’'-]{0,25}+"  # Stevenson, ŞAHIN
_PARTY_WORD = rf"(?!(?:See|In|Cf|But|The|CASE|OF)\b){_TITLED}\.?(?:, (?:Inc|LLC|Ltd)\b\.?)?"
_PARTY = (
    rf"{_PARTY_WORD}(?: (?:(?:of|and|the|for|de|van|ex rel\.|&)\s++){{0,2}}{_PARTY_WORD}){{0,7}}"
)
_CASE_NAME = rf"{_PARTY} \b[vV][sS]?\b\.? (?:the\s++)?{_PARTY}|In re {_PARTY}"  # Roe v. Wade
_VERSUS_IS_NEAR = r"(?=[A-ZÀ-Ž][^;:\dv]{0,90}+v|[A-Z][^;:\d]{0,90}\b(?:V[sS]|re)\b)"

# Each is tried at every character of a text, so it first asks whether a match can begin there.
FORMS = {
    Label.DAT: grammar(rf"(?=[\dJFMASOND])\b(?:{_DATE})"),
    Label.COU: grammar(  # High Court, Court of Appeal
        r"[A-Z](?:(?<!\w.)[a-z]{2,20}+ (?:[A-Z][a-z]{2,20}+ ){0,2}(?:Court|Tribunal)\b"
        r"|(?<=C)ourt of [A-Z]\w++)"
    ),
    Label.LEG: grammar(
        rf"(?=[\dA-Z§sarc])(?:\b|(?=§))(?:{US_CODE} (?:{_PROVISIONS}|{PROVISION_NUMBER})"
        rf"|(?=[sSaArRcC§]){_PROVISIONS}(?: of (?:the )?{_STATUTE})?"
        rf"|(?=[A-Z]\w++\s++[A-Z(oa]){_STATUTE})"
    ),
    Label.REF: grammar(
        rf"(?=[\[(\dA-ZÀ-Ž])(?:(?=[\[(A\d])(?:{_REPORT})"
        rf"|\b(?=(?P<name>{_CASE_NAME})){_VERSUS_IS_NEAR}(?P=name))"
    ),
    Label.ACT: grammar(r"Exec(?:utive|\.) Order (?:No\.)? \d{3,5}"),
    Label.OFF: grammar(  # 82 Fed. Reg. 8977, OJ 2016 L 119
        r"[\dO](?<!\w.)(?:(?<=\d)\d{0,2} Fed \. Reg \. \d{1,6}|(?<=O)J (?:\d{4} )?[LC] \d{1,3})"
    ),
}
