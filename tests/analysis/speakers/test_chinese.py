import pytest

OPENING = """庭审笔录
审判长：沈若川
审判员：顾晚晴
书记员：程知夏
原告：林望舒，男，汉族。
委托代理人：方叙白，某律师事务所律师。
被告：韩松岳，男，汉族。
委托代理人：许清和，某律师事务所律师。
被告：陶立秋（未到庭），女，汉族。
被告：青禾财产保险有限公司，住所地南京市。
委托代理人：周见微，该公司员工。
书：全体起立。
长：现在开庭。
"""


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("审", "沈若川"),
        ("主审", "沈若川"),
        ("审判员", "顾晚晴"),
        ("审判长询问当事人", "沈若川"),
        ("原", "林望舒"),
        ("原代", "方叙白"),
        ("原委", "方叙白"),
        ("原告诉称", "林望舒"),
        ("原告及代理人", "林望舒+方叙白"),
        ("被1", "韩松岳"),
        ("被①", "韩松岳"),
        ("一被告", "韩松岳"),
        ("第二被告", "陶立秋"),
        ("被1、2", "韩松岳+陶立秋"),
        ("被12", "韩松岳+陶立秋"),
        ("被３代", "周见微"),
        ("被保代", "周见微"),
        ("被代许", "许清和"),
        ("许律师", "许清和"),
        ("韩", "韩松岳"),
        ("原被代", "方叙白+许清和+周见微"),
    ],
)
def test_a_label_is_linked_to_the_people_behind_it(who_speaks, label, expected):
    assert who_speaks(f"{OPENING}{label}：无异议。", "zh")[2:] == [expected]


@pytest.mark.parametrize("label", ["证据一", "医疗费", "诉讼请求", "被告证据", "原件"])
def test_other_words_before_a_colon_stay_in_their_turn(find, label):
    text = f"{OPENING}原代：意见如下。\n{label}：无异议。"
    last = find(text, "zh")[1][-1]
    assert text[last.start : last.end] == f"原代：意见如下。\n{label}：无异议。"


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("原告林望舒女，1980年生", "林望舒"),
        ("原告：1、林望舒，男", "林望舒"),
        ("上诉人：（原审被告）：林望舒。", "林望舒"),
        ("被告：未连山，男，汉族。", "未连山"),
        ("被告：本溪市青禾运输队。", "本溪市青禾运输队"),
        ("审　判　员　　沈若川", "沈若川"),
        ("委托代理人：方叙白江苏澄明律师事务所律师", "方叙白"),
        ("委托代理人：江苏澄明律师事务所律师方叙白。", "方叙白"),
        ("被告人韩松岳犯盗窃罪一案，现在开庭。", "韩松岳"),
        ("辩护人方叙白等到庭参加诉讼。", "方叙白"),
        ("本案由审判员沈若川一人独任审判。", "沈若川"),
    ],
)
def test_a_name_is_read_however_it_is_introduced(find, line, name):
    speakers, _ = find(f"庭审笔录\n{line}\n书：起立。\n证：好。", "zh")
    assert [speaker.name for speaker in speakers if speaker.name] == [name]


def test_participants_have_a_side_clients_and_attendance(find):
    speakers = {speaker.name: speaker for speaker in find(OPENING, "zh")[0]}
    counsel = speakers["许清和"]
    assert (counsel.capacity, counsel.side) == ("counsel", "respondent")
    assert counsel.represents == ("韩松岳",)
    assert [name for name, speaker in speakers.items() if speaker.absent] == ["陶立秋"]


@pytest.mark.parametrize("label", ["鉴定人", "吴听澜"])
def test_a_label_that_fits_nobody_gets_an_unlisted_speaker(find, label):
    speakers, turns = find(f"{OPENING}{label}：没有异议。", "zh")
    assert [speakers[at].unlisted for at in turns[-1].speakers] == [True]


def test_a_surname_of_two_parties_is_not_given_to_one_for_certain(find):
    text = OPENING.replace("陶立秋（未到庭）", "韩立秋") + "被韩：无异议。"
    speakers, turns = find(text, "zh")
    named = {speakers[at].name for at in turns[-1].candidates or turns[-1].speakers}
    assert named == {"韩松岳", "韩立秋"}


def test_witnesses_are_told_apart_by_who_was_called_last(who_speaks):
    text = (
        OPENING
        + "证人：吴听澜，女。\n证：我看见了。\n证人：郑南星，男。\n问：看见了吗？\n答：没有。"
    )
    assert who_speaks(text, "zh")[2:] == ["吴听澜", "吴听澜", "郑南星", "沈若川", "郑南星"]


def test_the_clerks_report_to_the_bench_is_a_turn_and_names_nobody(who_speaks):
    assert who_speaks("书记员：程知夏\n书记员：报告审判长，均已到庭。", "zh") == ["程知夏"]


def test_the_sample_record(find, who_speaks, records):
    text = records["zh"]
    turns = [text[turn.start : turn.end] for turn in find(text, "zh")[1]]
    spoken = dict(zip(turns, who_speaks(text, "zh"), strict=True))
    assert spoken["被1、被2代：同意。"] == "韩松岳+许清和"
    assert spoken["问：签字以前看过合同没有？"] == "沈若川"
    assert spoken["答：是我写的。"] == "韩松岳"
    assert spoken["被1：我只是替公司签字，没有担保的意思。"] == "韩松岳"  # without the direction
    assert max(turn.count("\n") for turn in turns) == 2
    assert turns[-1].endswith("现在休庭。")


def test_either_colon_gives_the_same_result(find, records):
    assert find(records["zh"].replace("：", ":"), "zh") == find(records["zh"], "zh")
