"""Read a citation of legislation, of an administrative act or of a gazette in English."""

import re
from dataclasses import replace

from legal_tagger_gui.languages.citation import PREVIOUS, Citation, Mention
from legal_tagger_gui.languages.en.forms import MONTHS, PROVISION_NUMBER, US_CODE
from legal_tagger_gui.languages.european import CONVENTION, STRASBOURG, eur_lex_url, union_act
from legal_tagger_gui.languages.grammar import DASH, grammar, slug
from legal_tagger_gui.languages.wording import first_date, joined, spaced, squeezed

_WORD = (  # but not that of "Regulation (EU) 2016/679"
    r"(?:\b(?i:(?:sub-?)?(?:sections?|paragraphs?)|articles?|rules?|regulations?(?! \(E[UEC])"
    r"|clauses?|schedules?|chapter|part|arts?|paras?|regs?|sch|secs?|ss?|u/s|cl)\b\.?|§§?)"
)
_NUMBER = (
    rf"(?:{PROVISION_NUMBER}[\w.]{{0,6}}+(?:/[A-Z]\b)?|[IVX]{{1,5}}\b|\(\w{{1,4}}\))"
    r"(?!/| Stat)(?: \([\w .-]{1,16}\)| [a-z]\)){0,5}"
)
_PROVISIONS = grammar(  # section 3(1); Articles 8 and 13; Art. I, §8, cl. 8
    rf"{_WORD} {_NUMBER}(?: (?:,|and|or|to|of|{DASH}){{0,2}} {_WORD}? {_NUMBER}){{0,12}}"
)
_ASIDE = re.compile(r" ?\((?:art\.|sub|P\d|[a-z]+ [a-z]+ )[^()]*(?:\([^()]*\))?\)")  # (art. 6-1)
_FIRST_PROVISION = re.compile(r"(\D).*?(\d[\dA-Z.]*\b|[IVX]+\b)")
_LINKING_WORDS = re.compile(r"(?i)^(?:\W|(?:of|to|in|under|the)\b)+|(?:[\s,;:(]|\b(?:of|the))+$")
_US_CODE = grammar(US_CODE + r"(?: A\.)?")
_AMENDMENT = re.compile(r"\w+(?:th|st|nd|rd)(?: and \w+)? Amendments?$|^U\. ?S\. ?Const.*")
_NUMBERED_LAW = grammar(r"(?i)\b(law|act|decree|ordinance) no\.? (\d[\d/-]*+)|\b(law) (\d++/\d++)")
_PUBLIC_LAW = grammar(
    rf"Pub(?:lic|\.) L(?:aw|\.) (?:No\. )?(\d++){DASH}(\d++)|(\d++) Stat\. (\d++)"
)
_UNION_ACT = grammar(r"(?i)(directive|regulation|decision)\D{1,14}(\d{1,4})/(\d{1,4})")
_LETTERS = {"directive": "L", "regulation": "R", "decision": "D"}
_HUMAN_RIGHTS = re.compile(r"echr|(?:european)?convention(?:on|fortheprotectionof|of)humanrights.*")
_CONVENTION = Citation(
    CONVENTION, {"title": "European Convention on Human Rights"}, names=("convention",)
)
_CONVENTION_ARTICLE = re.compile(r"(?i)art\w*\.? [1-5]?\d\b")
_YEAR = re.compile(r"(?:,| of)? \(?((?:1[6-9]|20)\d\d)\)?$")
_SAME = re.compile(
    r"(?:that|this|same|said|aforesaid)(?:act|code|law|statute|convention)|thereof|id|ibid"
)
_TOO_GENERAL = re.compile(r"(?:\d{4})?(?:act|code|law|rules|regulations|statute|convention)")
_DEFINED = grammar(
    r" \( (?:hereinafter|hereafter)?(?: referred to as)?[ ,]?[“\"‘]?(?:the\s)?"
    r" [“\"‘]?([^()“”\"‘’]{2,40})[”\"’]? \)"
)
_ACT_NUMBER = grammar(r"(?i)(?:\bno\.?|order) (\d[\w/.-]{0,24})")
_FEDERAL_REGISTER = grammar(r"(\d{1,3}) (?:Fed\. Reg\.|FR) (\d[\d,]{0,6}\d)")
_ISSUE = grammar(r"\d[\d/]*+")


def parse_statute(mention: Mention) -> Citation:
    text = _ASIDE.sub("", spaced(mention.text))
    if code := _US_CODE.search(text):
        rest = text[code.end() :].strip(" ,")
        pinpoint = (
            rest and "§ " + rest.lstrip("§ ") if rest[:1].isdigit() or "§" in rest[:1] else rest
        )
        citation = _federal_code(code["title"], squeezed(code["code"]), pinpoint)
    else:
        provisions = _PROVISIONS.search(text)
        pinpoint = provisions[0].rstrip(".") if provisions else ""
        name = _LINKING_WORDS.sub("", text.replace(pinpoint, "", 1))
        citation = _named(name, mention) if name else Citation()
    # A bare "section 5" is of the one statute whose section 5 the document cites.
    first = _FIRST_PROVISION.match(pinpoint)
    provision = (f"{first[1].lower().replace('§', 's')}.{first[2]}",) if first else ()
    fields = {**citation.fields, "pinpoint": pinpoint}
    if not citation.key and not citation.recalls:
        if mention.after.lstrip().startswith("of "):  # of something that the tagger left out
            return Citation(fields=fields)
        if mention.own.forum == STRASBOURG and _CONVENTION_ARTICLE.match(pinpoint):
            return Citation(
                CONVENTION, {**_CONVENTION.fields, **fields}, recalls=provision, presumed=True
            )
        return Citation(fields=fields, recalls=provision)
    defined = _DEFINED.match(mention.after)
    names = (*citation.names, *provision, *([squeezed(defined[1])] if defined else []))
    return replace(citation, fields=fields, names=names)


