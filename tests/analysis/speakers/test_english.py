import pytest

OPENING = """APPEARANCES:
JOHN R. OKAFOR, ESQ., Washington, D.C.; on behalf
of the Petitioner.
ANA LINDQVIST, Assistant to the Solicitor
General, Washington, D.C.; for the United States, as amicus curiae,
supporting the Petitioner.
PAUL VANTREASE, ESQ., Boston; on behalf of Respondent Marsh Ltd.
MARK VANTREASE, ESQ., Boston; on behalf of Respondent Quill Inc.
P R O C E E D I N G S
"""
INQUIRY = """(10.00 am)
Ms Halloran: May I call Mr Szalai?
Sir Lucan Abara: Yes.
Emeric Szalai
EMERIC JOHN SZALAI OBE (affirmed).
Questioned by Ms Halloran KC
"""


def test_a_trial_from_oath_to_adjournment(find, who_speaks, records):
    text = records["en"]
    turns = [text[turn.start : turn.end] for turn in find(text, "en")[1]]
    spoken = dict(zip(turns, who_speaks(text, "en"), strict=True))
    expected = {
        "THE COURT: Overruled.": "IMOGEN VANTREASE",
        "MR. OKAFOR: We call Nadia Okafor.": "DESMOND OKAFOR",
        "A. At the harbor, in the cold\nstore.": "NADIA OKAFOR",
        "Q. Thank you.": "DESMOND OKAFOR",
        "Q. You never saw the invoice?": "PERPETUA HALLORAN",
        "THE WITNESS: Thank you.": "NADIA OKAFOR",
        "THE WITNESS: Emeric Szalai.": "EMERIC SZALAI",
        "THE INTERPRETER: He spells it with a z.": "Lucan Abara",
        "MR. PEMBERTON: May I be heard?": "MR. PEMBERTON",
    }
    assert {turn: spoken[turn] for turn in expected} == expected


def test_counsel_are_joined_with_their_clients(find, records):
    speakers, _ = find(records["en"], "en")
    assert [(one.name, one.side, *one.represents) for one in speakers if one.represents] == [
        ("ANA R. LINDQVIST", "claimant", "MARSH HARBOR FOODS, INC."),
        ("DESMOND OKAFOR", "claimant", "MARSH HARBOR FOODS, INC."),
        ("PERPETUA HALLORAN", "respondent", "TOBIAS WRENFIELD"),
    ]
    assert [one.name for one in speakers if one.unlisted] == ["MR. PEMBERTON"]


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        (
            OPENING,
            [
                ("JOHN R. OKAFOR", "the Petitioner"),
                ("ANA LINDQVIST", "the United States"),
                ("PAUL VANTREASE", "Marsh Ltd"),
                ("MARK VANTREASE", "Quill Inc."),
            ],
        ),
        (
            "APPEARANCES:\nFor the Plaintiff:\nQUILL LLP\nBY: John Okafor, Esq.\nDock Street\n"
            "For the Defendant: ANA LINDQVIST\nPROCEEDINGS\n",
            [("John Okafor", "the Plaintiff"), ("ANA LINDQVIST", "the Defendant")],
        ),
        (
            "APPEARANCES\nQUILL LLP\nBY: JOHN R. OKAFOR ANA T. LINDQVIST\nAttorneys for Plaintiff\n"
            "PROCEEDINGS\n",
            [("JOHN R. OKAFOR", "Plaintiff"), ("ANA T. LINDQVIST", "Plaintiff")],
        ),
    ],
)
def test_layouts_of_the_appearances(find, block, expected):
    speakers, _ = find(block + "THE COURT: Go on.\nMR. OKAFOR: Yes.", "en")
    assert [(one.name, *one.represents) for one in speakers if one.represents] == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["MR. OKAFOR: Yes.", "MR. OKAFRO: No."], ["JOHN R. OKAFOR"] * 2),
        (["MR OKAFOR: Yes.", "GENERAL LINDQVIST: No."], ["JOHN R. OKAFOR", "ANA LINDQVIST"]),
        (["MR. OKAFOR: Yes.", "MS. OKAFOR: No."], ["JOHN R. OKAFOR", "MS. OKAFOR"]),
        (["MR. OKAFOR: Yes.", "JUSTICE OKAFOR: No."], ["JOHN R. OKAFOR", "OKAFOR"]),
        (["MR. VANTREASE: Yes."], ["PAUL VANTREASE|MARK VANTREASE?"]),
        (["ORAL ARGUMENT OF MARK VANTREASE", "MR. VANTREASE: Yes."], ["MARK VANTREASE"]),
        (["MR. OKAFOR: As I told", "Justice Wrenfield: no."], ["JOHN R. OKAFOR"]),
        (["MR. OKAFOR: I -- MS. LINDQVIST: No."], ["JOHN R. OKAFOR", "ANA LINDQVIST"]),
        (["MR. OKAFOR: See Part", "A. It says so."], ["JOHN R. OKAFOR"]),
        (["12   MR. OKAFOR:  Yes."], ["JOHN R. OKAFOR"]),
    ],
)
def test_labels_in_an_argument(who_speaks, lines, expected):
    text = OPENING + "JUSTICE WRENFIELD: Go on.\n" + "\n".join(lines)
    assert who_speaks(text, "en") == ["WRENFIELD", *expected]


