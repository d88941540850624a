"""Lists that make Word print a document's paragraph numbers, which are not part of its text."""

import re
from dataclasses import dataclass, field
from html import escape

from legal_tagger_gui.formats.export.docx_body import storable

_LAST_COUNT = re.compile(r"(?<![0-9])[1-9][0-9]{0,3}(?=[^0-9]*$)")


@dataclass(slots=True)
class Lists:
    """Word can hold only so many lists, so numbers that count up share one."""

    _patterns: dict[str, int] = field(default_factory=dict)  # such as "[%1]", and its definition
    _open: dict[str, tuple[int, int | None]] = field(default_factory=dict)  # list and last count
    _starts: list[tuple[int, int]] = field(default_factory=list)  # each list's definition and start

    def reference(self, number: str) -> str:
        """The w:numPr of the next paragraph, which is to show this number."""
        pattern, count = storable(number).replace("%", "％"), None
        if match := _LAST_COUNT.search(pattern):
            pattern, count = f"{pattern[: match.start()]}%1{pattern[match.end() :]}", int(match[0])
        list_id, last = self._open.get(pattern, (0, None))
        if not list_id or (count is not None and last != count - 1):
            definition = self._patterns.setdefault(pattern, len(self._patterns))
            self._starts.append((definition, count or 1))
            list_id = len(self._starts)
        self._open[pattern] = (list_id, count)
        return f'<w:numPr><w:ilvl w:val="0"/><w:numId w:val="{list_id}"/></w:numPr>'

    def xml(self) -> str:
        definitions = (
            f'<w:abstractNum w:abstractNumId="{definition}"><w:lvl w:ilvl="0"><w:start w:val="1"/>'
            f'<w:numFmt w:val="decimal"/><w:lvlText w:val="{escape(pattern)}"/>'
            '<w:pPr><w:ind w:left="567" w:hanging="567"/></w:pPr></w:lvl></w:abstractNum>'
            for pattern, definition in self._patterns.items()
        )
        lists = (
            f'<w:num w:numId="{list_id}"><w:abstractNumId w:val="{definition}"/><w:lvlOverride'
            f' w:ilvl="0"><w:startOverride w:val="{start}"/></w:lvlOverride></w:num>'
            for list_id, (definition, start) in enumerate(self._starts, 1)
        )
        return "".join((*definitions, *lists))
