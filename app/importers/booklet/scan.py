"""Going through a booklet's lines for the places that list a puzzle."""

import re
from dataclasses import replace
from itertools import takewhile

from ...domain import limits
from ...domain.points import ONE, Points
from ...domain.refusal import Refusal
from .lines import (
    SECTION,
    Entry,
    entries_in,
    heading_in,
    is_numbered,
    is_title,
    name_key,
    part_in,
    points_of,
    stated_total,
    take_bare_numbers,
    total_in_title,
    worth_alone,
)
from .worth import Worth

_MOST_CANDIDATES = 5 * limits.MARKS_A_PAPER
_LONGEST_BODY = 200
_FURTHEST_TITLE = 40
_CAPITAL = re.compile(r"A[.)] [^\W\d]")
_TOTAL_TITLE = re.compile(r"(?i)total(?: points| score)?\W*")
_COLUMN_TITLES = re.compile(r"(?i)(?:no\.?|#)?\W*(?:puzzles?|name|type)\W+(?:points?|pts|score|value)\b.*")


class Scan:
    """Line numbers here count only the lines that have something in them."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.totals: dict[int, Points] = {}
        self.used: set[int] = set()  # lines that belong to an entry above them
        self._title_totals: dict[int, Points] = {}
        self._gaps: dict[tuple[int, int], list[int]] = {}
        self._headings = [heading_in(line, index) for index, line in enumerate(lines)]
        self._alone = [worth_alone(line) for line in lines]
        self.entries = self._without_strays(self._candidates())
        take_bare_numbers(self.entries)
        self._add_numbered_without_points()
        self.totals = self.totals or self._title_totals or self._sum_at_foot()

    def _sum_at_foot(self) -> dict[int, Points]:
        """A figure alone under the list, if it is the list's sum."""
        foot = self.entries[-1].line if len(self.entries) > 1 else len(self.lines)
        below, whole = self._worth_below(foot), sum(map(points_of, self.entries))
        return {foot + 1: whole} if below and below.total == whole and foot + 1 not in self.used else {}

    def _candidates(self) -> list[Entry]:
        found: list[Entry] = []
        for index, line in enumerate(self.lines):
            if index in self.used or _COLUMN_TITLES.fullmatch(line):
                continue
            if total := stated_total(line):
                found += self._beside_total(index, *total)
            elif _TOTAL_TITLE.fullmatch(line) and (below := self._worth_below(index)):
                self.totals[index] = below.total or 0
                self.used.add(index + 1)
            elif (
                entries := self._names_then_points(index)
                or self._entries_at(index)
                or self._title_above(index, found)
            ):
                found += entries
            elif not found and (in_title := total_in_title(line)):
                self._title_totals[index] = in_title
            if len(found) > _MOST_CANDIDATES:
                raise Refusal(
                    f"it lists far more puzzles than the limit of {limits.MARKS_A_PAPER}. Import one round at a time."
                )
        return found

    def _beside_total(self, index: int, total: Points, before: str) -> list[Entry]:
        """A total may be one puzzle's own, or the round's at the foot of a second column."""
        entries, heading = entries_in(before, index), heading_in(before, index)
        worth = entries[-1].worth if entries else None
        in_column = self.lines[index].startswith(("\t", "  "), len(before))
        if worth and worth.parts and (not in_column or worth.total == total):
            return [*entries[:-1], replace(entries[-1], worth=Worth(total, worth.parts))]
        if not entries and heading and heading.number is not None:
            return [replace(heading, worth=Worth(total))]
        self.totals[index] = total
        return entries if in_column else []

    def _worth_below(self, index: int) -> Worth | None:
        return self._alone[index + 1] if index + 1 < len(self.lines) else None

    def _names_then_points(self, index: int) -> list[Entry]:
        """Copying a table out of a PDF can give one whole column, then the next."""
        first = self._headings[index]
        if first is None or self._alone[index] or (index and _alike(first, self._headings[index - 1])):
            return []
        end = index
        while end < len(self.lines) and _alike(first, self._headings[end]) and not self._alone[end]:
            end += 1
        worths = list(filter(None, takewhile(bool, self._alone[end : end + _MOST_CANDIDATES])))
        names = list(filter(None, self._headings[index:end]))
        sure = all(worth.sure and worth.total for worth in worths)
        if len(worths) < 2 or not (sure or 2 < len(worths) <= len(names)):
            return []
        if any(entries_in(line, index) for line in self.lines[index:end]):
            return []
        self.used.update(range(index + 1, end + len(worths)))
        if len(names) == 1:
            parts = tuple(worth.total or 0 for worth in worths)
            return [replace(first, worth=Worth(sum(parts), parts))]
        if len(names) != len(worths):
            worths = [Worth(problem="its points stand apart from its name")] * len(names)
        return [replace(name, worth=worth) for name, worth in zip(names, worths, strict=True)]

    def _entries_at(self, index: int) -> list[Entry]:
        entries, below = entries_in(self.lines[index], index), self._worth_below(index)
        heading = self._headings[index]
        sure = any(entry.worth and entry.worth.sure for entry in entries)
        if heading and below and not sure and (not entries or below.sure) and not self._alone[index]:
            above = self._headings[index - 1] if index else None
            credited = (
                heading.number is None
                and above
                and above.number is not None
                and not entries_in(self.lines[index - 1], 0)
            )
            self.used.add(index + 1)
            entries = [replace(above if above and credited else heading, worth=below)]
        elif (alone := self._alone[index]) and alone.sure:
            return []
        last = entries[0] if len(entries) == 1 else None if entries else heading
        # Under a mere title, "A. Tapa 20 points" starts a lettered list of puzzles.
        lettered = (
            not entries
            and not is_numbered(self.lines[index])
            and _CAPITAL.match("".join(self.lines[index + 1 : index + 2]))
        )
        if last and not lettered and self._parts_below(index):
            return [self._with_parts(last)]
        return entries or self._wrapped(index)

    def _title_above(self, index: int, found: list[Entry]) -> list[Entry]:
        """Points may stand alone under a credit or the instructions, some way below an unnumbered title."""
        worth, title = self._alone[index], None
        if worth is None or not worth.sure or worth.per_item:
            return []
        for above in range(index - 1, max(index - _FURTHEST_TITLE, -1), -1):
            heading = self._headings[above]
            if above in self.used:
                break
            if (found and found[-1].line == above) or (heading and heading.number is not None):
                return []
            if title is None and heading and is_title(heading.name) and not self._alone[above]:
                title = heading
        if title is None:
            return []
        self.used.add(index)
        return [replace(title, worth=worth)]

    def _wrapped(self, index: int) -> list[Entry]:
        """A long numbered name may run on to the line that has its points."""
        line, *below = self.lines[index : index + 3]
        if not below or not is_numbered(line) or line.endswith((".", "!", ":")):
            return []
        priced = [not is_numbered(each) and bool(entries_in(each, index)) for each in below]
        joined = entries_in(f"{line} {below[0]}", index) if priced[0] and not any(priced[1:]) else []
        if len(joined) != 1 or not joined[0].worth or not joined[0].worth.sure or joined[0].worth.per_item:
            return []
        self.used.add(index + 1)
        return joined

    def _parts_below(self, index: int) -> list[Points]:
        parts: list[Points] = []
        for line in self.lines[index + 1 : index + 27]:
            if (points := part_in(line)) is None:
                break
            parts.append(points)
        return parts if parts[1:] and part_in(self.lines[index]) is None else []

    def _with_parts(self, entry: Entry) -> Entry:
        parts = self._parts_below(entry.line)
        self.used.update(range(entry.line + 1, entry.line + 1 + len(parts)))
        return replace(entry, worth=Worth(entry.worth.total if entry.worth else sum(parts), tuple(parts)))

    def gap(self, above: Entry, below: Entry) -> list[int]:
        """The lines between two entries that are nobody's."""
        ends = above.line + 1, below.line
        if ends not in self._gaps:
            self._gaps[ends] = [index for index in range(*ends) if index not in self.used]
        return self._gaps[ends]

    def runs(self, entries: list[Entry], slack: int = 0) -> list[list[Entry]]:
        """Entries that follow one another as a list does."""
        runs: list[list[Entry]] = []
        for entry in entries:
            gap = self.gap(runs[-1][-1], entry) if runs else []
            if runs and len(gap) <= slack and all(self._headings[index] for index in gap):
                runs[-1].append(entry)
            else:
                runs.append([entry])
        return runs

    def _without_strays(self, found: list[Entry]) -> list[Entry]:
        """A bare number counts as points only in a list, or after a numbered heading."""
        found = [
            entry for entry in found if not entry.worth or entry.worth.sure or _could_be_points(entry.worth)
        ]
        short_text = len(found) * 2 >= len(self.lines) - len(self.totals) - len(self.used)
        kept = []
        for run in self.runs(found, slack=1):
            in_list = len(run) >= 3 or short_text
            for entry in run:
                sure = entry.worth is not None and entry.worth.sure
                if in_list or (not entry.name[:1].islower() and (sure or entry.number is not None)):
                    kept.append(entry)
        return kept

    def _add_numbered_without_points(self) -> None:
        """A numbered heading is a puzzle if the numbering has room for it where it stands."""
        taken = {entry.line for entry in self.entries} | self.used | self.totals.keys()
        numbered = [entry for entry in self.entries if entry.number is not None and not entry.column]
        if self.entries and not numbered:
            return
        beside = {entry.number for entry in self.entries if entry.column}
        ahead, expected, in_rules = numbered[::-1], 1, 0
        for heading in self._headings:
            if heading is None or heading.number is None or heading.line in taken or heading.number in beside:
                continue
            while ahead and ahead[-1].line < heading.line:
                passed = ahead.pop()
                expected = (passed.number or 0) + passed.span
            number, following = heading.number, ahead[-1].number if ahead else None
            opens_section = number % SECTION == 1 and number // SECTION == expected // SECTION + 1
            # Numbered rules after the last puzzle start again from 1, and may count up past it.
            in_rules = number if not ahead and expected > 2 and number in (1, in_rules + 1) else 0
            room = not in_rules if following is None else following > number or following == 1 < number
            if (number == expected or opens_section) and room and len(self.entries) <= _MOST_CANDIDATES:
                self.entries.append(heading)
                expected = number + heading.span
        self.entries.sort(key=lambda entry: (entry.line, entry.column))

    def attach_bodies(self) -> None:
        """Instructions belong to the entry above them, or to the listed puzzle whose name heads them."""
        on_line = {entry.line: entry for entry in self.entries}
        named: dict[str, Entry] = {}
        owner: Entry | None = None
        for index, line in enumerate(self.lines):
            heading = self._headings[index]
            if index in on_line:
                owner = on_line[index]
                named |= {name_key(entry.name): entry for entry in self.entries if entry.line == index}
            elif heading and name_key(heading.name) in named:
                owner = named[name_key(heading.name)]
            elif index in self.totals:
                owner = None
            elif owner and index not in self.used and len(owner.body) < _LONGEST_BODY:
                owner.body.append(line)
                if owner.worth is None and (worth := self._alone[index]) and worth.sure:
                    owner.worth = worth


def _alike(first: Entry, other: Entry | None) -> bool:
    return other is not None and (first.number is None) == (other.number is None)


def _could_be_points(worth: Worth) -> bool:
    return worth.unknown or all(0 < points <= 1000 * ONE for points in worth.parts or [worth.total or 0])
