"""Finding the figures on a page: each grid, with the clues that stand outside it. All lengths are in points."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from typing import NamedTuple

from ...domain.solutions import Box, fingerprint
from ..pdf.pictures import ShownPage
from ..pdf.rows import rows_of
from .ink import density, ink_in, is_ruled, shapes

_LEAST_SIDE = 34
_CLUES_WITHIN = 16  # of a grid, or of the clue before
_DOTS_WITHIN = 27  # of each other, in a grid that has no lines
_LEAST_DOTS = 16
_MARGIN = 3
_MOST_IMAGES = 200  # more are the tiles of one
_MOST_SHAPES = 4000  # more are a photograph's grain, in which only the large ones are looked at
# A word such as a grid's cells never spell: they hold single letters, or capitals.
_WORD = re.compile(r"[^\W\dA-Z_]{3}|[A-Z]{4,} [A-Z]{2}")


class TextLine(NamedTuple):
    text: str
    box: Box


@dataclass(frozen=True)
class Figure:
    page: int
    box: Box
    is_ruled: bool = True
    density: float = 0  # how much of it is ink
    look: str = ""  # the same for two that are drawn alike
    shares_image: Box | None = None  # an embedded one that holds other figures too


def text_lines(page: ShownPage) -> list[TextLine]:
    return [
        TextLine(
            cell.text, Box(cell.left, row.middle - 0.6 * row.size, cell.right, row.middle + 0.65 * row.size)
        )
        for row in rows_of(page.words)
        for cell in row.cells
    ]


def find_figures(page: ShownPage, lines: Sequence[TextLine], headings: Sequence[Box]) -> list[Figure]:
    """In reading order."""
    prose = [line.box for line in lines if _WORD.search(line.text)]
    titles = [box for box in headings if box in prose]
    pieces = [
        box
        for box in shapes(page, apart_from=(line.grown(1.5) for line in prose))
        if max(box.width, box.height) > 1
    ]
    images = _separate_images(page)
    large = [box for box in pieces if _is_large(box)]
    frames = [box for box in large if _is_frame(box, large, prose, page.box) or _holds_any(box, titles)]
    frames += [box for box in large if _is_table_of_grids(box, large, images, page)]
    grids = _joined([part for box in large if box not in frames for part in _cut_apart(box, images)])
    small = [box for box in pieces if not _is_large(box) and not _is_inside(box, grids)]
    grids = _filling_their_images(grids, small, images)
    small = [box for box in small if not _is_inside(box, grids)] if len(small) < _MOST_SHAPES else []
    scattered = [box for box in _scattered(small) if all(box.gap(grid) > 0 for grid in grids)]
    grids = _with_clues([*grids, *scattered], [box for box in small if not _is_inside(box, scattered)])
    shared = [image for image in images if sum(_is_inside(grid, [image]) for grid in grids) > 1]
    return [_figure(page, box, shared) for box in in_reading_order(grids)]


def _figure(page: ShownPage, box: Box, shared_images: Sequence[Box]) -> Figure:
    ink = ink_in(page, box)
    around = Box(*(round(each, 1) for each in box.grown(_MARGIN))).within(page.box)
    image = next((image.within(page.box) for image in shared_images if _is_inside(box, [image])), None)
    return Figure(page.number, around, is_ruled(ink), density(ink), fingerprint(ink.tobytes()), image)


def in_reading_order(boxes: Sequence[Box]) -> list[Box]:
    """Row by row. A box is in a row if it shares much of its height with the row's first."""
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.top):
        first = rows[-1][0] if rows else None
        if first and -first.gap_down(box) > 0.4 * min(first.height, box.height):
            rows[-1].append(box)
        else:
            rows.append([box])
    return [box for row in rows for box in sorted(row, key=lambda box: (round(box.left / 30), box.top))]


def _is_large(box: Box) -> bool:
    return min(box.width, box.height) >= _LEAST_SIDE


def _is_inside(box: Box, others: Sequence[Box]) -> bool:
    return any(box.share_inside(other) > 0.8 for other in others if other is not box)


def _holds_any(box: Box, others: Sequence[Box]) -> bool:
    return any(_is_inside(other, [box]) for other in others)


def _is_frame(box: Box, large: Sequence[Box], prose: Sequence[Box], page: Box) -> bool:
    """A page's border, a panel or a table of text, rather than a puzzle's own outline."""
    inner = [other for other in large if other is not box and _is_inside(other, [box])]
    words = [line for line in prose if _is_inside(line, [box]) and not _is_inside(line, inner)]
    if inner:
        return bool(words) or box.area > 0.6 * page.area
    return sum(line.width for line in words) > 1.2 * box.width or (bool(words) and box.width > 4 * box.height)


