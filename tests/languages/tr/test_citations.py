import pytest

from tests.citing import citations, identity, keys, leads_to, stated

YARGITAY = """«COU|4. Hukuk Dairesi» «REF|2019/140 E. , 2020/85 K.»
"İçtihat Metni"
MAHKEMESİ : «COU|Ankara 3. Asliye Hukuk Mahkemesi»
TARİHİ : 09/07/2018
NUMARASI : «REF|2017/674 (E) ve 2018/473 (K)»
Hükmün onanmasına, 10.01.2020 tarihinde oy birliğiyle karar verildi.
"""
FIRST_INSTANCE = """T.C.
ANKARA
3. ASLİYE HUKUK MAHKEMESİ
ESAS NO : 2017/674 Esas
KARAR NO : 2018/473
GEREKÇELİ KARAR
KARAR TARİHİ : 09/07/2018
"""
APPLICATION = """ANAYASA MAHKEMESİ İKİNCİ BÖLÜM KARAR AYŞE DEMİR BAŞVURUSU
(Başvuru Numarası: 2020/35114) Karar Tarihi: 13/1/2026"""


@pytest.mark.parametrize(
    ("court", "number"),
    [
        ("Yargıtay 4. Hukuk Dairesinin", "10.01.2020 tarih ve 2019/140 Esas, 2020/85 Karar sayılı"),
        ("Yargıtay Dördüncü Hukuk Dairesi'nce", "E:2019/140, K:2020/85"),
        ("Y. 4. HD.", "2019/140E 2020/85K"),
        ("YARGITAY 4. HUKUK DAİRESİ", "ESAS NO : 2019/140\nKARAR NO : 2020/85"),
        ("4. Hukuk Dairesinin", "2019/140 - 2020/85 sayılı"),
        ("4. Hukuk Dairesinin", "10.01.2020 gün ve 2019/140-85 sayılı"),
        ("4. Hukuk Dairesinin", "K.2020/85, E.2019/140"),
    ],
)
def test_spellings_of_one_decision(court, number):
    assert keys(f"«COU|{court}» «REF|{number}»", "tr") == ["tr:yargitay-4-hukuk:E2019/140:K2020/85"]


@pytest.mark.parametrize(
    ("marked", "key"),
    [
        ("«COU|Ceza Genel Kurulunun» «REF|2008/9-7-56 sayılı»", "tr:yargitay-cgk:E2008/7:K2008/56"),
        ("«COU|YCGK», «REF|E.2008/9-7, K.2008/56»", "tr:yargitay-cgk:E2008/7:K2008/56"),
        ("«COU|D A N I Ş T A Y İKİNCİ DAİRE» «REF|E.2021/5»", "tr:danistay-2:E2021/5"),
        ("«COU|Danıştay» bunu kabul etti. Ayrıca «REF|E.2021/5»", "tr:E2021/5"),
        ("«REF|Ayşe Demir [GK], B. No: 2014/8875, 7/6/2018»", "tr:aym:B2014/8875"),
        ("«REF|Demir/Türkiye, B. No: 15028/09»", "echr:15028/09"),
        ("«REF|… günlü, E:…, K:… sayılı»", ""),
        ("«LEG|5237 sayılı TCK'nın 53. maddesi»", "tr:kanun:5237"),
        ("«LEG|5237 SAYILI TÜRK CEZA KANUNUNUN 53. MADDESİ»", "tr:kanun:5237"),
        ("«LEG|Türk Ceza Yasası'nın 53. maddesi»", "tr:kanun:5237"),
        ("«LEG|5271 sayılı TCK»", "tr:kanun:5271"),
        ("mülga «LEG|TCK'nın 53. maddesi»", "tr:kanun:765"),
        ("«LEG|H.M.K.'nun 428 inci maddesi»", "tr:kanun:6100"),
        ("«LEG|Harçlar Kanunu»", "tr:kanun:492"),
        ("«LEG|675 sayılı KHK'nın 12. maddesi»", "tr:khk:675"),
        ("«ACT|2019/14 sayılı Genelge»", "tr:act:genelge:2019/14"),
        ("«OFF|24.11.2015 tarih ve 29542 sayılı Resmi Gazete»", "tr:rg:29542"),
    ],
)
def test_keys(marked, key):
    assert keys(marked, "tr") == [key]


@pytest.mark.parametrize(
    ("marked", "fields"),
    [
        (
            "«COU|Yargıtay 4. Hukuk Dairesinin» «REF|10.01.2020 tarih ve 2019/140 E., 2020/85 K.»",
            {"title": "Yargıtay 4. Hukuk Dairesi, E. 2019/140, K. 2020/85, 10.01.2020"},
        ),
        ("«REF|Ayşe Demir, B. No: 2014/8875, 7/6/2018», § 45", {"paragraph": "45"}),
        ("«LEG|TCK'nın 53/1-a maddesi»", {"pinpoint": "m. 53/1-a"}),
        ("«LEG|Anayasa’nın 38 inci maddesinin birinci fıkrası»", {"pinpoint": "m. 38, f. 1"}),
    ],
)
def test_fields(marked, fields):
    assert stated(citations(marked, "tr")[0], fields) == fields


