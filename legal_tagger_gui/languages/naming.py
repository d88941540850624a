"""What a language says about its names and dates, so that the spellings of one thing meet."""

import re
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class NameRules:
    # What may close the name of a company: "Ltd", "S.r.l.", "有限公司".
    company_form: re.Pattern[str]
    # What stands between a name and the short name given to it: ' (hereinafter "'.
    defines: re.Pattern[str]
    # The day that a DAT names, as YYYY-MM-DD, or nothing.
    day: Callable[[str], str]
    # What grammar adds to the end of any name, and what only to the name of a body or a court.
    ending: re.Pattern[str] | None = None
    body_ending: re.Pattern[str] | None = None
