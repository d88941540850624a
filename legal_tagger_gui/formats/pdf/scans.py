"""Have the pictured parts of pages recognised, a page to each core."""

import hashlib
import os
from collections import deque
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pypdfium2 as pdfium

from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.document.progress import Progress
from legal_tagger_gui.formats.ocr.recognition import (
    INK,
    Recognition,
    evenly_lit,
    language_of,
    recognise,
)
from legal_tagger_gui.formats.ocr.tesseract import OcrError
from legal_tagger_gui.formats.pdf.content import Content
from legal_tagger_gui.formats.pdf.glyphs import Glyphs
from legal_tagger_gui.formats.pdf.opening import page_at
from legal_tagger_gui.formats.pdf.picture import Picture
from legal_tagger_gui.formats.pdf.pictured import pictured_areas
from legal_tagger_gui.formats.pdf.recognised import glyphs_in
from legal_tagger_gui.formats.source import Source

_SCALE = 300 / 72
_LONG_SIDE = (2400, 4400)  # pixels; a photograph's page may state any size
_LEAST_INK = 1500  # pixels: a few letters
_LOGO_LETTERS = 60
_MARGIN = 30  # pixels
_WORKERS = min(os.cpu_count() or 1, 8)
_ILLEGIBLE = "The print is too unclear, or is handwriting. Read it yourself, or scan it again."

type Job = tuple[int, Picture, Future[Recognition]]


def recognised(
    pdf: pdfium.PdfDocument, contents: Mapping[int, Content], source: Source
) -> dict[int, Content]:
    """The pages with their pictured words added, or with the reason why they are not."""
    completed = dict(contents)
    with ThreadPoolExecutor(_WORKERS) as pool:
        jobs = _jobs(pool, _pictures(pdf, contents), source.language)
        positions = {index: position for position, index in enumerate(contents, 1)}
        source.report(Progress("Recognising text", 0, len(contents)))
        for index, picture, future in _ahead(jobs):
            completed[index] = _completed(contents[index], picture, future)
            source.report(Progress("Recognising text", positions[index], len(contents)))
    return completed


def _pictures(
    pdf: pdfium.PdfDocument, contents: Mapping[int, Content]
) -> Iterator[tuple[int, Picture]]:
    """Each page as it shows, less all that has been read or is marked for redaction."""
    for index, content in contents.items():
        side = max(content.page.width, content.page.height, 1)
        with page_at(pdf, index) as page:
            picture = Picture.of(page, float(np.clip(side * _SCALE, *_LONG_SIDE)) / side)
        known = np.vstack((content.glyphs.boxes, *content.to_redact))
        wanted = picture.mask(pictured_areas(content)) & ~picture.mask(known)
        levels = np.where(wanted, evenly_lit(picture.levels), np.uint8(255))
        ink = levels < INK
        if np.count_nonzero(ink) >= _LEAST_INK:
            yield index, replace(picture, levels=levels).around(ink, _MARGIN)


def _jobs(
    pool: ThreadPoolExecutor, pictures: Iterator[tuple[int, Picture]], chosen: Language | None
) -> Iterator[Job]:
    guess: Future[Language] | None = None
    started: dict[bytes, Future[Recognition]] = {}  # a letterhead is read once

    for index, picture in pictures:
        guess = guess or pool.submit(_guess, picture, chosen)
        key = hashlib.sha256(np.packbits(picture.levels < INK).data).digest()
        if key not in started:
            started[key] = pool.submit(_recognise, picture, guess)
        yield index, picture, started[key]


def _guess(picture: Picture, chosen: Language | None) -> Language:
    return chosen or language_of(picture.levels)


def _recognise(picture: Picture, guess: Future[Language]) -> Recognition:
    return recognise(picture.levels, guess.result())


def _ahead(jobs: Iterator[Job]) -> Iterator[Job]:
    """Start enough jobs to keep every core busy, and no more: a picture takes 9 MB."""
    waiting: deque[Job] = deque()
    for job in jobs:
        waiting.append(job)
        if len(waiting) > _WORKERS:
            yield waiting.popleft()
    yield from waiting


def _completed(content: Content, picture: Picture, future: Future[Recognition]) -> Content:
    try:
        recognition = future.result()
    except OcrError as error:
        return replace(content, remarks=replace(content.remarks, unread=str(error)))
    words = recognition.words
    if recognition.is_poor and words.sure + words.unsure < _LOGO_LETTERS < len(content.glyphs):
        return content  # a few doubtful letters beside typed text are a logo's
    found = glyphs_in(words, picture.turned(recognition.turns))
    return replace(
        content,
        page=replace(content.page, recognised=len(found) > 0),
        glyphs=Glyphs.join([content.glyphs, found]),
        remarks=replace(content.remarks, unread=_ILLEGIBLE if recognition.is_illegible else ""),
    )
