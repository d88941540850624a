"""Decide whether a printed line carries on the paragraph before it."""

import math
import re
from collections import Counter
from itertools import pairwise

from legal_tagger_gui.formats.pdf.lines import Line
from legal_tagger_gui.formats.pdf.spelling import CHINESE, IDEOGRAPH
from legal_tagger_gui.formats.pdf.tables import BULLET, MARKER

_SENTENCE_END = re.compile(r"""[.:;?!。：；？！…]["'”’»)）\]]{0,3} ?\d{0,3}$""")
# No heading, name or sentence ends in one of these.
_DANGLING = re.compile(
    r"(?:(?<![\w.])(?:of|the|for|to|by|and|di|del|dell[aeo]|dei|degli|da[l]?|al|alla|ve|sayılı"
    r"|artt?\.|nn?\.|no\.|mrs?\.|ms\.|dott\.(?:ssa)?|avv\.|av\.)|\w v\.|§|[^\W\d_]-)$",
    re.IGNORECASE,
)
_ITEM = re.compile(rf"(?:{MARKER.pattern}) |[（(]?[一二三四五六七八九十\d]{{1,3}}[、）]")
_BULLET = re.compile(rf"{BULLET}|- ")
_LABEL = re.compile(
    r"(?:[A-ZÇĞİÖŞÜ][A-ZÇĞİÖŞÜc.'’-]{1,20} ?){1,5}:|[QA][.:] "
    rf"|(?:{IDEOGRAPH}|[（）\d]){{1,12}}[：:]|[?？][：:]"
)
# A lower-case start, unless it is an address or an abbreviation such as "f.to" or a lone "v.".
_MID_SENTENCE = re.compile(r"§|(?!vs?\.$)[a-zà-öø-ÿğış](?!\S*[.@:]\w)")
_TYPED_RULE = re.compile(r"[-–—_=* ]{8,}[xX]?")
_CHINESE = re.compile(f"[{CHINESE}]")


def ends_sentence(line: Line) -> bool:
    return bool(_SENTENCE_END.search(line.text[-10:]))


def leading_of(lines: list[Line]) -> float:
    """The usual step from one line of a paragraph to the next, in units of the type size."""
    steps = Counter(
        round((after.baseline - before.baseline) / before.size, 1)
        for before, after in pairwise(lines)
        if _is_full(before, after) and not ends_sentence(before)
    )
    return next((step for step, _ in steps.most_common() if 0.8 < step < 3.2), 1.5)


def continues(lines: list[Line], line: Line, new_page: bool, leading: float) -> bool:
    """`lines` are the last three or fewer of the paragraph so far."""
    last = lines[-1]
    step = (line.baseline - last.baseline) / last.size
    turned = new_page or (step < 0.5 and not last.cell and line.column[0] > last.right)
    in_other_cell = last.cell and line.cell and last.cell != line.cell
    if _changes_size(last, line) or (not turned and (step < 0.5 or in_other_cell)):
        return False
    if _TYPED_RULE.fullmatch(last.text) or _TYPED_RULE.fullmatch(line.text):
        return False
    ended, item = ends_sentence(last), _ITEM.match(line.text)
    runs_on = (_MID_SENTENCE.match(line.text) and not item) or _runs_on_in_chinese(last, line)
    if not turned and step > (3.2 if runs_on and not ended else 1.25 * _step(lines, leading)):
        return False
    long = last.width > 8 * last.size and _reach(last) > 0.6
    next_item = item and (line.left != last.left or last.text.endswith("; and"))
    dangling = _DANGLING.search(last.text[-12:]) and not next_item
    if dangling and not _BULLET.match(line.text) and not _LABEL.match(line.text):
        return last.width > 3 * last.size and (long or not (turned or item))
    wrapped_in_cell = last.cell == line.cell > 0 and not ended and _is_full(last, line)
    if runs_on and (not ended or last.text[-1] == "."):
        return long or wrapped_in_cell
    # Without ruled sides, the lines of a cell may as well be a list of names.
    if not long:
        return wrapped_in_cell and line.wall > -math.inf and not item
    return not _starts_afresh(lines, line, ended) and _ran_out(lines, line, ended)


def _changes_size(last: Line, line: Line) -> bool:
    tolerance = 0.4 if line.recognised or last.recognised else 0.2
    return abs(line.size - last.size) > tolerance * last.size


def _step(lines: list[Line], leading: float) -> float:
    """The paragraph's own step between lines, unless it has just begun or turned the page."""
    own = (lines[-1].baseline - lines[-2].baseline) / lines[-1].size if len(lines) > 1 else 0
    return min(max(own if own > 0.5 else leading, 1.2), max(leading, 2.6))


def _runs_on_in_chinese(last: Line, line: Line) -> bool:
    """There are no capitals to go by, but a paragraph starts indented and ends with a stop."""
    flush = line.left - line.column[0] < 0.8 * line.size or (line.bold and last.bold)
    filled = last.width > 0.85 * (last.column[1] - last.column[0]) and not ends_sentence(last)
    return filled and flush and bool(_CHINESE.search(last.text)) and not _LABEL.match(line.text)


def _reach(line: Line) -> float:
    """How far across its column a line gets."""
    left, right = line.column
    return (line.right - left) / max(right - left, 1.0)


def _is_full(line: Line, following: Line) -> bool:
    """Whether the next word would not have fitted on the line."""
    return line.column[1] - line.right < following.first_word + 1.2 * line.size


def _ran_out(lines: list[Line], line: Line, ended: bool) -> bool:
    """Whether the last line stops for want of room. A quotation has an edge of its own."""
    last, slack = lines[-1], (0.6 if line.recognised else 0.25) * line.size
    chinese = _CHINESE.search(last.text[-3:])
    if len(lines) == 3 and abs(lines[0].right - lines[1].right) < slack and not chinese:
        return last.right > lines[1].right - (slack if ended else line.first_word + last.size)
    if abs(last.right - line.right) < slack and len(last.text) > 30 and not (ended or last.cell):
        return True
    # Typists break their lines early.
    typed = last.number is not None and not ended and _reach(last) > 0.7
    return typed or _is_full(last, line)


def _starts_afresh(lines: list[Line], line: Line, ended: bool) -> bool:
    last = lines[-1]
    indent = (line.left - last.left) / last.size
    if line.column[0] > last.right or line.baseline < last.baseline:
        indent -= (line.column[0] - last.column[0]) / last.size
    chinese = _CHINESE.search(line.text[:4])
    if len(lines) == 1 and last.left > sum(last.column) / 2 and indent < -2:
        return True  # after a docket number or a date, set to the right
    indented = line.left - line.column[0] > 1.5 * line.size
    if chinese and indented and ended and len(lines) == 1 and indent < 0.8:
        return True  # after a paragraph of one line
    after_label = not chinese and _LABEL.match(last.text)
    if _LABEL.match(line.text) and (ended or indent > 1 or after_label):
        return True
    if (_ITEM.match(line.text) and ended) or (_BULLET.match(line.text) and line.number is None):
        return not (chinese and indent < 0.8 and last.text[-1] in "；：" and len(lines) > 1)
    centred = abs(line.left + line.right - last.left - last.right) < last.size
    hanging = len(lines) == 1 and (not ended or _ITEM.match(last.text))
    if indent > 0.8 and not hanging and (ended or not centred):
        return True
    if indent < -0.8 and len(lines) > 1 and ended:
        return True
    after_title = last.bold and last.text.isupper() and len(lines) > 1
    return line.bold != last.bold and (ended or after_title)
