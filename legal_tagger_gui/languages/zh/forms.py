"""The written forms of Chinese dates, courts and citations."""

from legal_tagger_gui.document.labels import Label
from legal_tagger_gui.languages.grammar import DASH, any_of, grammar

HAN = "[\u3400-\u9fff]"
NUMERAL = r"[\d〇○OΟ零一二三四五六七八九十百千两]"
OPEN, CLOSE = r"[（(〔\[【﹝［]", r"[）)〕\]】﹞］]"

_DATE = (  # 2023年6月22日, 同年7月11日
    rf"(?:{NUMERAL}{{4}}|同|次|当) 年 {NUMERAL}{{1,2}} 月(?: {NUMERAL}{{1,3}} 日)?"
)
CASE_NUMBER = (  # （2023）浙0326刑初908号, （2015）民二终字第191-2号
    rf"{OPEN} (?P<year>\d{{4}}) {CLOSE} "
    rf"(?P<series>(?:(?:{HAN}|\d|[（(]{HAN}{{1,3}}[）)]) ){{0,14}}?[民刑行执商知赔破清财经法]"
    rf"(?: {HAN}| [（(]{HAN}{{1,3}}[）)]){{0,7}}?)(?: 字)?(?: 第)?"
    rf" (?P<serial>\d{{1,7}}+(?: (?:{DASH}|、) \d{{1,7}}+){{0,9}}) 号"
    rf"(?P<ruling>之{NUMERAL}{{1,2}})?"
)
GUIDING_CASE = r"指导性?案例 第? (?P<guiding>\d{1,4}) 号"

_LAW_ENDING = any_of(
    "法, 法典, 条例, 解释, 规定, 办法, 通则, 总则, 细则, 意见, 批复, 决定, 规则, 公约"
)
_TITLE = rf"《[^《》]{{0,80}}{_LAW_ENDING}(?:[（(]{HAN}{{1,4}}[）)])?》"
PROVISION = rf"第 [（(]? {NUMERAL}{{1,8}} [）)]? [条款项](?:之{NUMERAL})?"  # 第六十条, 第（二）项
_PROVISIONS = rf"{PROVISION}(?: [、，,和及]? {PROVISION}){{0,40}}"

FORMS = {
    Label.DAT: grammar(_DATE),
    Label.COU: grammar(r"(?:最高|高级|中级)?人民(?:法院|检察院)"),
    Label.LEG: grammar(rf"{_TITLE}(?: {_PROVISIONS})?|{_PROVISIONS}"),
    Label.ACT: grammar(rf"{OPEN} \d{{4}} {CLOSE} 第? \d{{1,7}} 号|令 第 \d{{1,4}} 号"),
    Label.REF: grammar(f"{CASE_NUMBER}|{GUIDING_CASE}"),
    Label.OFF: grammar(rf"《{HAN}{{2,14}}公报》 \d{{4}} 年 第 {NUMERAL}{{1,3}} [期号]"),
}