def _is_table_of_grids(box: Box, large: Sequence[Box], images: Sequence[Box], page: ShownPage) -> bool:
    """Its lines run around grids that they do not touch."""
    inner = _joined([other for other in large if other is not box and _is_inside(other, [box])])
    pictures = [image for image in images if _is_inside(image, [box]) and box.area > 1.15 * image.area]
    return (
        any(_is_inside(each, pictures) for each in inner)
        or sum(is_ruled(ink_in(page, each)) for each in inner) > 1
    )


def _joined(boxes: Sequence[Box]) -> list[Box]:
    """Those that overlap are pieces of one figure, as a loop and the border around it are."""
    whole: list[Box] = []
    for box in sorted(boxes, key=lambda box: -box.area):
        overlapping = [other for other in whole if box.share_inside(other) > 0.15]
        whole = [other for other in whole if other not in overlapping]
        whole.append(reduce(Box.joined, overlapping, box))
    return whole


# Embedded images


def _separate_images(page: ShownPage) -> list[Box]:
    """Without a scan or a background, and without those that lie over others, whose visible part is unknown."""
    images = list(
        dict.fromkeys(box for box in page.images if _is_large(box) and box.area < 0.6 * page.box.area)
    )
    if len(images) > _MOST_IMAGES:
        return []
    overlapping = {box for pair in combinations(images, 2) for box in pair if _overlap(*pair) > 0.12}
    return [box for box in images if box not in overlapping]


def _overlap(one: Box, other: Box) -> float:
    return max(one.share_inside(other), other.share_inside(one))


def _cut_apart(box: Box, images: Sequence[Box]) -> list[Box]:
    """Images that touch are one shape. Narrow strips are pieces of one image, and stay together."""
    squarish = [
        each for each in images if each.share_inside(box) > 0.6 and 0.55 < each.width / each.height < 1.8
    ]
    return [each.within(box) for each in squarish] if squarish[1:] else [box]


def _filling_their_images(grids: Sequence[Box], small: Sequence[Box], images: Sequence[Box]) -> list[Box]:
    """All the ink in an image is one figure, unless it holds several grids of like size."""
    found = list(grids)
    for image in images:
        own = sorted((grid for grid in found if _is_inside(grid, [image])), key=lambda grid: -grid.area)
        ink = [*own, *(box for box in small if _is_inside(box, [image]))]
        several = len(own) > 1 and own[1].area > 0.4 * own[0].area and _is_much_of(own[:2], image)
        if ink and not several and _is_large(whole := reduce(Box.joined, ink)):
            # A narrow margin stays, since it may hold what is too faint to be seen as ink.
            found = [
                *(grid for grid in found if grid not in own),
                image if image.area < 1.25 * whole.area else whole,
            ]
    return _joined(found)


def _is_much_of(grids: Sequence[Box], image: Box) -> bool:
    return sum(grid.area for grid in grids) > 0.3 * image.area


# Small shapes


def _scattered(small: Sequence[Box]) -> list[Box]:
    """The grids that are only dots, circles or digits."""
    clusters: list[tuple[Box, int]] = []
    for box in sorted(
        (box for box in small if max(box.width, box.height) < 3 * _LEAST_SIDE), key=lambda box: box.top
    ):
        near = [cluster for cluster in clusters if cluster[0].gap(box) <= _DOTS_WITHIN]
        clusters = [cluster for cluster in clusters if cluster not in near]
        clusters.append((reduce(Box.joined, (each for each, _ in near), box), 1 + sum(n for _, n in near)))
    return [
        box
        for box, count in clusters
        if count >= _LEAST_DOTS
        and min(box.width, box.height) > max(2 * _LEAST_SIDE, max(box.width, box.height) / 2.5)
    ]


def _with_clues(grids: Sequence[Box], small: Sequence[Box]) -> list[Box]:
    """Layer by layer, each small shape joins the nearest grid that it is close to."""
    grown, free = list(grids), list(small)
    while free and grown:
        before, left_over = list(grown), []
        for box in free:
            at = min(range(len(before)), key=lambda at: _distance(box, before[at]))
            with_it = grown[at].joined(box)
            others = (grid for index, grid in enumerate(grids) if index != at)
            if _could_be_a_clue(box, before[at], grids[at]) and all(
                grid.share_inside(with_it) < 0.1 for grid in others
            ):
                grown[at] = with_it
            else:
                left_over.append(box)
        free = left_over if len(left_over) < len(free) else []
    return grown


def _distance(box: Box, grid: Box) -> float:
    """Of two grids that are about as near, clues belong to the one below them or to their right."""
    return box.gap(grid) + (3 if box.left > grid.right or box.top > grid.bottom else 0)


def _could_be_a_clue(box: Box, so_far: Box, grid: Box) -> bool:
    is_a_rule = max(box.width, box.height) > 0.9 * min(grid.width, grid.height)
    is_a_dot = max(box.width, box.height) < 6
    reach = max(_DOTS_WITHIN if is_a_dot else _CLUES_WITHIN, min(grid.width, grid.height) / 12)
    return not is_a_rule and box.gap(so_far) <= reach and box.gap(grid) < 0.7 * max(grid.width, grid.height)