@pytest.mark.parametrize("slip", ["JUSTICE WRENFEILD", "JUSTCE WRENFIELD", "JUDGE WRENFIELD"])
def test_a_rare_slip_in_a_judges_label_is_absorbed(who_speaks, slip):
    text = "JUSTICE WRENFIELD: Why?\nMR. OKAFOR: Because.\n" * 5 + f"{slip}: I see."
    assert who_speaks(text, "en")[-1] == "WRENFIELD"


def test_people_with_like_names_who_both_speak_often_stay_apart(who_speaks):
    assert who_speaks("MR. HENRY: Yes.\nMR. HENDRY: No.\n" * 3, "en")[:2] == [
        "MR. HENRY",
        "MR. HENDRY",
    ]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Q. Why?", "A. So."], ["Ms Halloran", "Emeric Szalai"]),
        (["Emeric Szalai: So.", "The Witness: So."], ["Emeric Szalai"] * 2),
        (
            ["Sir Lucan Abara: Why?", "A. So.", "Q. And?"],
            ["Sir Lucan Abara", "Emeric Szalai", "Ms Halloran"],
        ),
        (["Questioned by Mr Szalai", "Q. Why?", "A. So."], ["Mr Szalai", "Emeric Szalai"]),
        (["Q. (By Mr Quill) Why?", "A. So.", "Q. And?"], ["Mr Quill", "Emeric Szalai", "Mr Quill"]),
        (["Q. I read:", 'Mr Quill: "It was late."'], ["Ms Halloran"]),
    ],
)
def test_questions_and_answers_in_an_inquiry(who_speaks, lines, expected):
    assert who_speaks(INQUIRY + "\n".join(lines), "en")[2:] == expected


def test_with_no_heading_a_second_questioner_makes_the_next_question_doubtful(who_speaks):
    text = "MR. QUILL: Ready?\nA. Yes.\nQ. Why?\nA. So.\nMS. ABARA: When?\nA. Then.\nQ. Where?"
    assert who_speaks(text, "en")[2::2] == ["MR. QUILL", "MS. ABARA", "MS. ABARA|MR. QUILL?"]


def test_a_running_head_names_a_witness_who_resumes(find, who_speaks):
    text = "BY MR. QUILL:\nQ. Why?\nA. So.\n\nO5OVDOE2 Szalai - Cross\nQ. And?\nA. No."
    assert who_speaks(text, "en") == ["MR. QUILL", "Szalai"] * 2
    answer = find(text, "en")[1][1]
    assert text[answer.start : answer.end] == "A. So."
