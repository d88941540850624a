"""What a record's listings say of each participant."""

from legal_tagger_gui.languages.zh.hearing import read_hearing


def test_an_alias_far_back_in_the_line_is_somebody_else_s():
    line = f"原告张三（以下简称甲方），{'住某市某区，' * 60}被告李四，男。"
    hearing = read_hearing(f"{line}\n" + "审：请陈述。\n原：没有了。\n" * 5)
    assert {one.name: one.alias for one in hearing.participants} == {"张三": "甲方", "李四": ""}
