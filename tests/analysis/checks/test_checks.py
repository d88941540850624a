from dataclasses import asdict, replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from legal_tagger_gui.analysis import analyse
from legal_tagger_gui.analysis.checks import with_checks
from legal_tagger_gui.analysis.citations import identify, resolve
from legal_tagger_gui.analysis.keys import with_keys
from legal_tagger_gui.analysis.runtime import Runtime
from legal_tagger_gui.analysis.speakers import find_speakers
from legal_tagger_gui.bundled import RESOURCES
from legal_tagger_gui.document.annotations import Annotations, Identity
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.model import Block, Document
from tests.analysis.marked import marked

RECORD = (RESOURCES / "samples" / "zh-hearing-record.txt").read_text("utf-8")
RUNTIME = Runtime("cpu", threads=1)


def checked(language, source, **identity):
    language, (text, entities) = Language(language), marked(source)
    entities = with_keys(text, resolve(text, entities, language), language)
    speakers, turns = find_speakers(text, language, RUNTIME)
    found = Annotations(language, tuple(entities), (), speakers, turns)
    return text, with_checks(text, language, replace(found, identity=Identity(**identity)))


def outcome(kind, language, source, **identity):
    """The words of each finding, or None if the check did not run."""
    text, annotations = checked(language, source, **identity)
    (check,) = (check for check in annotations.checks if check.kind == kind)
    words = [text[one.start : one.end] for one in annotations.findings if one.kind == kind]
    return None if check.skipped else words


@pytest.mark.parametrize(
    ("language", "source", "expected"),
    [
        ("tr", "31.04.2019 ve 30 ŞUBAT 2020", ["31.04.2019", "30 ŞUBAT 2020"]),
        ("tr", "29/02/2020 tarihli, 00.00.1950 doğumlu", []),
        ("it", "il 29 febbraio\n2019 e il 1° marzo 2019", ["29 febbraio\n2019"]),
        ("it", "sentenza n. 45/13/2019", None),
        ("en", "June 31, 2019, 12/31/2019 and 13/13/2019", ["June 31, 2019", "13/13/2019"]),
        ("zh", "2019年2月30日，二〇一九年十三月一日", ["2019年2月30日", "二〇一九年十三月一日"]),
        ("zh", "农历2019年2月30日", None),
    ],
)
def test_impossible_dates(language, source, expected):
    assert outcome("impossible-date", language, source) == expected


@pytest.mark.parametrize(
    ("language", "source", "agrees"),
    [
        ("tr", "12.500,50 TL (onikibinbeşyüz Türk Lirası elli kuruş)", True),
        ("tr", "12.500 TL (ON İKİ BİN ALTI YÜZ TL)", False),
        ("tr", "bin yüz lira (1.100 TL)", True),
        ("tr", "15 (on dört) gün", False),
        ("it", "€ 2.180,50 (euro duemilacentottanta/50)", True),
        ("it", "€ 2.180,50 (euro duemilacentottanta/05)", False),
        ("it", "euro 1.021.038,00 (un milione ventunomilatrentotto)", True),
        ("it", "per euro centotto (€ 180,00)", False),
        ("it", "entro trenta (60) giorni", False),
        ("it", "2.000,40 euro (duemila)", True),
        ("it", "l'art. 3 (uso dei beni)", None),
        ("en", "EUR 3,250 (three thousand two hundred and fifty euros)", True),
        ("en", "pay twenty-five thousand dollars ($52,000)", False),
        ("en", "Five Hundred Dollars and 25/100 ($500.25)", True),
        ("en", "count one (2) and note two (3)", None),
        ("zh", "人民币壹拾万零伍佰元整（￥100,500元）", True),
        ("zh", "8.6万元（大写：捌万陆仟元）", True),
        ("zh", "大写：叁佰元伍角，小写：300.05元", False),
        ("zh", "罚金一万元（已缴纳5000元）", None),
    ],
)
def test_amounts_in_words(language, source, agrees):
    found = outcome("amount-in-words", language, source)
    assert (None if found is None else not found) is agrees


@pytest.mark.parametrize(
    ("language", "source", "message"),
    [
        ("zh", "1949年12月31日出生，公民身份号码11010519491231002X。", ""),
        ("zh", "1949年12月31日出生，公民身份号码110105194912310021。", "check digit"),
        ("zh", "1949年12月30日出生，公民身份号码11010519491231002X。", "born on 1949-12-30"),
        ("zh", "甲，1950年1月2日生。\n乙，身份证号11010519491231002X。", ""),
        ("tr", "T.C. Kimlik No: 10000000146", ""),
        ("tr", "10000000147 T.C. kimlik numaralı", "check digit"),
        ("it", "nato a Roma il 10/12/1985, C.F. RSSMRA85T10A562S", ""),
        ("it", "nato a Roma l'11 dicembre 1985, C.F. RSSMRA85T10A562S", "born on 1985-12-11"),
        ("it", "C.F. RSSMRA85T10A562T", "check digit"),
        ("it", "P. IVA 01234567897", ""),
        ("it", "partita IVA n. IT01234567890", "check digit"),
    ],
)
def test_id_numbers(language, source, message):
    assert len(outcome("id-number", language, source)) == bool(message)
    assert all(message in one.message for one in checked(language, source)[1].findings)


