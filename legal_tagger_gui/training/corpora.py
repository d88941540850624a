"""Read the corpora: gzipped JSON Lines and tab-separated lists under one data folder."""

import csv
import gzip
import json
from pathlib import Path
from typing import Any

type Record = dict[str, Any]


def read_records(path: Path) -> list[Record]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def read_table(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as rows:
        return list(csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE))