@pytest.mark.parametrize(
    ("marked", "key"),
    [
        ("«LEG|765 sayılı TCK» ve «LEG|TCK'nın 59. maddesi»", "tr:kanun:765"),
        ("«LEG|765 sayılı TCK», «LEG|5237 sayılı TCK» ve «LEG|TCK'nın 59. maddesi»", ""),
        ("«LEG|1086 sayılı Kanun» ve «LEG|aynı Kanunun 442. maddesi»", "tr:kanun:1086"),
        ("«REF|Ayşe Demir, B. No: 2014/88» ve «REF|Ayşe Demir, § 4»", "tr:aym:B2014/88"),
        ("«REF|Ayşe Demir, B. No: 2014/88» ve «REF|anılan kararda»", "tr:aym:B2014/88"),
        ("«COU|AYM», «REF|E.2011/1, K.2012/5»; «REF|E.2013/6, K.2014/9»", "tr:aym:E2013/6:K2014/9"),
        (YARGITAY + "Dairemizin «REF|E.2018/1, K.2018/2»", "tr:yargitay-4-hukuk:E2018/1:K2018/2"),
        (YARGITAY.replace("2020", "2003") + "«LEG|TCK 59. madde»", "tr:kanun:765"),
    ],
)
def test_what_the_context_supplies(marked, key):
    assert keys(marked, "tr")[-1] == key


@pytest.mark.parametrize(
    ("text", "court", "number", "date"),
    [
        (YARGITAY, "4. Hukuk Dairesi", "E. 2019/140, K. 2020/85", "2020-01-10"),
        (
            FIRST_INSTANCE,
            "ANKARA 3. ASLİYE HUKUK MAHKEMESİ",
            "E. 2017/674, K. 2018/473",
            "2018-07-09",
        ),
        (APPLICATION, "Anayasa Mahkemesi", "B. No: 2020/35114", "2026-01-13"),
        (YARGITAY.partition("\n")[2], "", "", ""),
    ],
)
def test_identity(text, court, number, date):
    found = identity(text, "tr")
    assert (found.court, found.number, found.date) == (court, number, date)


def test_the_decision_under_appeal_is_an_earlier_stage():
    assert identity(YARGITAY, "tr").earlier == identity(FIRST_INSTANCE, "tr").keys[:1]


@pytest.mark.parametrize(
    "text",
    [
        "ANKARA 3. ASLİYE HUKUK MAHKEMESİ'NE\nDOSYA NO : 2017/674 Esas\nKONU : Cevap dilekçesi",
        "T.C. ANKARA 3. ASLİYE HUKUK MAHKEMESİ\nDURUŞMA TUTANAĞI\nESAS NO : 2017/674",
        "Ankara 3. Asliye Hukuk Mahkemesi 2017/674 E., 2018/473 K. sayılı kararı hakkında not",
    ],
)
def test_a_pleading_record_or_note_has_a_number_and_no_keys(text):
    found = identity(text, "tr")
    assert found.number.startswith("E. 2017/674")
    assert (found.forum, found.keys) == ("ankara 3 asliye hukuk", ())


@pytest.mark.parametrize(
    ("citing", "cited", "expected"),
    [
        ("«COU|Yargıtay 4. HD» «REF|10.1.2020 gün ve 140-85 sayılı»", YARGITAY, True),
        ("«COU|Yargıtay» «REF|2019/140 E. 2020/85 K.»", YARGITAY, True),
        ("«COU|Yargıtay 4. Ceza Dairesi» «REF|2019/140 E. 2020/85 K.»", YARGITAY, False),
        ("«COU|İzmir BAM 4. Hukuk Dairesi» «REF|2019/140 E. 2020/85 K.»", YARGITAY, False),
        ("«COU|Yargıtay» «REF|2019/140 E.»", YARGITAY, False),
        ("«COU|Ankara 3. Asliye Hukuk Hakimliğinin» «REF|2017/674 Esas»", FIRST_INSTANCE, True),
        ("«COU|Ankara Batı 3. Asliye Hukuk» «REF|2017/674-2018/473»", FIRST_INSTANCE, False),
        ("«REF|Ayşe Demir, B. No: 2020/35114»", APPLICATION, True),
    ],
)
def test_links(citing, cited, expected):
    assert leads_to(citing, cited, "tr") is expected


@pytest.mark.parametrize(
    ("after", "paragraph"),
    [(", § 45", "45"), (", par. 45", "45"), (" paragraf 45", "45"), (" para 45 gün sonra", None)],
)
def test_a_pinpoint_may_follow_the_span(after, paragraph):
    [cited] = citations(f"«REF|Ayşe Demir, B. No: 2014/9912, 12/3/2015»{after}", "tr")
    assert cited.fields.get("paragraph") == paragraph
