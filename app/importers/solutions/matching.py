"""Giving each mark its figure: by the heading that a figure stands under, and otherwise in reading order."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from ...domain.rounds import ListedPart, Round
from ...domain.solutions import Box
from .figures import Figure
from .headings import Heading, topic_of

_CAPTION_WITHIN = 30  # points


class PageContent(NamedTuple):
    figures: list[Figure]
    headings: list[Heading]
    examples: list[Box]  # the lines that say "Example"


class _Placed(NamedTuple):
    figure: Figure
    heading: Heading | None


def match(round_: Round, pages: Sequence[PageContent]) -> dict[str, Figure]:
    """By the key of each mark that gets one."""
    placed = list(_under_headings(round_, pages))
    chosen = _by_label(placed)
    topics = {each.heading.topic for each in placed if each.heading}
    taken = set(chosen.values())
    for topic, parts in _sections(round_, topics).items():
        figures = [
            f for f, heading in placed if (heading.topic if heading else "") == topic and f not in taken
        ]
        waiting = [part for part in parts if part.key not in chosen]
        chosen |= dict(zip((part.key for part in waiting), _likeliest(figures, len(waiting)), strict=False))
    return chosen


def _sections(round_: Round, topics: set[str]) -> dict[str, list[ListedPart]]:
    """A puzzle without a heading takes what is left over under the last one before it."""
    sections, current = defaultdict(list), ""
    for part in round_.parts:
        current = topic_of(part) if topic_of(part) in topics else current
        sections[current].append(part)
    return sections


def _by_label(placed: Sequence[_Placed]) -> dict[str, Figure]:
    """Labels tell namesakes and parts apart, in whatever order the booklet has them."""
    under: dict[tuple[str, ...], list[Figure]] = defaultdict(list)
    for figure, heading in placed:
        if heading and heading.marks:
            under[heading.marks].append(figure)
    chosen: dict[str, Figure] = {}
    for keys, figures in sorted(under.items(), key=lambda pair: len(pair[0])):
        waiting = [key for key in keys if key not in chosen]
        if len(figures) <= len(waiting):  # any more may be those of the puzzles that follow
            chosen |= dict(zip(waiting, figures, strict=False))
    return chosen


def _likeliest(figures: list[Figure], wanted: int) -> list[Figure]:
    """Of too many, the examples are small and come first, a logo is not ruled, and an unsolved grid has less ink."""
    if len(figures) <= wanted:
        return figures
    whole_images = list(dict.fromkeys(map(_with_its_whole_image, figures)))
    if wanted <= len(whole_images) < len(figures):
        return _likeliest(whole_images, wanted)
    pairs = list(zip(figures[::2], figures[1::2], strict=False))
    if len(figures) == 2 * wanted and all(_are_puzzle_and_solution(*pair) for pair in pairs):
        return [max(pair, key=lambda figure: figure.density) for pair in pairs]

    def likelihood(at: int) -> float:
        return figures[at].box.area * (1 if figures[at].is_ruled else 0.6) * (1 + 0.1 * at / len(figures))

    return [
        figures[at] for at in sorted(sorted(range(len(figures)), key=likelihood)[len(figures) - wanted :])
    ]


def _with_its_whole_image(figure: Figure) -> Figure:
    """Two grids in one image can be one solution, as linked grids are."""
    return Figure(figure.page, figure.shares_image) if figure.shares_image else figure


def _are_puzzle_and_solution(one: Figure, other: Figure) -> bool:
    emptier, fuller = sorted((one.density, other.density))
    return _have_one_size(one.box, other.box) and fuller > 1.15 * emptier


def _have_one_size(one: Box, other: Box) -> bool:
    return abs(one.width - other.width) + abs(one.height - other.height) < 0.1 * (one.width + one.height)


# Which heading a figure stands under


def _under_headings(round_: Round, pages: Sequence[PageContent]) -> Iterator[_Placed]:
    room = Counter(map(topic_of, round_.parts))
    pages = [_without_contents(page) for page in pages]
    below = _captions_stand_below(pages)
    pages = pages if below else [column for page in pages for column in _columns(page)]
    carried: Heading | None = None  # from the page before
    for page in pages:
        for figure in _without_examples(page):
            candidates = _candidates(figure.box, page.headings, below=below) or [carried]
            heading = next((each for each in candidates if each and room[each.topic] > 0), candidates[0])
            room[heading.topic if heading else ""] -= 1
            yield _Placed(figure, heading)
        if page.headings and not below:
            carried = max(page.headings, key=lambda heading: (round(heading.box.top / 20), heading.box.left))


def _without_contents(page: PageContent) -> PageContent:
    """A cover lists every puzzle, and its figures are logos."""
    topics = {heading.topic for heading in page.headings}
    is_a_list = (
        len(topics) > 2 * sum(figure.is_ruled for figure in page.figures) + 1
        and len(topics) > len(page.figures) + 1
    )
    return PageContent([], [], []) if is_a_list else page


def _columns(page: PageContent) -> list[PageContent]:
    """Where a puzzle runs on from the foot of one column to the head of the next, each is read as a page."""
    if not (page.headings and page.figures):
        return [page]
    between = max(heading.box.left for heading in page.headings) - 20
    left, right = (
        PageContent(
            [each for each in page.figures if (each.box.right > between) == side],
            [each for each in page.headings if (each.box.right > between) == side],
            page.examples,
        )
        for side in (False, True)
    )
    are_apart = left.headings and left.figures and all(each.box.left > between - 60 for each in right.figures)
    runs_on = min(each.box.top for each in page.figures) < min(each.box.top for each in page.headings) + 4
    return [left, right] if are_apart and runs_on else [page]


def _without_examples(page: PageContent) -> list[Figure]:
    """The figure at such a caption, and its solution beside it, unless they are as large as any on the page."""
    examples: list[Box] = []
    for caption in page.examples:
        near = [each.box for each in page.figures if each.box.gap(caption) < _CAPTION_WITHIN]
        if near:
            examples.append(min(near, key=lambda box: box.gap(caption) + 8 * (box.bottom < caption.bottom)))
    largest = max((figure.box.area for figure in page.figures), default=0)

    def is_example(box: Box) -> bool:
        twins = (each for each in examples if each.gap_down(box) < 0 and _have_one_size(each, box))
        return box in examples or (any(twins) and box.area < 0.8 * largest)

    return [figure for figure in page.figures if not is_example(figure.box)]


def _captions_stand_below(pages: Sequence[PageContent]) -> bool:
    """Where most headings are nearer to a figure above them than to one below."""
    votes = 0
    for page in pages:
        for heading in page.headings:
            near = [each.box for each in page.figures if each.box.gap_across(heading.box) < 0]
            nearest = min(near, key=heading.box.gap_down, default=None)
            is_close = nearest is not None and heading.box.gap_down(nearest) < _CAPTION_WITHIN
            votes += 1 if nearest and is_close and nearest.bottom < heading.box.bottom else -1
    highest = (
        min(page.headings, key=lambda each: each.box.top).box.top - page.figures[0].box.top
        for page in pages
        if page.headings and page.figures
    )
    return votes > 0 and all(lower_by > 0 for lower_by in highest)


def _upside_down(box: Box) -> Box:
    return Box(box.left, -box.bottom, box.right, -box.top)


def _candidates(figure: Box, headings: Sequence[Heading], *, below: bool) -> list[Heading | None]:
    """The nearest heading in its own column, and the nearest in any. Which it is depends on which has marks left."""
    if below:
        figure, headings = (
            _upside_down(figure),
            [replace(each, box=_upside_down(each.box)) for each in headings],
        )
    above = [
        each
        for each in headings
        if each.box.top < figure.top + (figure.height * 0.7 if each.box.right < figure.left + 5 else 12)
    ]
    above.sort(key=lambda each: -each.box.top)
    rows = [
        list(row) for _, row in groupby(above, lambda each: round((above[0].box.top - each.box.top) / 24))
    ]
    if not rows:
        return []
    nearest = min(
        rows[0],
        key=lambda each: max(0, each.box.gap_across(figure)) * (3 if each.box.left > figure.right else 1),
    )
    in_column = [each for each in above if each.box.gap_across(figure) < 0]
    if in_column and in_column[0].box.gap_across(nearest.box) > 0:
        return [in_column[0], nearest]
    return [nearest]
