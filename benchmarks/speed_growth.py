"""What ten times the input costs, on real text and on text made to trap the grammars."""

from collections.abc import Iterator
from functools import partial

from speed_rows import Row, Setup, in_new_process, seconds_of
from speed_text import corpus, our_entities

from legal_tagger_gui.document.labels import Language

# Each is repeated without a break, so that a grammar always has the start of a match in hand.
HOSTILE = {
    Language.EN: ("Smith v. ", "1 U.S. ", "section 1(", "Mr A ", "1, "),
    Language.TR: ("2020/1 E. ", "1 sayılı ", "Yargıtay 1. ", "1. madde, ", "A "),
    Language.IT: ("art. 1, ", "n. 1 del ", "Comune di ", "d.lgs. ", "1/"),
    Language.ZH: ("《法", "第一条、", "（2020）京", "原告：", "人民法院"),
}


def rows(setup: Setup) -> Iterator[Row]:
    size = int(40_000 * setup.share)
    for language in Language:
        real = _growth(language, "\n".join(corpus(setup, language)), size)
        yield _row(f"real {language.plain_name}", *real, size)
        worst, piece = max((_growth(language, p * size, size // 10), p) for p in HOSTILE[language])
        yield _row(f"the worst of five hostile texts, `{piece}`", *worst, size // 10)
    english = "\n".join(corpus(setup, Language.EN))
    small, large = (
        in_new_process(our_entities, [english[: times * size]], Language.EN)[1] for times in (4, 40)
    )
    against = f"{small:.0f} MB at the peak for {4 * size:,} characters"
    measured = f"{large / small:.1f}× the memory"
    yield Row("Ten times the input, real English", measured, "10×", large <= 10 * small, against)


def _growth(language: Language, text: str, size: int) -> tuple[float, float]:
    """One long text against the mean of its ten parts, so that both hold the very same words."""
    whole = text[: 10 * size]
    parts = [whole[start : start + size] for start in range(0, len(whole), size)]
    our_entities(parts[:1], language)
    one = seconds_of(partial(our_entities, parts, language)) / len(parts)
    return seconds_of(partial(our_entities, [whole], language)) / one, one


def _row(kind: str, factor: float, seconds: float, size: int) -> Row:
    work, against = (
        f"Ten times the input, {kind}",
        f"{seconds * 1000:.0f} ms for {size:,} characters",
    )
    return Row(work, f"{factor:.1f}× the time", "12×", factor <= 12, against)