def parse_act(mention: Mention) -> Citation:
    """Executive Order 13769; Order no. 13 of the Ministry of Justice of 25 January 2006."""
    text = spaced(mention.text)
    number, date = _ACT_NUMBER.search(text), first_date(text, MONTHS)
    if not number:
        return Citation(f"act:{slug(text)}", {"title": text, "date": date}) if date else Citation()
    serial = number[1].rstrip(".")
    if text.lower().startswith("exec"):
        url = f"https://www.federalregister.gov/executive-order/{serial}"
        fields = {"title": f"Executive Order {serial}", "number": serial, "url": url}
        return Citation(f"us:executive-order-{serial}", fields)
    name = f"act:{slug(text).partition('-')[0]}:{serial}"
    fields = {"title": text, "number": serial, "date": date}
    return Citation(joined(name, date[:4], by=":"), fields, (), (name,), () if date else (name,))


def parse_gazette(mention: Mention) -> Citation:
    text = spaced(mention.text)
    if register := _FEDERAL_REGISTER.search(text):
        volume, page = register[1], register[2].replace(",", "")
        url = f"https://www.federalregister.gov/citation/{volume}-FR-{page}"
        return Citation(
            f"us:{volume}-fedreg-{page}", {"title": f"{volume} Fed. Reg. {page}", "url": url}
        )
    if issue := _ISSUE.findall(text):
        fields = {"title": text, "date": first_date(text, MONTHS)}
        series = "oj" if text.startswith(("OJ", "O.J")) else "gazette"
        return Citation(f"{series}:{'-'.join(issue)}", fields)
    return Citation()


def _federal_code(title: str, code: str, pinpoint: str) -> Citation:
    url = ""
    if section := re.search(r"\d[\w.-]*\w|\d", pinpoint):
        url = f"https://www.ecfr.gov/current/title-{title}/section-{section[0]}"
        if code == "usc":
            url = f"https://www.govinfo.gov/link/uscode/{title}/{section[0]}"
    name = f"{title} {'.'.join(code.upper())}."
    return Citation(f"us:{title}-{code}", {"title": name, "url": url})


def _named(name: str, mention: Mention) -> Citation:
    spelling = squeezed(name)
    if _HUMAN_RIGHTS.fullmatch(spelling) or (
        spelling == "convention" and mention.own.forum == STRASBOURG
    ):
        return _CONVENTION
    if _SAME.fullmatch(spelling):
        return Citation(recalls=(PREVIOUS,))
    if _TOO_GENERAL.fullmatch(spelling):
        return Citation(recalls=(spelling,))
    if _AMENDMENT.search(name):
        title = "U.S. Constitution" if name.startswith("U.") else name
        return Citation(f"us:{slug(title)}", {"title": title})
    if (union := _UNION_ACT.search(name)) and (
        act := union_act(_LETTERS[union[1].lower()], union[2], union[3])
    ):
        return Citation(act[0], {"title": name[: union.end()], "url": eur_lex_url(act[0], "EN")})
    if federal := _PUBLIC_LAW.search(name):
        title = (
            f"Pub. L. {federal[1]}-{federal[2]}"
            if federal[1]
            else f"{federal[3]} Stat. {federal[4]}"
        )
        return Citation(f"us:{slug(title)}", {"title": title})
    if numbered := _NUMBERED_LAW.search(name):
        kind, number = filter(None, numbered.groups())
        return Citation(
            f"statute:{kind.lower()}-{number}", {"title": f"{kind.title()} no. {number}"}
        )
    return _by_title(name) if re.search(r"[^\W\d]{2}", name) else Citation()


def _by_title(name: str) -> Citation:
    """Human Rights Act 1998 also answers to "Human Rights Act", "HRA" and "the 1998 Act"."""
    dated = _YEAR.search(name)
    title, year = (name[: dated.start()], dated[1]) if dated else (name, "")
    words = title.split()
    initials = "".join(word[0] for word in words if word[0].isupper()).lower()
    names = [squeezed(title), initials, initials + year, year + squeezed("".join(words[-1:]))]
    fields = {"title": joined(title, year, by=" ")}
    spelling = squeezed(title) + year
    offered = tuple(short for short in names if len(short) > 2) if len(words) > 1 else ()
    if not year:
        offered = offered[:2]
    return Citation(f"statute:{spelling}", fields, (), offered, (spelling,))
