"""Read a scan in TIFF, JPEG or PNG, by way of a PDF with the same pages."""

import warnings
import zlib
from dataclasses import replace
from io import BytesIO

from pikepdf import Dictionary, Name, Object, Pdf
from PIL import ExifTags, Image

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.document.model import Document
from legal_tagger_gui.formats.limits import MAX_PAGES, MAX_UNPACKED_BYTES
from legal_tagger_gui.formats.pdf import reader
from legal_tagger_gui.formats.source import Source

_A4_HEIGHT = 842
_MAX_PIXELS = 80_000_000  # A3 at 600 dots an inch has 70 million
# How each EXIF orientation lays a picture's unit square on the page.
_ORIENTATIONS = {
    1: "1 0 0 1 0 0", 2: "-1 0 0 1 1 0", 3: "-1 0 0 -1 1 1", 4: "1 0 0 -1 0 1",
    5: "0 -1 -1 0 1 1", 6: "0 -1 1 0 0 1", 7: "0 1 1 0 0 0", 8: "0 1 -1 0 1 0",
}  # fmt: skip


def read(source: Source) -> Document:
    return replace(reader.read(replace(source, data=as_pdf(source.data))), format="image")


def as_pdf(data: bytes) -> bytes:
    """Every page at its full quality. The same bytes always give the same pages."""
    output = BytesIO()
    with Pdf.new() as pdf, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Pillow's remarks on odd tags and on size
        try:
            with Image.open(BytesIO(data), formats=("TIFF", "JPEG", "PNG")) as image:
                for index in range(_count_pages(image)):
                    image.seek(index)
                    _add_page(pdf, image, data)
        except Image.DecompressionBombError as error:
            raise _too_large() from error
        except (OSError, ValueError, SyntaxError, EOFError, TypeError, LookupError) as error:
            raise UserError("the picture is damaged or cut short") from error
        pdf.save(output, deterministic_id=True)
    return output.getvalue()


def _too_large() -> UserError:
    return UserError("the picture is too large; scan it at 300 dots an inch, or in parts")


def _count_pages(image: Image.Image) -> int:
    """Further frames of a JPEG or a PNG are previews or animation, not pages."""
    count = unpacked = 0
    while count == 0 or image.format == "TIFF":
        try:
            image.seek(count)
        except EOFError:
            break
        count += 1
        pixels = image.width * image.height
        unpacked += pixels // 8 if image.mode == "1" else pixels * len(image.getbands())
        if pixels > _MAX_PIXELS or unpacked > MAX_UNPACKED_BYTES or count > MAX_PAGES:
            raise _too_large()
    return count


def _add_page(pdf: Pdf, image: Image.Image, data: bytes) -> None:
    resolution = image.info.get("dpi", (0, 0))
    image.load()  # proves that the data is whole, and turns a TIFF upright
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    width, height = _size(image, (float(resolution[0]), float(resolution[1])))
    if orientation in (5, 6, 7, 8):
        width, height = height, width
    turn = _ORIENTATIONS.get(orientation, _ORIENTATIONS[1])
    page = pdf.add_blank_page(page_size=(width, height))
    page.obj.Resources = Dictionary(XObject=Dictionary(Scan=_picture(pdf, image, data)))
    page.obj.Contents = pdf.make_stream(f"{width} 0 0 {height} 0 0 cm {turn} cm /Scan Do".encode())


def _size(image: Image.Image, resolution: tuple[float, float]) -> tuple[float, float]:
    """The paper's size in points. Cameras state a resolution that means nothing."""
    across, down = resolution if all(90 < dots < 2400 for dots in resolution) else (0, 0)
    if not across or not 200 < max(image.size) * 72 / max(across, down) < 1800:
        across = down = max(image.size) * 72 / _A4_HEIGHT
    return max(round(image.width * 72 / across, 2), 3), max(round(image.height * 72 / down, 2), 3)


def _picture(pdf: Pdf, image: Image.Image, data: bytes) -> Object:
    if image.format == "JPEG" and image.mode in ("L", "RGB"):
        content, packing = _without_metadata(data), Name.DCTDecode
    else:
        image = _plain(image)
        content, packing = zlib.compress(image.tobytes(), 3), Name.FlateDecode
    return pdf.make_stream(
        content,
        Type=Name.XObject,
        Subtype=Name.Image,
        Width=image.width,
        Height=image.height,
        ColorSpace=Name.DeviceRGB if image.mode == "RGB" else Name.DeviceGray,
        BitsPerComponent=1 if image.mode == "1" else 8,
        Filter=packing,
    )


def _without_metadata(jpeg: bytes) -> bytes:
    """A photograph's EXIF, XMP and comments can hold its owner's name and where it was taken."""
    kept, position = [jpeg[:2]], 2
    while jpeg[position] == 0xFF and jpeg[position + 1] not in (0xDA, 0xFF):
        end = position + 2 + int.from_bytes(jpeg[position + 2 : position + 4])
        if jpeg[position + 1] not in (0xE1, 0xED, 0xFE):
            kept.append(jpeg[position:end])
        position = end
    return b"".join([*kept, jpeg[position:]])


def _plain(image: Image.Image) -> Image.Image:
    """Black and white, grey or RGB, with white paper behind whatever is transparent."""
    if image.mode.startswith("I;16"):
        return image.convert("I").point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        paper = Image.new("RGBA", image.size, "white")
        return Image.alpha_composite(paper, image.convert("RGBA")).convert("RGB")
    return image if image.mode in ("1", "L", "RGB") else image.convert("RGB")
