import re
from itertools import product

import pytest

from legal_tagger_gui.analysis.keys import with_keys
from legal_tagger_gui.document.annotations import Entity
from legal_tagger_gui.document.groups import groups_of
from legal_tagger_gui.document.labels import Label, Language


def keyed(language, label, marked):
    text = re.sub("[{}]", "", marked)
    found = enumerate(re.finditer("{.*?}", marked))
    spans = [(match.start() - 2 * n, match.end() - 2 * n - 2) for n, match in found]
    entities = [Entity(start, end, Label(label), text[start:end]) for start, end in spans]
    return with_keys(text, entities, Language(language))


@pytest.mark.parametrize(
    ("language", "label", "text", "groups"),
    [
        ("tr", "PER", "{Ayşe Demir} {AYŞE DEMİR} {Ayşe Demir'in} {Demir’e}", "aaaa"),
        ("tr", "PER", "{...} {...} {...'ın}", "abc"),
        ("tr", "PER", "{A.B.} {B.A.} {A.B.'nin}", "aba"),
        ("tr", "COU", "{Anayasa Mahkemesi} {Anayasa Mahkemesinin} {Anayasa Mahkemesi'nce}", "aaa"),
        ("tr", "COU", "{Ankara 3. İş Mahkemesine} {Ankara 4. İş Mahkemesine}", "ab"),
        ("tr", "ORG", "{Sosyal Güvenlik Kurumunun} ({SGK}) {SGK'ya} {Hazine} {Hazineye}", "aaabb"),
        ("tr", "ORG", "{... Sigorta A.Ş.} {... Sigorta A.Ş.}", "ab"),
        ("it", "PER", "{Mario Rossi} {ROSSI MARIO} {Rossi} {omissis} {OMISSIS}", "aaabc"),
        ("it", "ORG", "{Alfa S.r.l.} {ALFA SRL} {Alfa} {Beta spa} {Beta srl} {Beta}", "aaabcd"),
        ("it", "ORG", "{Azienda Trasporti Sabina} (di seguito “{ATS}”), {ATS}", "aaa"),
        ("it", "DAT", "{12/03/2019} {12 marzo 2019} {12.3.19} {13 marzo 2019}", "aaab"),
        ("en", "PER", "{Jane Smith} {J. Smith} {Smith}", "aaa"),
        ("en", "PER", "{Jane Smith} {John Smith} {Smith} {J. Smith}", "abcd"),
        ("en", "PER", "{Jane Smith} {K. Smith} {O'Neil} {O'Hara}", "abcd"),
        ("en", "ORG", "{Acme Widgets, Inc.} (“{Acme}”) {Acme Widgets} {Acme}", "aaaa"),
        ("en", "LEG", "{section 3} {section 3}", "ab"),
        ("zh", "PER", "{王某甲} {王某乙} {王某甲} {王} {李建国} {李} {某某} {某某}", "abacddef"),
        ("zh", "ORG", "{南京青禾建材有限公司}（以下简称{青禾公司}） {青禾公司}", "aaa"),
        ("zh", "DAT", "{2019年3月12日} {二〇一九年三月十二日}", "aa"),
    ],
)
def test_spellings_of_one_thing_meet_and_no_others(language, label, text, groups):
    keys = [entity.key for entity in keyed(language, label, text)]
    assert all(keys)
    assert [keys.index(key) for key in keys] == [groups.index(group) for group in groups]


def test_a_persons_key_never_joins_documents():
    [one], [other] = (
        keyed("en", "PER", "{Jane Smith} sues"),
        keyed("en", "PER", "{Jane Smith} wins"),
    )
    assert one.key != other.key


@pytest.mark.parametrize(("others", "joins"), [(20, True), (200, False)])
def test_a_short_name_is_not_sought_in_a_roll_of_namesakes(others, joins):
    given = ["K" + "".join(letters) for letters in product("aeiou", "lmnrstvz", "aeiou")]
    roll = "".join(f" {{{name} Smith}}" for name in given[:others])
    full, short, *_ = keyed("en", "PER", "{Jane Smith} {J. Smith}" + roll)
    assert (full.key == short.key) == joins


@pytest.mark.parametrize(
    ("language", "label", "text", "name"),
    [
        ("tr", "ORG", "{Mavi Liman A.Ş.'ye} {Mavi Liman}", "Mavi Liman A.Ş."),
        ("tr", "ORG", "{ADALET BAKANLIĞINA}", "ADALET BAKANLIĞI"),
        ("tr", "COU", "{Anayasa  Mahkemesince}", "Anayasa Mahkemesi"),
        ("tr", "ORG", "{Mavi Makine}", "Mavi Makine"),
        ("tr", "ORG", "{Mavi Marina’dan}", "Mavi Marina"),
        ("tr", "ORG", "{Mavi Yapının} {Mavi Yapı}", "Mavi Yapı"),
        ("tr", "PER", "{Ayşe Demir'in} {Demir'e}", "Ayşe Demir"),
        ("tr", "LOC", "{Uşak'tan}", "Uşak"),
        ("en", "ORG", "{Quill's}", "Quill's"),
    ],
)
def test_a_group_is_named_without_a_case_suffix(language, label, text, name):
    [group] = groups_of(keyed(language, label, text))[Label(label)]
    assert group.name == name
