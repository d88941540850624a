import pytest

from tests.citing import citations, identity, keys, leads_to, stated

STRASBOURG = """FIRST SECTION
CASE OF QUILL AND OTHERS v. MALTA
(Applications nos. 12345/06 and 777/07)
JUDGMENT
STRASBOURG
3 July 2012
"""
ADMISSIBILITY = """FIRST SECTION
DECISION
Application no. 12345/06
Jane QUILL against Malta
The European Court of Human Rights (First Section), sitting on 2 May 2009 as a Chamber
"""
SUPREME_COURT = """SUPREME COURT OF THE UNITED STATES
JANE QUILL v. HARBOR CO.
No. 15–8850. Decided October 31, 2016
"""
HIGH_COURT = """Neutral Citation Number: [2023] EWHC 1585 (Ch)
On appeal from: «REF|[2022] EWCC 9»
IN THE HIGH COURT OF JUSTICE
Date: 09/06/2023
Between:
Quill Limited
Claimant
- and -
Harbor Plc
Defendant
Approved Judgment
"""


@pytest.mark.parametrize(
    ("label", "written", "key"),
    [
        ("REF", "Doe v. Roe, 529 U. S. 362, 370 (2000)", "us:529-us-362"),
        ("REF", "529 US\n362", "us:529-us-362"),
        ("REF", "169 F.Supp.3d 143 (DC 2016)", "us:169-fsupp3d-143"),
        ("REF", "Doe v Roe [1932] A.C. 562", "report:1932-ac-562"),
        ("REF", "[2022] UKUT 00001 (IAC)", "report:2022-ukut-1"),
        ("REF", "Doe v Queensland (1992) 175 CLR 1", "report:1992-175-clr-1"),
        ("REF", "A.I.R. 1973 S.C. 1461", "report:1973-airsc-1461"),
        ("REF", "(2014) 5 SCC 1", "report:2014-5-scc-1"),
        ("REF", "2014 (5) SCC 1", "report:2014-5-scc-1"),
        ("REF", "Doe v. Malta [GC], no. 22588/08, § 4", "echr:22588/08"),
        ("REF", "Case C‑412/97", "CELEX:61997CJ0412"),
        ("REF", "judgment no. 128/89", ""),
        ("LEG", "42 U. S. C. §1983", "us:42-usc"),
        ("LEG", "section 3 of the Human Rights Act 1998", "statute:humanrightsact1998"),
        ("LEG", "Human Rights Act, 1998, s. 3", "statute:humanrightsact1998"),
        ("LEG", "Article 8 of the European Convention on Human Rights", "echr:convention"),
        ("LEG", "Article 6 of Regulation (EU) 2016/679", "CELEX:32016R0679"),
        ("LEG", "section 1 of Law no. 3713 on archives", "statute:law-3713"),
        ("LEG", "section 5", ""),
        ("ACT", "Exec. Order No. 13769", "us:executive-order-13769"),
        ("OFF", "82 Fed. Reg. 8977", "us:82-fedreg-8977"),
        ("REF", "82 Fed. Reg. 8977", "us:82-fedreg-8977"),
    ],
)
def test_keys(label, written, key):
    assert keys(f"«{label}|{written}»", "en") == [key]


@pytest.mark.parametrize(
    ("marked", "fields"),
    [
        (
            "«REF|Doe v. Roe, 529 U. S. 362, 370–371 (2000)»",
            {"title": "Doe v. Roe, 529 U.S. 362 (2000)", "pinpoint": "at 370-371", "paragraph": ""},
        ),
        (
            "«REF|Doe v. Malta, no. 3878/07, §§ 16‑22, 10 October 2017»",
            {"date": "2017-10-10", "pinpoint": "paras. 16-22", "paragraph": "16"},
        ),
        (
            "«REF|Doe v Roe [2023] EWHC 1585 (Ch) at [14]»",
            {
                "title": "Doe v Roe [2023] EWHC 1585 (Ch)",
                "paragraph": "14",
                "url": "https://caselaw.nationalarchives.gov.uk/ewhc/ch/2023/1585",
            },
        ),
        ("«LEG|42 U.S.C. §1983(a)»", {"title": "42 U.S.C.", "pinpoint": "§ 1983(a)"}),
    ],
)
def test_fields(marked, fields):
    assert stated(citations(marked, "en")[0], fields) == fields


