"""Make the DOCX and the PDF in resources/samples from the texts in scripts/samples.

A line is a paragraph: "# " starts a heading, "^ " a centred line and "> " one set to the right.
The PDF needs LibreOffice. Run: python scripts/make_samples.py
"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Mm, Pt, RGBColor

from legal_tagger_gui.bundled import RESOURCES

_ALIGNMENTS = {"^ ": WD_ALIGN_PARAGRAPH.CENTER, "> ": WD_ALIGN_PARAGRAPH.RIGHT}


def write_docx(text: str, path: Path) -> None:
    document = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""
    section = document.sections[0]
    section.page_width, section.page_height = Mm(210), Mm(297)
    section.left_margin = section.right_margin = section.top_margin = Mm(24)
    body = document.styles["Normal"]
    body.font.name, body.font.size = "Noto Serif", Pt(10.5)
    body.paragraph_format.space_after, body.paragraph_format.line_spacing = Pt(7), 1.1
    for line in text.splitlines():
        if line.startswith("# "):
            font = document.add_heading(level=2).add_run(line[2:]).font
            font.name, font.size, font.color.rgb = "Noto Serif", Pt(11.5), RGBColor(0, 0, 0)
        elif line[:2] in _ALIGNMENTS:
            document.add_paragraph(line[2:]).alignment = _ALIGNMENTS[line[:2]]
        else:
            document.add_paragraph(line)
    document.save(str(path))


def write_pdf(text: str, path: Path) -> None:
    with TemporaryDirectory() as scratch:
        draft = Path(scratch, path.name).with_suffix(".docx")
        write_docx(text, draft)
        profile = f"-env:UserInstallation={Path(scratch).as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", "pdf", "--outdir"]
        subprocess.run([*command, path.parent, draft], check=True)


if __name__ == "__main__":
    for source in (Path(__file__).parent / "samples").iterdir():
        target = RESOURCES / "samples" / source.stem
        write = write_pdf if target.suffix == ".pdf" else write_docx
        write(source.read_text(encoding="utf-8"), target)
