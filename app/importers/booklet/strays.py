"""Lines with points that are not puzzles: a title, a section, a part, a sentence about scoring."""

import re
from dataclasses import replace
from itertools import pairwise

from ...domain.refusal import listed, quoted
from .lines import Entry, points_of
from .scan import Scan
from .worth import UNIT, Worth

_ENDS_IN_POINTS = re.compile(rf"[0-9]\s*{UNIT}(?:\s*\([0-9+ ]+)?[)\]]?$", re.I)


def drop_strays(scan: Scan, warnings: list[str]) -> None:
    _drop_title(scan)
    _drop_edges(scan, warnings)
    _name_unread_lines(scan, warnings)
    _drop_unnumbered(scan, warnings)


def _name_unread_lines(scan: Scan, warnings: list[str]) -> None:
    """A line with points in the middle of a list may be a puzzle with an unusual name."""
    gaps = [scan.gap(above, below) for above, below in pairwise(scan.entries)]
    lines = [scan.lines[gap[0]] for gap in gaps if len(gap) == 1 and gap[0] not in scan.totals]
    unread = [quoted(line) for line in lines if _ENDS_IN_POINTS.search(line) and "total" not in line.lower()]
    if unread and sum(map(points_of, scan.entries)) not in scan.totals.values():
        warnings.append(f"Not understood as a puzzle, and left out: {listed(unread)}.")


def _is_bare(entry: Entry) -> bool:
    return (
        entry.number is None and entry.worth is not None and not entry.worth.sure and not entry.worth.unknown
    )


def _drop_edges(scan: Scan, warnings: list[str]) -> None:
    """Above or below a list, a title such as "Spring Open 25" looks like a puzzle with bare points."""
    entries = scan.entries
    if len(entries) < 3 or sum(map(points_of, entries)) in scan.totals.values():
        return
    longest = max(scan.runs(entries), key=len)
    outside = [entry for entry in entries if not longest[0].line <= entry.line <= longest[-1].line]
    if all(map(_is_bare, outside)) and sum(map(points_of, longest)) in scan.totals.values():
        scan.entries = longest
        return
    styled = [at for at, entry in enumerate(entries) if not _is_bare(entry)]
    # In "Tapa 30" beside "Cave 55 (20+35)" the style is the same.
    plain = [e for e in entries if e.number or (e.worth and e.worth.sure and not e.worth.parts)]
    if len(styled) < max(2, 0.6 * len(entries)) or len(plain) < 2:
        return
    scan.entries = entries[styled[0] : styled[-1] + 1]
    dropped = entries[: styled[0]] + entries[styled[-1] + 1 :]
    if dropped and sum(map(points_of, scan.entries)) not in scan.totals.values():
        names = listed([quoted(scan.lines[entry.line]) for entry in dropped])
        warnings.append(f"Not written like the other puzzles, and left out: {names}.")


def _drop_unnumbered(scan: Scan, warnings: list[str]) -> None:
    """Where the numbering counts on, what stands between two numbers is no puzzle."""
    if sum(map(points_of, scan.entries)) in scan.totals.values():
        return
    groups: list[list[Entry]] = [[]]  # each numbered entry, with those that follow it without a number
    for entry in scan.entries:
        if entry.number is not None:
            groups.append([])
        groups[-1].append(entry)
    kept, left_out = groups.pop(0), []
    heads = [group[0] for group in groups]
    if len(kept) == 1 and len(heads) > 1 and heads[0].number == 1:
        left_out.append(quoted(kept.pop().name))
    spread_out = len(heads) > 1 and len(scan.runs(heads, slack=0)) * 2 > len(heads) + 1
    for (head, *others), following in zip(groups, [*heads[1:], None], strict=False):
        counts_on = following.number == (head.number or 0) + head.span if following else spread_out
        if _are_parts(head, others):
            parts = tuple(map(points_of, others))
            scan.used.update(other.line for other in others)
            kept.append(replace(head, worth=Worth(sum(parts), parts)))
        elif counts_on:
            kept.append(head)
            left_out += [quoted(e.name) for e in others if e.worth and e.worth.sure and e.worth.total]
        else:
            kept += [head, *others]
    scan.entries = kept
    if left_out:
        warnings.append(f"With points but no number in a numbered list, and left out: {listed(left_out)}.")


def _are_parts(head: Entry, others: list[Entry]) -> bool:
    """Such as "Small 10 points" and "Large 20 points" straight under a numbered puzzle."""
    directly_under = len(others) > 1 and others[-1].line == head.line + len(others)
    adds_up = head.worth is None or head.worth.total == sum(map(points_of, others))
    return directly_under and adds_up and all(e.worth and e.worth.total and not e.worth.parts for e in others)


def _drop_title(scan: Scan) -> None:
    """A first line worth as much as the whole round names the round."""
    if len(scan.entries) < 3 or scan.entries[0].number is not None:
        return
    title = scan.entries[0]
    others = [entry for entry in scan.entries if entry.name != title.name]
    numbered = all(entry.number is not None for entry in others)
    whole = points_of(title) == sum(map(points_of, others)) and (numbered or len(others) > 3)
    stated = max(scan.totals.values(), default=None)
    if others and points_of(title) and (points_of(title) == stated or (whole and stated is None)):
        scan.totals[title.line], scan.entries = points_of(title), others
