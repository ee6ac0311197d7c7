"""Telling a booklet's list from the same puzzles heading their instructions later on."""

from dataclasses import replace
from difflib import SequenceMatcher
from itertools import pairwise

from ...domain import limits
from ...domain.points import show_points
from ...domain.refusal import listed, quoted
from .lines import SECTION, Entry, heading_in, name_key, points_of
from .scan import Scan


def _related(one: Entry, other: Entry) -> bool:
    return name_key(one.name) in name_key(other.name) or name_key(other.name) in name_key(one.name)


def split_cover(scan: Scan) -> tuple[list[Entry], list[Entry]]:
    """The list, and what repeats it."""
    entries = scan.entries
    longest = entries[: limits.MARKS_A_PAPER]
    first_mention = [
        next((at for at, earlier in enumerate(longest) if _related(entry, earlier)), len(entries))
        for entry in entries
    ]
    for at in range(2, min(len(entries), len(longest) + 1)):
        cover, rest = entries[:at], entries[at:]
        if _ends_cover(scan, cover, rest, sum(first < at for first in first_mention[at:])):
            return (rest, []) if _is_contents(cover, rest) else (cover, rest)
    return entries, []


def _is_contents(cover: list[Entry], rest: list[Entry]) -> bool:
    """Bare figures that only rise, and that the headings contradict, are page numbers."""
    figures = list(map(points_of, cover))
    agreed = sum(points_of(one) == points_of(other) for one, other in zip(cover, rest, strict=False))
    bare = not any(entry.worth and entry.worth.sure for entry in cover)
    priced = len(rest) >= len(cover) and all(entry.worth is None or entry.worth.sure for entry in rest)
    return bare and priced and figures == sorted(figures) and agreed * 2 < len(cover)


