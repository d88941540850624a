"""Search the library by words, name, citation, court and date."""

import json
import re
from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.languages import rules_of
from legal_tagger_gui.languages.citation import Mention
from legal_tagger_gui.library.database import Database
from legal_tagger_gui.library.targets import COLUMNS, Target, target_of
from legal_tagger_gui.library.words import FOLDING, Wanted, match_expression, pattern, wanted

_LONGEST_QUERY = 1_000
_BEFORE, _SNIPPET_LENGTH = 70, 220
_STRETCH = 4_000  # a text is folded a stretch at a time, since a word is mostly met early
_KEYS = "(SELECT value FROM json_each(?3))"
_CITES = f"key IN {_KEYS} OR id IN (SELECT citation FROM lookups WHERE key IN {_KEYS})"
_WEIGHTS = "1, 1, 8, 2, 2"  # of the columns of the table words: a title counts most


@dataclass(frozen=True, slots=True)
class Query:
    """A document must meet every part that is filled."""

    words: str = ""  # in any order and with any ending; "in quotation marks" exactly
    name: str = ""  # of a person, body, place or authority that the document mentions
    cites: str = ""  # a citation in any spelling, or an Entity.key: that authority and its citers
    court: str = ""  # that gave the decision
    since: str = ""  # the decision's date: YYYY, YYYY-MM or YYYY-MM-DD, inclusive
    until: str = ""


@dataclass(frozen=True, slots=True)
class Hit:
    target: Target
    snippet: str  # plain text
    start: int  # of the snippet in the document's text
    marks: tuple[tuple[int, int], ...]  # what was found, as offsets into the snippet


def search(index: Database, query: Query, scope: str, limit: int) -> list[Hit]:
    """A cited authority itself comes first; then the best matches, or with no words the newest."""
    if len(query.words + query.name + query.court + query.cites) > _LONGEST_QUERY:
        raise UserError(f"the search is longer than the limit of {_LONGEST_QUERY:,} characters")
    words, names, courts = wanted(query.words), wanted(query.name), wanted(query.court)
    expression = " AND ".join(
        [match_expression(item, "text turkish heading") for item in words]
        + [match_expression(item, "names") for item in names]
        + [match_expression(item, "court") for item in courts]
    )
    keys = _keys_of(index, query.cites)
    if not (expression or keys or query.since or query.until):
        return []
    source, order = "documents d WHERE ?1 = ''", "d.date DESC"
    if expression:
        source = "words CROSS JOIN documents d ON d.id = words.rowid WHERE words MATCH ?1"
    if words or names:
        order = f"bm25(words, {_WEIGHTS})"
    entries = index.run(
        f"SELECT d.id FROM {source} AND failure IS NULL"
        " AND d.folder IN (SELECT value FROM json_each(?2))"
        f" AND (?3 IS NULL OR d.id IN (SELECT document FROM citations WHERE {_CITES})"
        f"  OR d.id IN (SELECT document FROM identities WHERE key IN {_KEYS}))"
        " AND d.date >= ?4 AND (?5 = '' OR d.date != '' AND substr(d.date, 1, length(?5)) <= ?5)"
        f" ORDER BY ?3 NOT NULL AND d.id NOT IN (SELECT document FROM identities"
        f"  WHERE key IN {_KEYS}), {order}, d.id LIMIT ?6",
        *(expression, scope, keys, query.since, query.until, limit),
    )
    hits = (_hit(index, entry, words + names, keys) for (entry,) in entries)
    return [hit for hit in hits if hit]


def _keys_of(index: Database, citation: str) -> str | None:
    """A JSON list. Which language or kind of authority was typed is not known, so all are tried."""
    if not citation.strip():
        return None
    keys = {citation}
    is_key = "SELECT 1 FROM citations WHERE key = json_extract(?, '$') LIMIT 1"
    if not index.value(is_key, json.dumps(citation)):
        for language in Language:
            for parse in rules_of(language).citations.parsers.values():
                parsed = parse(Mention(citation.strip()))
                keys.update((parsed.key, *parsed.lookups))
    return json.dumps(list(keys - {""}))


def _hit(index: Database, entry: int, items: list[Wanted], keys: str | None) -> Hit | None:
    rows = index.run(
        f"SELECT {COLUMNS}, text, (SELECT min(start) FROM citations c"
        f"  WHERE c.document = d.id AND (key IN {_KEYS} OR EXISTS (SELECT 1 FROM lookups l"
        f"   WHERE citation = c.id AND l.key IN {_KEYS})))"
        " FROM documents d JOIN folders f ON f.id = d.folder JOIN texts t ON t.document = d.id"
        " WHERE d.id = ?1",
        *(entry, None, keys),
    )
    if not rows:  # another process has just removed it
        return None
    *target, text, cited_at = rows[0]
    sought = re.compile("|".join(map(pattern, items))) if items else None
    found = _first_match(sought, text) if sought else cited_at or 0
    start = max(found - _BEFORE, 0)
    if start and (space := text.find(" ", start, found)) >= 0:
        start = space + 1
    snippet = re.sub(r"\s", " ", text[start : start + _SNIPPET_LENGTH])
    marks = _matches(sought, snippet) if sought else []
    return Hit(target_of(*target), snippet, start, tuple(marks))


def _first_match(sought: re.Pattern[str], text: str) -> int:
    for start in range(0, len(text), _STRETCH):
        # Stretches overlap, so that no match is cut and none starts in the middle of a word.
        lead = min(start, 1)
        stretch = text[start - lead : start + _STRETCH + _SNIPPET_LENGTH]
        if match := sought.search(stretch.translate(FOLDING), lead):
            return start - lead + bisect_right(_folded_ends(stretch), match.start())
    return 0


def _matches(sought: re.Pattern[str], text: str) -> list[tuple[int, int]]:
    ends = _folded_ends(text)
    return [
        (bisect_right(ends, match.start()), bisect_right(ends, match.end() - 1) + 1)
        for match in sought.finditer(text.translate(FOLDING))
    ]


def _folded_ends(text: str) -> list[int]:
    """Where each character ends once folded: "ﬁ" becomes two letters, and an accent none."""
    return list(accumulate(map(len, map(FOLDING.__getitem__, map(ord, text)))))
