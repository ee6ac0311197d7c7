"""A PDF's pages as they look, and pictures cut from them."""

import io
from base64 import b64decode
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from PIL import Image

from ...domain import limits
from ...domain.solutions import Box
from .asking import ask_worker
from .words import Word, words_from


class ShownPage(NamedTuple):
    number: int
    box: Box
    words: list[Word]
    images: list[Box]  # those that are embedded in it
    picture: bytes  # JPEG
    ink: Image.Image  # white wherever something is drawn
    of_pages: int  # how many are being read


def look_at_pages(content: bytes, password: str, wanted: list[int]) -> Iterator[ShownPage]:
    for number, sent, of_pages in ask_worker(content, password, wanted, task="look"):
        images = [Box(min(x, u), min(y, v), max(x, u), max(y, v)) for x, y, u, v in sent["images"]]
        ink = Image.open(io.BytesIO(b64decode(sent["ink"]))).convert("L")
        page, words = Box(0, 0, *sent["size"]), words_from(sent["words"])
        yield ShownPage(number, page, words, images, b64decode(sent["picture"]), ink, of_pages)


def cut_pictures(content: bytes, password: str, boxes: Mapping[int, Sequence[Box]]) -> dict[int, list[bytes]]:
    """By page, a PNG for each of its boxes."""
    answers = ask_worker(
        content, password, sorted(boxes), task="cut", boxes=boxes, pixels=limits.PICTURE_PIXELS
    )
    return {answer.page: list(map(b64decode, answer.content)) for answer in answers} if boxes else {}
