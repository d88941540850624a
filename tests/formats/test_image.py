import random
from contextlib import suppress
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageOps

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.formats.image import as_pdf
from legal_tagger_gui.formats.pdf.render import PageRenderer


def picture(mode="L"):
    """White, with a black corner at the top left."""
    image = Image.new("L", (80, 120), 255)
    image.paste(0, (0, 0, 40, 60))
    return image.convert(mode)


def saved(image, format, **options):
    output = BytesIO()
    image.save(output, format, **options)
    return output.getvalue()


def dark_corners(image):
    corners = image.convert("L").resize((2, 2), Image.Resampling.BOX).tobytes()
    return [level < 128 for level in corners]


def shown(data):
    bitmap = PageRenderer(as_pdf(data), None).render(0, 0.1)
    size = (bitmap.width, bitmap.height)
    return Image.frombytes("RGB", size, bitmap.rgb, "raw", "RGB", bitmap.stride)


@pytest.mark.parametrize(
    ("format", "mode"),
    [("PNG", "1"), ("PNG", "P"), ("PNG", "RGBA"), ("JPEG", "RGB"), ("JPEG", "CMYK"), ("TIFF", "1")],
)
def test_each_kind_of_picture_looks_the_same(format, mode):
    assert dark_corners(shown(saved(picture(mode), format))) == [True, False, False, False]


@pytest.mark.parametrize("format", ["JPEG", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_picture_stands_as_its_camera_says(format, orientation):
    upright = picture()
    upright.getexif()[ExifTags.Base.Orientation] = orientation
    page = shown(saved(picture(), format, exif=upright.getexif()))
    assert dark_corners(page) == dark_corners(ImageOps.exif_transpose(upright))
    assert (page.width > page.height) == (orientation > 4)


def test_every_page_of_a_tiff_is_kept_at_its_paper_size():
    page = Image.new("1", (1700, 2200), 1)
    data = saved(page, "TIFF", save_all=True, append_images=[page], dpi=(200, 200))
    pages = PageRenderer(as_pdf(data), None).pages()
    assert [(page.width, page.height) for page in pages] == [(612, 792)] * 2


def test_a_photographers_name_stays_out():
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "Ada Marlowe"
    assert b"Marlowe" not in as_pdf(saved(picture(), "JPEG", exif=exif))


def test_a_huge_picture_is_refused():
    with pytest.raises(UserError, match="too large"):
        as_pdf(saved(Image.new("1", (10_000, 9_000)), "PNG"))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF"])
def test_a_damaged_picture_is_shown_or_refused(format):
    whole, chance = saved(picture(), format), random.Random(1)
    with pytest.raises(UserError, match="cut short"):
        as_pdf(whole[: len(whole) // 2])
    for _ in range(100):
        data = bytearray(whole)
        data[chance.randrange(min(len(data), 200))] = chance.randrange(256)
        with suppress(UserError):
            assert as_pdf(bytes(data)).startswith(b"%PDF")
