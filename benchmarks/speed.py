"""Time Legal Tagger and its peers in one run, on the same cores, and print a Markdown table.

    python benchmarks/speed.py ../shared [PART...] --bert FOLDER [--spacy MODEL]

It needs the extra `benchmark`, and a quiet Linux machine. docs/speed.md gives the method.
"""

import argparse
import compileall
import os
import platform
import time
from pathlib import Path

import speed_commands
import speed_formats
import speed_growth
import speed_text
import speed_window
from speed_rows import Setup

import legal_tagger_gui

PARTS = {
    "peers": speed_text.against_peers,
    "languages": speed_text.other_languages,
    "window": speed_window.rows,
    "long": speed_formats.long_document,
    "short": speed_commands.short_file,
    "folder": speed_commands.folder,
    "growth": speed_growth.rows,
    "readers": speed_formats.readers,
    "exporters": speed_formats.exporters,
    "ocr": speed_formats.ocr,
}
_MOST_FOR_OTHERS = 0.1  # of a core


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("shared", type=Path, help="the folder that holds data/ and files/")
    add("parts", nargs="*", metavar="PART", help=f"default: all of {', '.join(PARTS)}")
    add("--spacy", default="en_core_web_sm", help="the name or folder of spaCy's pipeline")
    add("--bert", type=Path, help="the folder that export_bert.py wrote")
    add("--cores", type=int, default=2, help="how many to run on; the targets are for 2")
    add("--share", type=float, default=1, help="of the usual amount of text, for a quick look")
    given = parser.parse_intermixed_args()
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    parts = given.parts or list(PARTS)
    if "peers" in parts and not given.bert:
        parser.error("the part `peers` needs --bert FOLDER")

    compileall.compile_dir(Path(legal_tagger_gui.__file__).parent, quiet=1)  # as installing does
    cores = sorted(os.sched_getaffinity(0))[: given.cores]
    os.sched_setaffinity(0, cores)
    setup = Setup(given.shared.resolve(), tuple(cores), given.share, given.spacy, given.bert)
    print(f"{len(cores)} cores of {_processor()}, Python {platform.python_version()}\n")
    print("| Work | Measured | Target | Against a reference |\n|---|---|---|---|", flush=True)
    others = {}
    for part in parts:
        before, start = _others_seconds(cores), time.perf_counter()
        for row in PARTS[part](setup):
            print(row, flush=True)
        others[part] = (_others_seconds(cores) - before) / (time.perf_counter() - start)
    if busy := [part for part, share in others.items() if share > _MOST_FOR_OTHERS]:
        print(f"\nOther programs were busy, so run these parts again: {' '.join(busy)}")


def _others_seconds(cores: list[int]) -> float:
    """The time that these cores have worked, less ours. Only a difference of two has a meaning."""
    lines = map(str.split, Path("/proc/stat").read_text().splitlines())
    names = {f"cpu{core}" for core in cores}
    ticks = sum(sum(map(int, times[:3])) for name, *times in lines if name in names)
    return ticks / os.sysconf("SC_CLK_TCK") - sum(os.times()[:4])


def _processor() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = (line.partition(": ")[2] for line in lines if line.startswith("model name"))
    return next(names, platform.machine())


if __name__ == "__main__":
    main()
