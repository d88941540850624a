"""Read the name that follows a status in a hearing record, which has no spaces to go by."""

import re

from legal_tagger_gui.languages.grammar import is_drawn_from
from legal_tagger_gui.languages.zh.hearing_roles import STATUS_WORD, Span

# The commonest in Chinese-Names-Corpus (Apache-2.0), less those that more often begin a word.
_SURNAMES = (
    "王李张刘陈杨黄吴赵周徐孙马朱胡林郭何高罗郑梁谢宋唐许邓冯韩曹曾彭肖蔡潘田董袁于余蒋叶杜苏"
    "魏程吕丁沈任姚卢钟姜崔谭廖范汪陆金石戴贾韦夏邱方侯邹熊孟秦白毛江闫薛尹付段雷黎史龙钱贺陶"
    "顾龚郝邵万严洪赖武傅莫孔汤向常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟申殷詹欧耿关覃"
    "兰焦俞左柳甘祝包代宁符阮尚舒纪柯梅童毕凌单季成霍苗裴涂谷曲盛冉翁蓝骆路游靳辛管柴蒙鲍华喻"
    "祁房蒲滕萧屈饶解牟艾尤时阳阎穆农司古吉卓车简连缪项麦褚窦娄戚岑党宫景卜费冷晏卫席柏米隋宗"
    "桂瞿苟楼闵佟臧边卞姬邬师仇栾丘刁沙商寇荣巫郎桑丛甄敖虞仲池巩明佘查麻苑迟邝封官谈鞠匡惠荆"
    "乐冀胥郁南班储芦原栗燕楚鄢扬劳谌奚皮蔺粟冼盘满闻厉伊候仝郜海阚花权强帅屠朴盖练廉禹井巴漆"
    "祖丰支卿狄计索宣晋相占云容敬扈晁芮普阙戈浦伏薄鹿邸雍辜阿羊母亓裘修邰杭赫况宿鲜逯印隆习茹"
    "诸战慕危玉银亢嵇豆哈湛宾勾茅戎利於呼揭尉斯元束檀衣阴展昝幸奉植富衡昌巢郦逄寿竺贝东鄂弓钮"
    "濮蔚郗荀贲邴操畅凤扶贡滑郏矫靖琚巨蒯旷历励伦雒茆糜宓木綦谯渠侍眭腾铁宛隗沃乌毋咸忻延"
)
_DOUBLE_SURNAMES = "欧阳|司马|上官|诸葛|皇甫|濮阳|令狐|司徒|夏侯|慕容|东方|尉迟|公孙|端木|申屠"
SURNAME = rf"(?:{_DOUBLE_SURNAMES}|[{_SURNAMES}])"
HAN = "\\u3400-\\u9fff\\U00020000-\\U0003134f"

