import pytest

TURKISH = (
    "Davacı Ayşe Yılmaz, İstanbul Anadolu 3. Asliye Hukuk Mahkemesine başvurdu.\nGereği düşünüldü."
)
ITALIAN = "Il sig. Niccolò Bianchi è residente a Cantù.\nL’attività costa 1.200,00 €."
CHINESE = "北京市朝阳区人民法院\n原告张三诉被告李四民间借贷纠纷一案，本院于2021年3月12日立案。"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((TURKISH, name) for name in [*UNICODE, "utf-16-le", "utf-16-be", "cp1254"]),
        *((ITALIAN, name) for name in [*UNICODE, "utf-16-le", "cp1252"]),
        *((CHINESE, name) for name in [*UNICODE, "utf-16-le", "gb18030"]),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_usual_way_to_save_a_text_reads_the_same(opened, text, encoding, line_end):
    assert opened("a.txt", text.replace("\n", line_end).encode(encoding)).text == text


def test_spaces_and_empty_lines_stay_as_they_are(opened):
    text = "  Jane Roe\n\n\tv.\xa0Doe \n"
    document = opened("a.txt", text)
    assert document.text == text
    assert [(b.start, b.end) for b in document.blocks] == [(0, 10), (11, 11), (12, 20), (21, 21)]


def test_a_file_cut_inside_a_character_keeps_the_rest(opened):
    assert opened("a.txt", CHINESE.encode()[:-1]).text == CHINESE[:-1] + "\ufffd"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Esas No: 2021/17 sayılı", "cp1254"),
        ("Ayşe", "cp1254"),
        ("Guðmundur Ástráðsson", "cp1252"),
        ("The applicant is Sigurður.", "cp1252"),
        *(("原告张三，男。", name) for name in ("utf-16-le", "utf-16-be", "gb18030")),
        *(("上诉人一审中称，双方并无约定", name) for name in ("utf-16-le", "utf-16-be")),
    ],
)
def test_a_few_words_are_enough_to_tell_the_encoding(opened, text, encoding):
    assert opened("a.txt", text.encode(encoding)).text == text
