"""Telling a booklet's list from the same puzzles heading their instructions later on."""

from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache

from ...domain.points import Points, show_points
from ...domain.refusal import listed, quoted
from ...search import words
from .lines import Entry, heading_in
from .scan import Scan


@cache
def _key(name: str) -> str:
    return "".join(words(name)) or name


def _related(one: Entry, other: Entry) -> bool:
    return _key(one.name) in _key(other.name) or _key(other.name) in _key(one.name)


def points_of(entry: Entry) -> Points:
    worth = entry.worth
    return 0 if worth is None else worth.total or (worth.awards[0] if worth.awards else 0)


def split_cover(scan: Scan) -> tuple[list[Entry], list[Entry]]:
    """The list, and what repeats it."""
    entries = scan.entries
    for at in range(2, len(entries)):
        if _ends_cover(scan, entries[:at], entries[at:]):
            return entries[:at], entries[at:]
    return entries, []


def _ends_cover(scan: Scan, cover: list[Entry], rest: list[Entry]) -> bool:
    last, following = cover[-1], rest[0]
    restarts = following.number is not None and following.number == cover[0].number and not following.column
    again = [(_key(e.name), points_of(e)) for e in cover] == [
        (_key(e.name), points_of(e)) for e in rest[: len(cover)]
    ]
    if following.line == last.line or not (
        restarts or scan.gap(last, following) or (again and len(cover) > 3)
    ):
        return False
    if following.number is not None and last.number is not None and following.number > last.number:
        return False
    totals = list(scan.totals.values())
    if totals and sum(map(points_of, cover)) == max(totals):
        return True
    if totals and sum(map(points_of, [*cover, *rest])) == max(totals):
        return False
    is_list = len(scan.runs(cover, slack=2)) <= 1 + len(cover) // 6
    if not (is_list or restarts):
        return False
    repeated = sum(any(_related(entry, earlier) for earlier in cover) for entry in rest)
    closed = any(last.line < line < following.line for line in scan.totals)
    spread_out = len(scan.runs(rest, slack=2)) * 2 > len(rest)
    return repeated >= 0.6 * len(rest) and (
        again or restarts or closed or (spread_out and len(rest) * 2 >= len(cover))
    )


def with_unpriced_lines(scan: Scan, cover: list[Entry]) -> list[Entry]:
    """A name alone in the middle of a list may be a puzzle that lost its points, unless the sum is met without it."""
    is_list = len(cover) >= 3 and len(scan.runs(cover)) * 2 <= len(cover) + 1
    if (
        not is_list
        or any(entry.number is not None for entry in cover)
        or sum(map(points_of, cover)) in scan.totals.values()
    ):
        return cover
    filled = cover[:1]
    for entry in cover[1:]:
        gap = [index for index in scan.gap(filled[-1], entry) if index not in scan.totals]
        heading = heading_in(scan.lines[gap[0]], gap[0]) if len(gap) == 1 else None
        section = heading and (
            scan.lines[heading.line].endswith(":") or heading.name.isupper() != entry.name.isupper()
        )
        filled += [heading, entry] if heading and not section else [entry]
    return filled


def in_reading_order(cover: list[Entry], warnings: list[str]) -> list[Entry]:
    numbers = [entry.number for entry in cover if entry.number is not None]
    if len(set(numbers)) == len(cover):
        if gaps := [str(n) for n in range(1, max(numbers, default=0)) if n not in numbers]:
            warnings.append(f"The numbering skips {listed(gaps)}. Add any puzzle that is missing.")
        return sorted(cover, key=lambda entry: entry.number or 0)
    if any(entry.column for entry in cover):
        warnings.append(
            "The list is in columns and not numbered. It was read down each column: check the order."
        )
    return sorted(cover, key=lambda entry: entry.column)


def _twin(entry: Entry, cover: list[Entry], rest: list[Entry]) -> Entry | None:
    same = [other for other in rest if _key(other.name) == _key(entry.name)]
    if entry.number is not None:
        numbered = [
            o
            for o in rest
            if o.number == entry.number
            and (_related(entry, o) or SequenceMatcher(None, _key(o.name), _key(entry.name)).ratio() > 0.8)
        ]
        return numbered[0] if numbered else None
    unique = sum(_key(other.name) == _key(entry.name) for other in cover) == 1
    return same[0] if unique and len(same) == 1 else None


def with_repeats(cover: list[Entry], rest: list[Entry], warnings: list[str]) -> list[Entry]:
    """A later heading may add a puzzle's parts and instructions, or contradict its points."""
    merged, finer = (
        [],
        len(rest) > 1.5 * len(cover) and any(entry.worth and entry.worth.parts for entry in cover),
    )
    for entry in cover:
        twin = None if finer else _twin(entry, cover, rest)
        worth, later = entry.worth, twin.worth if twin else None
        if worth and later and worth.total and later.total and worth.total != later.total:
            figures = show_points(worth.total), show_points(later.total)
            worth = replace(
                worth, problem=f"the list gives it {figures[0]} points and its heading {figures[1]}"
            )
        elif later and (worth is None or not (worth.parts or worth.awards or worth.per_item or worth.judged)):
            worth = later if worth is None else replace(later, total=worth.total)
        merged.append(replace(entry, worth=worth, body=entry.body + (twin.body if twin else [])))
    strangers = [
        quoted(entry.name) for entry in rest if not any(_related(entry, listed_) for listed_ in cover)
    ]
    if strangers:
        warnings.append(f"Later in the text but not in its list, and left out: {listed(strangers)}.")
    return merged