@pytest.mark.parametrize(
    ("language", "source", "agrees"),
    [
        ("tr", "5237 sayılı Türk Ceza Kanunu ve 765 sayılı TCK", True),
        ("tr", "5271 sayılı TCK'nın 53. maddesi", False),
        ("tr", "2492 SAYILI KAMULAŞTIRMA KANUNU", False),
        ("tr", "6098 sayılı Borçlar Kanunu", True),
        ("tr", "5252 sayılı Türk Ceza Kanununun Yürürlük ve Uygulama Şekli Hakkında Kanun", None),
        ("it", "D.Lgs. 18 agosto 2000, n. 267 (Testo unico degli enti locali)", True),
        ("it", "il D.Lgs. n. 276/2000 «Codice della strada»", False),
        ("it", "il Codice del consumo, approvato con D.Lgs. 260/2005", False),
        ("it", "D.Lgs. 50/2016 (Codice dei contratti pubblici)", True),
        ("en", "the Human Rights Act 1998", None),
    ],
)
def test_statutes(language, source, agrees):
    found = outcome("statute-title", language, source)
    assert (None if found is None else not found) is agrees


def test_a_statute_missing_from_the_list_is_not_checked():
    _, annotations = checked("tr", "9876 sayılı Çay Bahçeleri Kanunu ve 5237 sayılı TCK")
    (check,) = (check for check in annotations.checks if check.kind == "statute-title")
    assert (check.compared, check.unchecked) == (1, ("9876 sayılı Çay Bahçeleri Kanunu",))
    assert not annotations.findings


@pytest.mark.parametrize(
    ("language", "source", "expected"),
    [
        ("en", "Okafor v. Ruritania, no. 123/04. See Okafor, cited above.", []),
        ("en", "J. Okafor, Commentaries 12 (3d ed. 1833). See Okafor, supra.", []),
        ("en", "Marsh v. Ruritania, no. 123/04. See Okafor, supra.", ["Okafor, supra"]),
        ("en", "Roe v. Doe, 458 U. S. 176. See 485 U. S., at 181.", ["485 U. S., at"]),
        ("it", "Cass. n. 7024/2019. Si veda Cass. n. 7042, cit.", ["n. 7042, cit."]),
        ("it", "Cass. n. 7024/2019. Si veda Cass. n. 7024, cit.", []),
        ("tr", "Anılan Kanun'un 5. maddesi", ["Anılan Kanun'un "]),
        ("tr", "4857 sayılı Kanun uygulanır. Anılan Kanun'un 5. maddesi", []),
        ("zh", "依照《解释》第五条", ["《解释》"]),
        ("zh", "《关于审理买卖合同纠纷案件的解释》。依照《解释》第五条", []),
    ],
)
def test_short_citations(language, source, expected):
    assert outcome("short-citation", language, source) == expected


@pytest.mark.parametrize(
    ("language", "source", "expected"),
    [
        ("en", "{PER Ana Lindqvist} sued. Later Ana Lindqvost left.", ["Lindqvost"]),
        ("en", "Mr {PER Okafor} sued. Then Mr {PER Okafer} left.", ["Okafer"]),
        ("en", "{PER Ana Hollis} sued her friend {PER Tom Holles}.", []),
        ("en", "{PER Ivan Petrov} sued his wife, {PER Petrova}.", []),
        ("it", "{PER Mario Neri} ha citato la sorella {PER Maria Neri}.", []),
        ("tr", "{PER Ayşe DEMİRCİ} geldi. Sonra {PER Ayşe Demirci'nin} beyanı alındı.", []),
        ("tr", "{PER Ayşe DEMİRCİ} geldi. Sonra {PER Ayşe Demrici'nin} beyanı", ["Demrici"]),
        ("zh", "{PER 韩松岳}签了字。后来原告找到{PER 韩松月}。", ["韩松月"]),
        ("zh", "{PER 韩松岳}签了字。后来原告找到其弟{PER 韩松林}。", []),
        ("zh", "{PER 王某甲}签了字。后来原告找到{PER 王某乙}。", []),
    ],
)
def test_spellings_of_names(language, source, expected):
    assert outcome("name-spelling", language, source) == expected


@pytest.mark.parametrize(
    ("other", "is_slip"),
    [
        ("（2024）苏0199民初1280号", True),
        ("（2024）苏0199民初1208-1号", False),
        ("（2023）苏01民终9931号", False),
    ],
)
def test_spellings_of_the_case_number(other, is_slip):
    own = "（2024）苏0199民初1208号"
    found = outcome("case-number", "zh", f"{{REF {own}}}\n本院审理了{{REF {other}}}案", number=own)
    assert found == [other] * is_slip


