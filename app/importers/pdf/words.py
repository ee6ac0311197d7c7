"""A PDF's words, with their places."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from .asking import ask_worker

_SURROGATE = re.compile("[\ud800-\udfff]")  # JSON has joined those that came in pairs


class Word(NamedTuple):
    """Or several, at ordinary spaces."""

    text: str
    left: float
    right: float
    baseline: float  # grows down the page
    size: float


class PdfPage(NamedTuple):
    number: int
    words: list[Word]
    of_pages: int  # how many are being read


def words_from(sent: list[list[Any]]) -> list[Word]:
    return [Word(_SURROGATE.sub("\ufffd", text), *place) for text, *place in sent]


def read_pages(content: bytes, password: str, wanted: list[int]) -> Iterator[PdfPage]:
    for answer in ask_worker(content, password, wanted, task="words"):
        yield PdfPage(answer.page, words_from(answer.content), answer.of_pages)