_LETTER = rf"(?:(?!{STATUS_WORD})[{HAN}×Xx*])"
# Stock replies and other words that stand where a name could.
_NO_NAME = re.compile(
    "[无没不未有是否请对好的已均及与和在因系为我你他本该此其各两二三就也都还再到诉称：]|现在|同意"
    "|听[清明到]|清楚|明白|知道|收到|认可|属实|申请|宣[读布判]|[开休闭退出]庭|[安肃]静|继续|下面|查明|核[对实]"
    "|可以|需要|要求|坚持|放弃|缺席|陈述|答辩|[举质]证"
    "|全[体部]|双方|共同|身份|签[名字]|经[本传法合]"
    "|向[法本原被我你他]|方[的是对到在陈向]"
    "|报告|[原被]告|支付|[曾于][经于0-9]|时间|金额|方式|房屋|保险公司|公司|单位|担任|独任|依法|姓名|略"
)
_PRESENCE = "(?:本人|均|已经?|未|没有?|是否)*[到出]庭|缺席|经[本传法合依公]"
_CAUSE = (
    "离婚|民间|借[款贷]|机动车|道路|交通|买卖|租赁|房屋|劳[动务]|物业|金融|保险|合同|侵[权害]|生命权"
    "|健康权|追偿|不当|建设|承揽|商品房|继承|抚养|赡养|财产|提供|信用卡|[为之等]|关于|纠纷|一案|犯"
)
# What shows, with no more evidence, that the word before it is somebody's name.
_PARTICULARS = re.compile(
    r"(?:（[^）]{0,20}）)?[，、 ]*(?:[男女](?![方孩儿])"
    r"|[^，。]{0,25}(?:律师|法律工作者|员工|经理|董事|[局行院厂]长)"
    r"|.{1,3}族|[0-9]{4}年[0-9月日]{2,6}出?生|生于"
    rf"|现?住|地址|所在地|[经营][营业]场所|统一社会|(?:[公居]民)?身份证?号|（?(?:{_PRESENCE}))"
)
_PROVINCES = (
    "北京|天津|上海|重庆|[河湖][南北]|[山广][东西]|江[苏西]|辽宁|吉林|黑龙江|浙江|安徽|福建|海南"
    "|四川|贵州|云南|陕西|甘肃|青海|宁夏|新疆|西藏|内蒙古"
)
_AFTER_NAME = (
    rf"(?=[^{HAN}×Xx*·]|$|[男女][^方]|{STATUS_WORD}|代书记员|[与和诉的及]其?{STATUS_WORD}"
    rf"|诉|及其|[等虽]?(?:{_PRESENCE})"
    rf"|系|妻子|丈夫|之[子女妻夫父母]|(?:{_PROVINCES})(?=[{HAN}（）]{{1,12}}律师)|(?<!所)律师|一人|进行|独任|担任"
    rf"|主[持审]|组成|依法|适用|负责|记录|共同|委托|[二两]人"
    rf"|(?=[{HAN}、（）]{{0,24}}(?:纠纷|一案))(?:{_CAUSE}))"
)
_PERSON = re.compile(
    rf"(?:{_LETTER}{{1,8}}(?:·{_LETTER}{{1,8}}){{1,3}}?|{_LETTER}某[0-9]|{_LETTER}{{2,4}}?){_AFTER_NAME}"
)
_BODY_ENDING = (
    "公司|银行|[支分]行|信用社|联社|合作社|营业部|服务部|经营部|中心|委员会|政府|事务所|医院|学校|[大中小]学"
    "|学院|幼儿园|集团|协会|检察院|[厂店局]|办事处|管理处|[大中支输车]队|[具料材]城"
    "|[保财]险|[村居]委会|村民小组|[市商农]场|超市|[宾旅]馆|商行|[厂店]部"
)
_BODY_LETTER = (
    rf"(?:(?!{STATUS_WORD}|到庭|住所|地址|纠纷|[诉的是与])[{HAN}A-Za-z0-9×*]|（[{HAN}]{{2,5}}）)"
)
_BODY = re.compile(rf"{_BODY_LETTER}{{3,40}}(?:{_BODY_ENDING}){_AFTER_NAME}")
# Whatever stands before an address or a sex is a name, however unusual.
_OTHER_BODY = re.compile(
    rf"[{HAN}A-Za-z0-9×*]{{5,40}}?"
    r"(?=(?:（[^）]{{0,30}}）)?[，。]?(?:住所地|地址|所在地|[经营][营业]场所|统一社会))"
)
_OTHER_PERSON = re.compile(
    rf"(?:{_LETTER}{{2,4}}|[A-Z][A-Za-z ]{{3,30}})(?=(?:（[^）]{{0,30}}）)?"
    r"[，、 ](?:[男女][，。]|[^，。]{0,25}(?:事务所律师|法律工作者|公司[员职]工)))"
)
# In running text, a name with a known surname ends where a particle or a verb begins.
_IN_PROSE = re.compile(
    rf"{SURNAME}{_LETTER}{{1,2}}?(?=[及与因虽犯诉]|涉嫌|被控|参[加与]|在[开庭本法]|为[与审书]|的[委代诉法辩]"
    "|(?:进行|公开|开庭)?审[理判]|任|作为)"
)
_PLACE = re.compile(f"无锡|[本全和无][{HAN}]{{0,2}}?(?<![本全])[市县]")  # 本溪市, 全椒县
_PLAIN_PERSON = re.compile(
    rf"{SURNAME}(?:[{HAN}]{{1,2}}|某某?[甲乙丙丁0-9]|[×Xx*]{{1,2}})|.+·.+|.某某?"
)


def name_at(text: str, start: int, end: int) -> Span | None:
    """The name of a body or a person that could begin at `start`."""
    kinds = [_BODY, _OTHER_BODY, _PERSON, _IN_PROSE, _OTHER_PERSON]
    if _NO_NAME.match(text, start, end) and not _PLACE.match(text, start, end):
        kinds = [_OTHER_PERSON]
    matches = (kind.match(text, start, end) for kind in kinds)
    return next((match.span() for match in matches if match), None)


def is_body(name: str) -> bool:
    return len(name) > 4 and "·" not in name


def is_plain_person(name: str) -> bool:
    """Whether it has a known surname and the length of a name."""
    return bool(_PLAIN_PERSON.fullmatch(name)) and not _NO_NAME.match(name)


def has_particulars(text: str, start: int, end: int) -> bool:
    """Whether sex, birth, firm or attendance follows the name that ends at `start`."""
    return bool(_PARTICULARS.match(text, start, end))


def is_short_for(short: str, name: str) -> bool:
    """Whether a clerk could write `short` for the name: 王 or 明 for 王小明, 人保 for 人民保险."""
    if not short or not name:
        return False
    if not is_body(name):
        return name.startswith(short) or name.endswith(short)
    return is_drawn_from(short, name)
