"""What is drawn on a page, as connected shapes."""

import re
from collections.abc import Iterable

from PIL import Image

from ...domain.solutions import Box
from ..pdf.pictures import ShownPage

_STROKE = re.compile(b"\xff+")
_LINE_COVERS = 0.6  # of a figure's width or height


def _pixels(page: ShownPage, box: Box) -> tuple[int, int, int, int]:
    left, top, right, bottom = (round(each * page.ink.width / page.box.width) for each in box)
    return left, top, max(right, left + 1), max(bottom, top + 1)


def ink_in(page: ShownPage, box: Box) -> Image.Image:
    return page.ink.crop(_pixels(page, box))


def shapes(page: ShownPage, apart_from: Iterable[Box]) -> list[Box]:
    """The box around each piece of connected ink."""
    ink = page.ink.copy()
    for box in apart_from:
        ink.paste(0, _pixels(page, box))
    scale = page.box.width / ink.width
    return [Box(*(each * scale for each in box)) for box in _connected(ink)]


def _connected(ink: Image.Image) -> list[list[int]]:
    """Row by row: each stroke joins the shapes of the strokes that it touches in the row above."""
    pixels, width = ink.tobytes(), ink.width
    boxes: list[list[int]] = []
    joined_to: list[int] = []

    def whole(shape: int) -> int:
        while joined_to[shape] != shape:
            shape = joined_to[shape]
        return shape

    above: list[tuple[int, int, int]] = []
    for y in range(ink.height):
        strokes, first = [], 0
        for stroke in _STROKE.finditer(pixels[y * width : (y + 1) * width]):
            start, end = stroke.span()
            while first < len(above) and above[first][1] < start:
                first += 1
            last = first
            while last < len(above) and above[last][0] <= end:
                last += 1
            shape = whole(above[first][2]) if last > first else len(boxes)
            if shape == len(boxes):
                boxes.append([start, y, end, y])
                joined_to.append(shape)
            for other in (whole(each[2]) for each in above[first + 1 : last]):
                joined_to[other] = shape
                _widen(boxes[shape], *boxes[other])
            _widen(boxes[shape], start, y, end, y + 1)
            strokes.append((start, end, shape))
        above = strokes
    return [box for shape, box in enumerate(boxes) if joined_to[shape] == shape]


def _widen(box: list[int], left: int, top: int, right: int, bottom: int) -> None:
    box[:] = min(box[0], left), min(box[1], top), max(box[2], right), max(box[3], bottom)


def density(ink: Image.Image) -> float:
    return ink.histogram()[255] / (ink.width * ink.height)


def is_ruled(ink: Image.Image) -> bool:
    """With several straight lines in each direction, as a grid has and a logo has not."""

    def lines(size: tuple[int, int]) -> int:
        covered = ink.resize(size, Image.Resampling.BOX).point(
            lambda share: 255 * (share > 255 * _LINE_COVERS)
        )
        return len(_STROKE.findall(covered.tobytes()))

    return min(lines((ink.width, 1)), lines((1, ink.height))) >= 4