@pytest.mark.parametrize(
    ("full", "short", "is_resolved"),
    [
        ("«REF|Doe v. Roe, 529 U.S. 362»", "«REF|529 U. S., at 370»", True),
        ("«REF|Doe v. Roe, 529 U.S. 362»", "«REF|Doe, supra, at 370»", True),
        ("«REF|Doe v. Roe, 529 U.S. 362»", "«REF|Id., at 370»", True),
        ("«REF|Doe v. Roe, 529 U.S. 362, 120 S. Ct. 1495»", "«REF|120 S.Ct. 1495»", True),
        ("«REF|Doe v Roe [2021] UKSC 12, [2021] 1 WLR 5»", "«REF|[2021] 1 W.L.R. 5»", True),
        ("«REF|Doe and Others v. Malta, no. 3878/07»", "«REF|Doe, cited above, § 5»", True),
        ("«REF|Doe v. Malta, no. 3878/07»", "«REF|Doe v. Malta»", True),
        ("«REF|Doe v. Malta (no. 2), no. 3878/07»", "«REF|Doe, cited above»", True),
        ("«REF|Doe v. Malta, no. 38/07»; «REF|Doe v. Malta (no. 2), no. 9/09»", "«REF|Doe»", True),
        ("«REF|Doe v. Roe, 529 U.S. 362»; «REF|the Poe matter»", "«REF|Id.»", False),
        (
            "«REF|Doe v. Roe, 529 U.S. 362»; «REF|Poe v. Moe, 529 U.S. 9»",
            "«REF|529 U.S., at 7»",
            False,
        ),
        ("«REF|Doe v. Roe, 529 U.S. 362»; «REF|Doe v. Moe, 4 F.3d 9»", "«REF|Doe, supra»", False),
        ("«LEG|Harbours Act 1998»", "«LEG|section 2 of the 1998 Act»", True),
        ("«LEG|Harbours Act 1998» (“the Act”)", "«LEG|s. 2 of the Act»", True),
        ("«LEG|Harbours Act 1998»", "«LEG|section 2 of that Act»", True),
        ("«LEG|28 U.S.C. §1391(a)»", "«LEG|§1391(c)»", True),
        ("«LEG|28 U.S.C. §1391(a)»", "«LEG|§1400»", False),
    ],
)
def test_short_forms(full, short, is_resolved):
    first, *_, last = citations(f"{full}. Later on, {short}.", "en")
    assert last.key == (first.key if is_resolved else "")


@pytest.mark.parametrize(
    ("rest", "pinpoint"),
    [
        ("» at [3], Roe LJ said", "para. 3"), ("»\n  at [3]–[5].", "paras. 3-5"),
        ("» [3].", "para. 3"), ("» (Comm) at [3]", "para. 3"), (" at» [3]", "para. 3"),
        ("», § 45, and", "para. 45"), ("», cited above, §§ 45-46", "paras. 45-46"),
        ("» para 7", "para. 7"), (", para.» 7", "para. 7"),
        ("» at paragraph 7 of the judgment", "para. 7"),
        ("», at 12.", "at 12"), ("» at pp. 12–14 per Roe LJ", "at 12-14"),
        (" at [2]» at [3]", "para. 2"),
        ("»\n[4] The judge", ""), ("». At [3]", ""), ("», [2020] 1 WLR 5", ""),
        ("», paragraph 17 of Schedule 2", ""), ("» at [31] above", ""),
        ("», § 1983 gives no remedy", ""), ("» at 10.30", ""), ("» at 12 per cent", ""),
        ("» at 12 March 2020", ""), ("» and Poe v Moe at [3]", ""),
    ],
)  # fmt: skip
def test_a_pinpoint_may_follow_the_span(rest, pinpoint):
    fields = citations(f"«REF|Doe v Roe [2019] EWCA Civ 9417{rest}", "en")[0].fields
    assert fields.get("pinpoint", "") == pinpoint
    assert ("paragraph" in fields) == pinpoint.startswith("para")


def test_a_short_form_keeps_its_own_pinpoint():
    _, short = citations("«REF|Doe v. Malta, no. 3878/07, § 9»; «REF|Doe, cited above»", "en")
    assert "paragraph" not in short.fields


@pytest.mark.parametrize(
    ("text", "number", "date", "title"),
    [
        (STRASBOURG, "nos. 12345/06, 777/07", "2012-07-03", "QUILL AND OTHERS v. MALTA"),
        (SUPREME_COURT, "No. 15-8850", "2016-10-31", "JANE QUILL v. HARBOR CO."),
        (HIGH_COURT, "[2023] EWHC 1585 (Ch)", "2023-06-09", "Quill Limited v. Harbor Plc"),
    ],
)
def test_identity(text, number, date, title):
    found = identity(text, "en")
    assert (found.number, found.date, found.title) == (number, date, title)


def test_the_judgment_under_appeal_is_an_earlier_stage():
    assert identity(HIGH_COURT, "en").earlier == ("report:2022-ewcc-9",)


@pytest.mark.parametrize(
    ("citing", "cited", "expected"),
    [
        ("Quill v. Malta, no. 777/07", STRASBOURG, True),
        ("Quill and Others v. Malta, 3 July 2012, § 4", STRASBOURG, True),
        ("Quill v. Malta (dec.), no. 12345/06, 2 May 2009", STRASBOURG, False),
        ("Quill v. Malta (dec.), no. 12345/06", STRASBOURG, False),
        ("Quill v. Malta (dec.), no. 12345/06", ADMISSIBILITY, True),
        ("Quill v. Malta [GC], no. 12345/06", STRASBOURG, False),
        ("Quill v. Malta [GC], no. 12345/06", "GRAND CHAMBER\n" + STRASBOURG, True),
        ("Quill v. Malta, no. 54321/06, 3 July 2012", STRASBOURG, False),
        ("Quill v. Harbor Co., 580 U. S. ___ (2016)", SUPREME_COURT, True),
        ("Quill v. Harbor Co., 800 F.3d 1 (9th Cir. 2016)", SUPREME_COURT, False),
        ("No. 15-8850 (CA11)", SUPREME_COURT, False),
        ("[2023] EWHC 1585", HIGH_COURT, True),
        ("[2022] EWCC 9", HIGH_COURT, False),
        ("[2023] EWHC 1585", "SKELETON ARGUMENT\n" + HIGH_COURT, False),
        ("[2023] EWHC 1585", "A judgment worth reading is [2023] EWHC 1585.", False),
        ("Quill v. Harbor Co., 580 U.S. 1 (2016)", SUPREME_COURT + "BRIEF FOR PETITIONER", False),
    ],
)
def test_links(citing, cited, expected):
    assert leads_to(f"«REF|{citing}»", cited, "en") is expected
