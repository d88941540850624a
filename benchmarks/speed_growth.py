"""What ten times the input costs, on real text and on text made to trap the grammars."""

import time
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice, product

from speed_rows import Row, Setup, in_new_process, seconds_of
from speed_text import CHARACTERS, corpus, our_entities

from legal_tagger_gui.document.labels import Language

# Each is repeated without a break, so that a grammar always has the start of a match in hand.
# {} is a new word each time, which makes a crowd of namesakes.
HOSTILE = {
    Language.EN: ("Smith v. ", "1 U.S. ", "section 1(", "Mr {} Smith, Mr A. Smith, ", "1, "),
    Language.TR: ("{} Mahkemesi 2020/1 E. ", "1 sayılı ", "Yargıtay 1. ", "1. madde, ", "A "),
    Language.IT: ("art. 1, ", "n. 1 del ", "Comune di {} ", "d.lgs. ", "1/"),
    Language.ZH: ("《法", "第一条、", "（2020）京", "被告{}公司，", "人民法院"),
}


def rows(setup: Setup) -> Iterator[Row]:
    for language in Language:
        size = _size(setup, language)
        real = _growth(language, "\n".join(corpus(setup, language)), size)
        yield _row(f"real {language.plain_name}", *real, size)
        pieces, size = HOSTILE[language], size // 4
        worst, piece = max((_growth(language, _repeated(p, 10 * size), size), p) for p in pieces)
        yield _row(f"the worst of five hostile texts, `{piece.strip()}`", *worst, size)
    english, size = "\n".join(corpus(setup, Language.EN)), _size(setup, Language.EN)
    small, large = (
        in_new_process(our_entities, [english[: times * size]], Language.EN)[1] for times in (4, 40)
    )
    against = f"{small:.0f} MB at the peak for {4 * size:,} characters"
    measured = f"{large / small:.1f}× the memory"
    yield Row("Ten times the input, real English", measured, "10×", large <= 10 * small, against)


def _size(setup: Setup, language: Language) -> int:
    return int(CHARACTERS[language] * setup.share / 50)


def _repeated(piece: str, times: int) -> str:
    words = ("".join(letters).title() for letters in product(*3 * ["bdklmnrst", "aeiou"]))
    return "".join(map(piece.format, islice(cycle(words), times)))


def _growth(language: Language, text: str, size: int) -> tuple[float, float]:
    """One long text against the mean of its ten parts, so that both hold the very same words."""
    whole = text[: 10 * size]
    parts = [whole[start : start + size] for start in range(0, len(whole), size)]
    one = _seconds(parts, language) / len(parts)
    return _seconds([whole], language) / one, one


def _seconds(texts: list[str], language: Language) -> float:
    """Of the processor: the work is on one thread, and a ratio would double the clock's noise."""
    return seconds_of(partial(our_entities, texts, language), runs=2, clock=time.process_time)


def _row(kind: str, factor: float, seconds: float, size: int) -> Row:
    work, against = (
        f"Ten times the input, {kind}",
        f"{seconds * 1000:.0f} ms for {size:,} characters",
    )
    return Row(work, f"{factor:.1f}× the time", "12×", factor <= 12, against)