def _ends_cover(scan: Scan, cover: list[Entry], rest: list[Entry], repeated: int) -> bool:
    last, following = cover[-1], rest[0]
    if following.line == last.line:
        return False
    if following.number is not None and last.number is not None and following.number > last.number:
        return False
    restarts = following.number is not None and following.number == cover[0].number
    pairs = list(zip(cover, rest, strict=False))
    varied = len({name_key(one.name) for one, _ in pairs}) > 1  # eight like grids are not four, twice
    in_order = varied and all(_related(one, other) for one, other in pairs)
    again = in_order and len(rest) >= len(cover) and all(points_of(a) == points_of(b) for a, b in pairs)
    explained = in_order and bool(scan.gap(following, rest[1]))
    if not (restarts or scan.gap(last, following) or explained or (again and len(cover) > 3)):
        return False
    total = max(scan.totals.values(), default=None)
    if sum(map(points_of, cover)) == total:
        return True
    if sum(map(points_of, [*cover, *rest])) == total or repeated < 0.6 * len(rest):
        return False
    if again and len(cover) > 2 and len(scan.runs(rest)) == 1:
        return True  # a summary at the end
    if not (restarts or len(scan.runs(cover, slack=2)) <= 1 + len(cover) // 6):
        return False
    closed = any(last.line < line < following.line for line in scan.totals)
    spread_out = len(scan.runs(rest, slack=2)) * 2 > len(rest)
    follows_on = explained or (spread_out and len(rest) * 2 >= len(cover))
    return again or restarts or closed or (follows_on and _same_figures(cover, rest))


def _same_figures(cover: list[Entry], rest: list[Entry]) -> bool:
    """The same name at other points is another grid of that type, not a repeat."""
    listed_ = {*map(points_of, cover), *(part for e in cover if e.worth for part in e.worth.parts)}
    return 2 * sum(points_of(entry) in listed_ for entry in rest) >= len(rest)


def with_unpriced_lines(scan: Scan, cover: list[Entry]) -> list[Entry]:
    """A name alone in a list may be a puzzle that lost its points, unless the sum is met without it."""
    is_list = len(cover) > 1 and len(scan.runs(cover)) * 2 <= len(cover) + 2
    if (
        not is_list
        or any(entry.number is not None for entry in cover)
        or sum(map(points_of, cover)) in scan.totals.values()
    ):
        return cover
    foot = next((line for line in sorted(scan.totals) if line > cover[-1].line), cover[-1].line)
    filled = []
    for entry, below in pairwise([*cover, Entry(foot, "")]):
        gap = [index for index in scan.gap(entry, below) if index not in scan.totals]
        names = [_name_like(entry, scan.lines[index], index) for index in gap[:3]]
        filled += [entry, *filter(None, names)] if len(gap) < 3 and all(names) else [entry]
    return filled


def _name_like(neighbour: Entry, line: str, index: int) -> Entry | None:
    """A section's title is set differently from the puzzles around it."""
    heading = heading_in(line, index)
    if heading is None or line.endswith((":", ".")) or heading.name.isupper() != neighbour.name.isupper():
        return None
    return heading


def _skipped(cover: list[Entry]) -> list[str]:
    present = {(entry.number or 0) + step for entry in cover for step in range(entry.span)}
    skipped = {n for last in present for n in range(last - last % SECTION + 1, last)} - present
    return [f"{n // SECTION}.{n % SECTION}" if n > SECTION else str(n) for n in sorted(skipped)]


def in_reading_order(cover: list[Entry], warnings: list[str]) -> list[Entry]:
    numbers = [entry.number for entry in cover if entry.number is not None]
    if len(set(numbers)) == len(cover):
        if gaps := _skipped(cover):
            warnings.append(f"The numbering skips {listed(gaps)}. Add any puzzle that is missing.")
        return sorted(cover, key=lambda entry: entry.number or 0)
    if any(entry.column for entry in cover):
        warnings.append(
            "The list is in columns and not numbered. It was read down each column: check the order."
        )
    return sorted(cover, key=lambda entry: entry.column)


def _twin(entry: Entry, cover: list[Entry], rest: list[Entry]) -> Entry | None:
    same = [other for other in rest if name_key(other.name) == name_key(entry.name)]
    if entry.number is not None and any(other.number is not None for other in rest):
        numbered = [
            o
            for o in rest
            if (o.number, o.span) == (entry.number, entry.span)
            and (
                _related(entry, o)
                or SequenceMatcher(None, name_key(o.name), name_key(entry.name)).ratio() > 0.8
            )
        ]
        return numbered[0] if numbered else None
    unique = sum(name_key(other.name) == name_key(entry.name) for other in cover) == 1
    return same[0] if unique and len(same) == 1 else None


def with_repeats(cover: list[Entry], rest: list[Entry], warnings: list[str]) -> list[Entry]:
    """A later heading may add a puzzle's parts and instructions, or contradict its points."""
    merged = []
    finer = len(rest) > 1.5 * len(cover) and any(entry.worth and entry.worth.parts for entry in cover)
    for entry in cover:
        twin = None if finer else _twin(entry, cover, rest)
        worth, later = entry.worth, twin.worth if twin else None
        if worth and later and worth.total and later.total and worth.total != later.total:
            figures = show_points(worth.total), show_points(later.total)
            worth = replace(
                worth, problem=f"the list gives it {figures[0]} points and its heading {figures[1]}"
            )
        elif worth and later and worth.parts and later.parts and worth.parts != later.parts:
            worth = replace(worth, problem="the list and its heading split its points differently")
        elif later and (worth is None or worth.unknown):
            worth = later
        elif worth and later and not (worth.parts or worth.awards or worth.per_item or worth.judged):
            worth = replace(later, total=worth.total)
        merged.append(replace(entry, worth=worth, body=entry.body + (twin.body if twin else [])))
    strangers = [
        quoted(entry.name) for entry in rest if not any(_related(entry, listed_) for listed_ in cover)
    ]
    if strangers and sum(map(points_of, rest)) != sum(map(points_of, cover)):
        warnings.append(f"Later in the text but not in its list, and left out: {listed(strangers)}.")
    return merged
