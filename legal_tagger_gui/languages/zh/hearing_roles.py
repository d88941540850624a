"""The roles in a Chinese hearing, and the words and abbreviations that name them."""

from collections.abc import Iterable
from enum import Enum, auto

type Span = tuple[int, int]


class Role(Enum):
    PRESIDING = auto()
    JUDGE = auto()
    ASSESSOR = auto()
    ASSISTANT = auto()
    CLERK = auto()
    PARTY = auto()
    AGENT = auto()  # counsel, or anyone else who acts for a party
    HEAD = auto()  # the legal representative of a company
    PROSECUTOR = auto()
    VICTIM = auto()
    WITNESS = auto()
    EXPERT = auto()
    INTERPRETER = auto()


class Side(Enum):
    CLAIMANT = auto()
    RESPONDENT = auto()
    THIRD = auto()


JUDGES = frozenset({Role.PRESIDING, Role.JUDGE})
COURT = JUDGES | {Role.ASSESSOR, Role.ASSISTANT, Role.CLERK}
ACTING = frozenset({Role.AGENT, Role.HEAD})
LITIGANTS = ACTING | {Role.PARTY}


def _table[Meaning](words: dict[Meaning, str]) -> dict[str, Meaning]:
    return {word: meaning for meaning, spaced in words.items() for word in spaced.split()}


PARTY_WORDS = _table(
    {
        Side.CLAIMANT: "原告 原告人 上诉人 申请人 再审申请人 申诉人 申请执行人 自诉人 反诉被告",
        Side.RESPONDENT: "被告 被告人 被上诉人 被申请人 被申诉人 被执行人 反诉原告",
        Side.THIRD: "第三人 原审原告 原审被告 原审被告人 原审第三人 一审原告 一审被告 案外人",
    }
)
ROLE_WORDS = _table(
    {
        Role.PRESIDING: "审判长 首席仲裁员",
        Role.JUDGE: "审判员 代理审判员 助理审判员 独任审判员 主审审判员 审判人员 主审法官 主审人"
        " 承办法官 承办人 法官 仲裁员 调解员 询问人 主持人",
        Role.ASSESSOR: "人民陪审员 陪审员",
        Role.ASSISTANT: "法官助理",
        Role.CLERK: "书记员 代书记员 代理书记员 见习书记员 速录员 记录员 记录人",
        Role.AGENT: "委托诉讼代理人 委托代理人 诉讼代理人 法定代理人 指定代理人 代理人 代理律师"
        " 辩护人 指定辩护人",
        Role.HEAD: "法定代表人 诉讼代表人 负责人 主要负责人 经营者",
        Role.PROSECUTOR: "公诉人 公诉机关 检察员 检察官",
        Role.VICTIM: "被害人",
        Role.WITNESS: "证人 被询问人",
        Role.EXPERT: "鉴定人 专家辅助人",
        Role.INTERPRETER: "翻译人员 翻译",
    }
)

# Clerks' abbreviations, each with the word that it stands for.
ABBREVIATIONS = _table(
    {
        "原告": "原",
        "被告": "被",
        "上诉人": "上 上诉",
        "被上诉人": "被上 被上诉",
        "申请人": "申",
        "被申请人": "被申",
        "第三人": "第三 三人 三 第",
        "审判长": "长 审长",
        "审判员": "审 审判 审员 主审 主 判 法 法庭 合议庭 仲 问 ？",
        "人民陪审员": "陪 陪审 人陪",
        "法官助理": "助 法助",
        "书记员": "书 书记 记",
        "代理人": "代 代理 委 委代 委托诉讼代理 律师",
        "辩护人": "辩",
        "法定代表人": "法代 法人",
        "公诉人": "公 检",
        "证人": "证",
        "鉴定人": "鉴",
    }
)


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of the words that fits."""
    return "(?:" + "|".join(sorted(words, key=lambda word: (-len(word), word))) + ")"


STATUS_WORD = any_of([*PARTY_WORDS, *ROLE_WORDS])
NUMERALS = "一二三四五六七八九十"
NUMBER = rf"(?:[0-9]{{1,2}}(?![0-9])|[{NUMERALS}]{{1,3}})"


def number_of(word: str) -> int:
    """The value of 2, 二 or 二十一."""
    if word.isdigit():
        return int(word)
    tens, ten, units = word.rpartition("十")
    value = NUMERALS.index(units[0]) + 1 if units else 0
    return value + (10 * (NUMERALS.index(tens[0]) + 1 if tens else 1) if ten else 0)
