import pytest

from legal_tagger_gui.languages.zh.numerals import value_of
from tests.citing import citations, identity, keys, leads_to, stated

APPEAL = """«COU|江苏省南京市中级人民法院»
民 事 判 决 书
«REF|（2018）苏01民终12号»
上诉人王某不服«COU|南京市玄武区人民法院»«REF|（2015）玄民初字第00136号»民事判决，提起上诉。
审判长李某
二〇一八年九月二十一日
书记员张某
"""
TRIAL = "江苏省南京市玄武区人民法院 民事判决书 （2015）玄民初字第136号 原告王某。"


@pytest.mark.parametrize(
    ("numeral", "value"),
    [("十", 10), ("一百三十三", 133), ("二百零一", 201), ("一千零一十", 1010), ("二〇一五", 2015)],
)
def test_numerals(numeral, value):
    assert value_of(numeral) == value


@pytest.mark.parametrize(
    ("label", "written", "key"),
    [
        ("REF", "（2023）浙0326刑初908号", "zh:(2023)浙0326刑初908"),
        ("REF", "[2023]浙0326 刑初\n９０８号", "zh:(2023)浙0326刑初908"),
        ("REF", "〔2015〕民申字第00002号", "zh:(2015)民申2"),
        ("REF", "（2014）刑立他字第00002－1号", "zh:(2014)刑立他2-1"),
        ("REF", "（2021）豫1403破2号之九", "zh:(2021)豫1403破2-9"),
        ("REF", "指导案例14号", "zh:指导案例14"),
        ("REF", "第十四号指导性案例", "zh:指导案例14"),
        ("REF", "（2018）沪**协外认1号", ""),
        ("LEG", "《中华人民共和国合同法》第六十条", "zh:合同法"),
        ("LEG", "合同法第60条", "zh:合同法"),
        (
            "LEG",
            "《最高人民法院关于适用〈中华人民共和国公司法〉的解释》",
            "zh:关于适用公司法的解释",
        ),
        ("LEG", "最高人民法院《关于适用<公司法>的解释》第一条", "zh:关于适用公司法的解释"),
        ("ACT", "苏政发[2015]012号", "zh:苏政发(2015)12"),
        ("ACT", "国务院令第407号", "zh:国务院令407"),
        ("OFF", "《最高人民法院公报》2016年第三期", "zh:最高人民法院公报:2016:3"),
    ],
)
def test_keys(label, written, key):
    assert keys(f"«{label}|{written}»", "zh") == [key]


def test_articles_are_given_in_figures():
    (law,) = citations("«LEG|《刑法》第一百三十三条之一第一款第（二）项、第六十七条»", "zh")
    fields = {"title": "《刑法》", "pinpoint": "第133条之一第1款第2项、第67条"}
    assert stated(law, fields) == fields


@pytest.mark.parametrize(
    ("marked", "key"),
    [
        ("«LEG|《合同法》第八条»，«LEG|该法第九条»", "zh:合同法"),
        ("«LEG|《合同法》第八条»、«LEG|第九条»", "zh:合同法"),
        ("«LEG|《合同法》第八条»。借款合同«LEG|第九条»", ""),
        ("«LEG|《道路运输条例》»（以下简称《条例》），«LEG|《条例》第九条»", "zh:道路运输条例"),
        (
            "«COU|龙山县人民法院»«REF|（2010）龙刑初字第1号»。«REF|(2010)龙刑初1号»",
            "zh:(2010)龙刑初1@龙山",
        ),
    ],
)
def test_short_forms(marked, key):
    assert keys(marked, "zh")[-1] == key


def test_identity_and_earlier_stage():
    found = identity(APPEAL, "zh")
    assert (found.court, found.number) == ("江苏省南京市中级人民法院", "（2018）苏01民终12号")
    assert found.date == "2018-09-21"
    assert found.earlier == identity(TRIAL, "zh").keys[:1]


def test_a_hearing_record_has_a_number_and_no_keys():
    found = identity(
        "南京市玄武区人民法院\n庭审笔录\n案号：（2018）苏0102民初5号\n审：开庭。", "zh"
    )
    assert (found.court, found.number) == ("南京市玄武区人民法院", "（2018）苏0102民初5号")
    assert found.keys == ()


@pytest.mark.parametrize(
    ("citing", "cited", "expected"),
    [
        ("«REF|(2018)苏01民终12号»", APPEAL, True),
        (
            "«REF|(2018)苏01民终12号»",
            "民事上诉状\n案号：（2018）苏01民终12号\n请求撤销判决书。",
            False,
        ),
        ("«COU|玄武区法院»于2015年作出«REF|（2015）玄民初字第136号»", TRIAL, True),
        ("«COU|玄都县人民法院»«REF|（2015）玄民初字第136号»", TRIAL, False),
        ("«REF|（2015）玄民初字第136号»", TRIAL, False),
        (
            "玄武区人民法院审理«COU|某检察院»指控王某一案，以«REF|（2015）玄民初字第136号»",
            TRIAL,
            True,
        ),
        ("«REF|指导案例14号»", "指导性案例14号\n王某诉李某合同纠纷案", True),
    ],
)
def test_links(citing, cited, expected):
    assert leads_to(citing, cited, "zh") is expected
