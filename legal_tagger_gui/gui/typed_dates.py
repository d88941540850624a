"""Read a date as the user types it into a field."""

import re
import unicodedata
from datetime import date

from legal_tagger_gui.document.errors import UserError


def iso_date(typed: str) -> str:
    """2019, 3/2019, 12.3.2019, 2019-3-12 or 2019年3月12日, as YYYY, YYYY-MM or YYYY-MM-DD.

    A date that ends in its year starts with its day, as in Turkish, Italian and British courts.
    """
    typed = unicodedata.normalize("NFKC", typed).strip()
    if not typed:
        return ""
    parts = re.split(r"[-./\s年月]+", typed.rstrip(".年月日"))
    parts = parts if len(parts[0]) == 4 else parts[::-1]
    spelled = "-".join([parts[0], *(part.zfill(2) for part in parts[1:])])
    try:
        date.fromisoformat(spelled + "-01" * (3 - len(parts)))
    except ValueError as error:
        raise UserError("write the date like 2019-03-12 or 12.3.2019") from error
    return spelled
