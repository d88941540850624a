"""Cut text into the terms of the index, and turn what a user types into a query for them.

Case and accents are folded away, so "İCRA", "ıcra" and "icra" meet. Chinese has no spaces: each
character is indexed together with the next, so that any word is a phrase of such pairs.
"""

import re
import unicodedata
from dataclasses import dataclass

from legal_tagger_gui.languages.grammar import fold

_HAN = "[〇\u3400-\u9fff\U00020000-\U000323af]"
_IS_HAN = re.compile(_HAN)
# Line ends and the spacing of headings (判 决 书) fall inside Chinese words.
_GAP_IN_HAN = re.compile(rf"(?<={_HAN})\s++(?={_HAN})")
_HAN_RUN = re.compile(f"{_HAN}+")
_TYPED = re.compile(r'["“”„«»「」]([^"“”„«»「」]*)["“”„«»「」]|(\S+)')
_APART = " ¦ "  # a term that nobody can type, so that no phrase runs across it
_SHORTEST_STEM = 4
_PROTOCOL_DIGITS = (
    7  # Italian offices pad a protocol number with zeros, and those who cite it do not
)
# Before a suffix, Turkish softens a last consonant (alacak, alacağı; hesap, hesabı; senet,
# senedi) or drops a last vowel (hüküm, hükmü).
_TURKISH_CHANGES = (("k$", "g"), ("p$", "b"), ("t$", "d"), (r"(?<=[^aeiou])[iu]([^aeiou])$", r"\1"))


class _Folding(dict[int, str]):
    """A table for str.translate that fills itself. Punctuation becomes a space."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if unicodedata.category(character) in ("Mn", "Cf"):  # accents and soft hyphens
            self[code] = ""
        else:
            self[code] = "".join(c if c.isalnum() else " " for c in fold(character) or " ")
        return self[code]


FOLDING = _Folding()


@dataclass(frozen=True, slots=True)
class Wanted:
    """One word or phrase of a search, folded."""

    words: tuple[str, ...]
    open_ended: bool  # it may go on with any ending

    @property
    def turkish_stems(self) -> list[str]:
        if not self.open_ended or len(self.words) > 1:
            return []
        (word,) = self.words
        stems = {re.sub(old, new, word) for old, new in _TURKISH_CHANGES} - {word}
        return sorted(stem for stem in stems if len(stem) >= _SHORTEST_STEM)

    @property
    def spellings(self) -> list[str]:
        """So that "4711 2024" finds "0004711 2024", and the other way round."""
        first, *rest = self.words
        padded = first.zfill(_PROTOCOL_DIGITS) if first.isdecimal() else first
        bare = first.lstrip("0") if first.isdecimal() and first == padded else first
        return [" ".join([one, *rest]) for one in dict.fromkeys([first, padded, bare or first])]


def terms(*texts: str) -> str:
    """The texts as the index takes them: terms with single spaces between."""
    folded = _APART.join(_GAP_IN_HAN.sub("", text).translate(FOLDING) for text in texts)
    # A lone character is found far quicker as a term of its own than as the start of any pair.
    characters = sorted(filter(_IS_HAN.match, set(folded)))
    return _APART.join([" ".join(_HAN_RUN.sub(_pairs, folded).split()), *characters])


def wanted(typed: str) -> list[Wanted]:
    """Each word that was typed. What stands in quotation marks is one, and exact."""
    found = []
    for phrase, word in _TYPED.findall(typed):
        if words := tuple(_GAP_IN_HAN.sub("", phrase or word).translate(FOLDING).split()):
            last = words[-1]
            inflects = last.isalpha() and len(last) >= _SHORTEST_STEM and not _IS_HAN.search(last)
            found.append(Wanted(words, open_ended=inflects and not phrase))
    return list(dict.fromkeys(found))


def match_expression(item: Wanted, columns: str) -> str:
    """FTS5 syntax. Terms hold only letters and digits, so nothing typed can be an operator."""
    choices = [f"{{{columns}}}: {_phrase(each, item.open_ended)}" for each in item.spellings]
    if "turkish" in columns:
        choices += [f'turkish: "{stem}"*' for stem in item.turkish_stems]
    return f"({' OR '.join(choices)})"


def pattern(item: Wanted) -> str:
    """A regular expression that finds the item in folded text."""
    letter = rf"(?:(?!{_HAN})\w)"
    spaced = [r"\s*+".join(re.findall(rf"{_HAN}|{letter}+", each)) for each in item.spellings]
    spellings = "|".join([*spaced, *item.turkish_stems])
    before = "" if _IS_HAN.match(item.words[0]) else f"(?<!{letter})"
    after = "" if _IS_HAN.match(item.words[-1][-1]) else f"(?!{letter})"
    return f"{before}(?:{spellings}){f'{letter}*+' if item.open_ended else after}"


def _phrase(words: str, open_ended: bool) -> str:
    pieces = _HAN_RUN.sub(_pairs, words).split()
    if _IS_HAN.match(pieces[-1]) and len(pieces) > 1:
        if len(pieces[-2]) == 2 and pieces[-2][1] == pieces[-1]:
            pieces.pop()  # the pair before it holds the last character
        else:
            open_ended = True  # the index may have paired it with any other
    return f'"{" ".join(pieces)}"{"*" * open_ended}'


def _pairs(run: re.Match[str]) -> str:
    characters = run[0]
    return f" {' '.join(characters[i : i + 2] for i in range(len(characters)))} "
