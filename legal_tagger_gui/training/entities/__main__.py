"""python -m legal_tagger_gui.training.entities {train,score} --data DIR"""

import argparse
import logging
from pathlib import Path

from legal_tagger_gui.bundled import MODELS
from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.training.entities.report import report


def main() -> None:
    parser = argparse.ArgumentParser(description="The entity taggers.")
    add = parser.add_argument
    add("command", choices=["train", "score"])
    add("--data", type=Path, required=True, help="the folder that holds tr/, it/, zh/ and en/")
    add("--languages", nargs="+", type=Language, choices=list(Language), default=list(Language))
    add("--models", type=Path, default=MODELS, help="where the models are written or read")
    add("--work", type=Path, default=Path("build/training"), help="for checkpoints")
    add("--development", action="store_true", help="hold out, or score, the development part")
    arguments = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(message)s")

    for language in arguments.languages:
        if arguments.command == "train":
            from legal_tagger_gui.training.entities.recipe import train  # scoring needs no torch

            train(arguments.data, language, arguments.models, arguments.work, arguments.development)
        else:
            print(
                *report(arguments.data, language, arguments.models, arguments.development), sep="\n"
            )


if __name__ == "__main__":
    main()
