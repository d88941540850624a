"""Where the self-contained application starts, and each of its worker processes too."""

import os
import sys
from pathlib import Path

from legal_tagger_gui.cli import main

OCR = Path(__file__).resolve().with_name("ocr")

if __name__ == "__main__":
    if os.get_exec_path()[0] != str(OCR):
        os.environ["PATH"] = os.pathsep.join([str(OCR), *os.get_exec_path()])
    os.environ["TESSDATA_PREFIX"] = str(OCR / "tessdata")
    sys.exit(main())
