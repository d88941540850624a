"""A judgment has parties, counsel and judges, and no turns even where it quotes some."""

import gzip
import json
from itertools import islice

import pytest

ENGLISH = """Neutral Citation Number: [2024] EWCA Civ 9917
Before :
LADY JUSTICE VANTREASE
and
MR JUSTICE ABARA
Between :
MARSH HARBOUR LIMITED
Appellant
- and -
(1) TOBIAS WRENFIELD
(2) QUILL PLC
Respondents
Ana Lindqvist KC and John Okafor (instructed by Farrow LLP) for the Appellant
Lady Justice Vantrease: The transcript reads:
MR OKAFOR: Did you sign?
THE WITNESS: No.
MR OKAFOR: Never?
Mr Justice Abara: I agree.
"""
AMERICAN = """UNITED STATES COURT OF APPEALS
No. 24-9917
TOBIAS WRENFIELD; NADIA SZALAI,
Plaintiffs-Appellants, v.
MARSH HARBOR FOODS, INC.,
Defendant-Appellee.
Before VANTREASE, Chief Judge, and ABARA and QUILL, Circuit Judges.
John Okafor (argued), Farrow & Farrow, Boston, for the defendant-appellee.
"""
EUROPEAN = """CASE OF SZALAI v. RURITANIA
JUDGMENT
The Court, sitting as a Chamber composed of:
\tImogen Vantrease, President,
\tLucan Abara, judges,
and Ana Lindqvist, Section Registrar,
2. The applicant was represented by Mr J. Okafor, a lawyer.
"""
TURKISH = (
    "KARAR Başkan : Nermin ULUSAY Üyeler : Okan Can TEZCANLI Filiz ORALCAN "
    "Başvurucu : Derya KOCABEYLİ Vekili : Av. Selin ARIKANLI I. BAŞVURUNUN ÖZETİ\n"
    "Tanık: Gördüm.\nSanık: Hayır.\nTanık: Evet."
)
ITALIAN = """ORDINANZA
sul ricorso n. 9917/2024 R.G. proposto da:
VALDORSA SRL, domiciliata presso lo studio dell'avvocato Nadia Belforte, difesa dall'avvocato
MARTA LANZARINI;
-ricorrente-
contro
ETTORE VALSECCHI;
-intimato-
Udita la relazione svolta dal Consigliere GUIDO SERRAVALLE.
GIUDICE: Ha firmato?
TESTE: No.
GIUDICE: Mai?
Il Presidente
Ilaria Montefusco
"""
CHINESE = """民事判决书
原告林望舒，男，汉族。
委托代理人方叙白，某律师事务所律师。
被告韩松岳，男，汉族。
原告林望舒诉被告韩松岳借款合同纠纷一案，笔录记载：
审：是否属实？
被：属实。
审　判　员　　沈若川
二〇二四年五月十四日
书　记　员　　程知夏
"""
CHINESE_PEOPLE = [
    "林望舒 party",
    "方叙白 counsel 林望舒",
    "韩松岳 party",
    "沈若川 judge",
    "程知夏 clerk",
]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        (
            "en",
            ENGLISH,
            [
                "VANTREASE judge",
                "ABARA judge",
                "MARSH HARBOUR LIMITED party",
                "TOBIAS WRENFIELD party",
                "QUILL PLC party",
                "Ana Lindqvist counsel MARSH HARBOUR LIMITED",
                "John Okafor counsel MARSH HARBOUR LIMITED",
            ],
        ),
        (
            "en",
            AMERICAN,
            [
                "VANTREASE judge",
                "ABARA judge",
                "QUILL judge",
                "TOBIAS WRENFIELD party",
                "NADIA SZALAI party",
                "MARSH HARBOR FOODS, INC. party",
                "John Okafor counsel MARSH HARBOR FOODS, INC.",
            ],
        ),
        (
            "en",
            EUROPEAN,
            [
                "Imogen Vantrease judge",
                "Lucan Abara judge",
                "Ana Lindqvist clerk",
                "SZALAI party",
                "RURITANIA party",
                "Mr J. Okafor counsel SZALAI",
            ],
        ),
        (
            "tr",
            TURKISH,
            [
                "Nermin ULUSAY judge",
                "Okan Can TEZCANLI judge",
                "Filiz ORALCAN judge",
                "Derya KOCABEYLİ party",
                "Selin ARIKANLI counsel Derya KOCABEYLİ",
            ],
        ),
        (
            "it",
            ITALIAN,
            [
                "GUIDO SERRAVALLE judge",
                "Ilaria Montefusco judge",
                "VALDORSA SRL party",
                "MARTA LANZARINI counsel VALDORSA SRL",
                "ETTORE VALSECCHI party",
            ],
        ),
        ("it", "DELIBERA DI GIUNTA\nIl Presidente\nIlaria Montefusco", []),
        ("zh", CHINESE, CHINESE_PEOPLE),
        ("zh", CHINESE.replace("\n", " "), CHINESE_PEOPLE),
    ],
    ids=["england", "america", "europe", "tr", "it", "it-act", "zh", "zh-on-one-line"],
)
def test_a_judgment_has_people_and_no_turns(find, language, text, expected):
    speakers, turns = find(text, language)
    assert [" ".join([one.name, one.capacity, *one.represents]) for one in speakers] == expected
    assert turns == ()


@pytest.mark.parametrize(
    "text",
    [
        "The court heard the evidence at length. " * 80 + "\nQ. Why?\nA. So.\nQ. And?\nA. No.\n",
        "LORD ABARA: Allowed.\nLADY QUILL: I agree.\nLORD ABARA: Costs follow.",
        "A. Background\nThe facts.\nB. Law\nDate: 4 May\nCase No: 12",
    ],
)
def test_an_untitled_text_has_no_turns_either(find, text):
    assert find(text, "en")[1] == ()


@pytest.mark.parametrize("language", ["en", "it", "tr", "zh"])
def test_no_real_decision_or_act_has_turns(find, shared, language):
    corpora = [
        path
        for path in (shared / "data" / language).glob("*/raw.jsonl.gz")
        if not path.parent.name.endswith(("arguments", "hearings", "transcripts"))
    ]
    assert corpora
    for path in corpora:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            records = map(json.loads, islice(lines, 100))
            assert [one["id"] for one in records if find(one["text"], language)[1]] == []