@pytest.mark.parametrize(
    ("heading", "later", "is_slip"),
    [
        ("{ACT Registro Generale\nN. 164 DEL 06/03/2026}", "Determina n. 164", False),
        ("Registro Generale\nN. 164 DEL 06/03/2026", "Determina n. 164", False),
        ("", "Reg. Gen. n. 164", False),
        ("{ACT Registro Generale\nN. 164 DEL 06/03/2026}", "Determina n. 61", True),
        ("", "Determina n. 164", True),
    ],
)
def test_an_act_has_a_number_in_each_register(heading, later, is_slip):
    later += " del 06/03/2026"
    source = (
        f"COMUNE DI PISA\n{{ACT DETERMINAZIONE N. 16 DEL 06/03/2026}}\nOGGETTO: mensa\n{heading}\n"
        f"Visto il bilancio, si pubblica la {{ACT {later}}}."
    )
    own = identify(marked(source)[0], [], Language.IT)
    assert outcome("case-number", "it", source, **asdict(own)) == [later] * is_slip


@pytest.mark.parametrize(
    ("language", "citation", "is_later"),
    [
        ("en", "Roe v Doe [2021] UKSC 12", True),
        ("en", "Roe v Doe [2020] UKSC 12", False),
        ("it", "Cass. civ., 12 luglio 2020, n. 7024", True),
        ("it", "Cass. n. 7024/2021", True),
        ("tr", "08.10.2019 tarih ve 2018/140 E., 2019/85 K.", False),
        ("tr", "E.2020/140, K.2021/85", True),
        ("zh", "（2021）苏01民终9931号", True),
    ],
)
def test_later_decisions(language, citation, is_later):
    source = f"{{REF {citation}}}"
    assert outcome("later-decision", language, source, date="2020-06-01") == [citation] * is_later
    assert outcome("later-decision", language, source) is None


@pytest.mark.parametrize(
    ("language", "opening", "signatures", "name"),
    [
        ("zh", "本案由审判员沈若川独任审判。", "审　判　员　　{}\n书记员程知夏", "沈若川"),
        ("tr", "HAKİM : Ayşe DEMİR 12345", "Hakim {} 12345\ne-imzalıdır", "Ayşe DEMİR"),
        ("it", "Dott. NERI Anna - Presidente", "Il Presidente\n{}\n", "Anna Neri"),
        (
            "en",
            "composed of:\nAna Marsh, President,",
            "of the Rules of Court.\n{}\nRegistrar\nPresident",
            "Ana Marsh",
        ),
    ],
)
def test_signing_judges(language, opening, signatures, name):
    source = f"{opening}\n{'… ' * 400}\n{signatures}"
    stranger = "顾晚晴" if language == "zh" else "Ugo BRUNI"
    assert outcome("signing-judges", language, source.format(name)) == []
    assert outcome("signing-judges", language, source.format(stranger)) == [stranger]


@pytest.mark.parametrize(
    ("kind", "old", "new", "expected"),
    [
        ("speaker-label", "原代：不申请", "第三人代：不申请", ["第三人代"]),
        ("absent-speaker", "被告一：韩松岳，", "被告一：韩松岳（未到庭），", ["被1"]),
        ("signing-judges", "记录无误。\n审判长：沈若川", "记录无误。\n审判长：白景行", ["白景行"]),
    ],
)
def test_faults_in_a_hearing_record(kind, old, new, expected):
    assert not outcome(kind, "zh", RECORD)
    assert outcome(kind, "zh", RECORD.replace(old, new)) == expected


def test_the_sample_record_has_a_finding_to_show():
    annotations = analyse(Document(Path(), "txt", RECORD, (Block(0, len(RECORD)),)), RUNTIME)
    (finding,) = annotations.findings
    assert finding.message == "The words say 86000, and the figures 68000."
    assert finding.template.format(**finding.values) == finding.message
    assert all(bool(check.compared) != bool(check.skipped) for check in annotations.checks)


_PIECES = [
    *"()（）,./ \n0139年月日元万壹分《》€",
    *["2019", " sayılı ", "TCK", "mila", "bin", "and", "euro", "cents", "Codice", "审判长", "大写"],
    *["{PER Ana Marsh}", "{PER 韩松岳}", "{REF n. 5/2020}", ", supra", "身份证", "1" * 17, "٣"],
]


@given(st.sampled_from(Language), st.lists(st.sampled_from(_PIECES), max_size=40))
def test_findings_lie_in_the_text(language, pieces):
    text, annotations = checked(language, "".join(pieces), date="2018-01-01")
    assert all(0 <= one.start < one.end <= len(text) for one in annotations.findings)
