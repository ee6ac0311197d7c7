"""Going through a booklet's lines for the places that list a puzzle."""

import re
from dataclasses import replace
from itertools import groupby

from ...domain import limits
from ...domain.points import ONE, Points
from ...domain.refusal import Refusal
from .lines import Entry, entries_in, heading_in, part_in, stated_total, take_bare_numbers, worth_alone
from .worth import Worth

_MOST_CANDIDATES = 5 * limits.MARKS_A_PAPER
_COLUMN_TITLES = re.compile(r"(?i)(?:no\.?|#)?\W*(?:puzzles?|name|type)\W+(?:points?|pts|score|value)\b.*")


class Scan:
    """Line numbers here count only the lines that have something in them."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.totals: dict[int, Points] = {}
        self.used: set[int] = set()  # lines that belong to an entry above them
        found = self._candidates()
        self.entries = self._without_strays(found)
        take_bare_numbers(self.entries)
        self._add_numbered_without_points()
        self._attach_bodies()

    def _candidates(self) -> list[Entry]:
        found: list[Entry] = []
        for index, line in enumerate(self.lines):
            if (total := stated_total(line)) is not None:
                self.totals[index] = total
            elif line.casefold().strip(" :") == "total" and (below := self._worth_below(index)):
                self.totals[index] = below.total or 0
                self.used.add(index + 1)
            elif index not in self.used and not _COLUMN_TITLES.fullmatch(line):
                found += self._entries_at(index)
            if len(found) > _MOST_CANDIDATES:
                raise Refusal(
                    f"it lists far more puzzles than the limit of {limits.MARKS_A_PAPER}. Import one round at a time."
                )
        return found

    def _worth_below(self, index: int) -> Worth | None:
        return worth_alone(self.lines[index + 1]) if index + 1 < len(self.lines) else None

    def _entries_at(self, index: int) -> list[Entry]:
        entries, below = entries_in(self.lines[index], index), self._worth_below(index)
        heading = heading_in(self.lines[index], index)
        sure = any(entry.worth and entry.worth.sure for entry in entries)
        if (
            heading
            and below
            and not sure
            and (not entries or below.sure)
            and not worth_alone(self.lines[index])
        ):
            self.used.add(index + 1)
            entries = [replace(heading, worth=below)]
        last = entries[0] if len(entries) == 1 else None if entries else heading
        return [self._with_parts(last)] if last and self._parts_below(index) else entries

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
        return [index for index in range(above.line + 1, below.line) if index not in self.used]

    def runs(self, entries: list[Entry], slack: int = 0) -> list[list[Entry]]:
        """Entries that follow one another as a list does."""
        runs: list[list[Entry]] = []
        for entry in entries:
            gap = self.gap(runs[-1][-1], entry) if runs else []
            if runs and len(gap) <= slack and all(heading_in(self.lines[index], index) for index in gap):
                runs[-1].append(entry)
            else:
                runs.append([entry])
        return runs

    def _without_strays(self, found: list[Entry]) -> list[Entry]:
        """A bare number counts as points only in a list, or after a numbered heading."""
        found = [
            entry for entry in found if entry.worth and (entry.worth.sure or _could_be_points(entry.worth))
        ]
        short_text = len(found) * 2 >= len(self.lines) - len(self.totals) - len(self.used)
        kept = []
        for run in self.runs(found, slack=1):
            in_list = len(run) >= 3 or short_text
            for entry in run:
                sure = entry.worth is not None and entry.worth.sure
                if in_list or (not entry.name[:1].islower() and (sure or entry.number is not None)):
                    kept.append(entry)
        return self._without_odd_ones(kept)

    @staticmethod
    def _without_odd_ones(entries: list[Entry]) -> list[Entry]:
        """Where every puzzle is numbered or says "points", a title such as "Spring Open 25" is none."""
        styled = [entry.number is not None or bool(entry.worth and entry.worth.sure) for entry in entries]
        numbered = sum(entry.number is not None for entry in entries)
        if sum(styled) < max(2, 0.75 * len(entries)) or (
            numbered < 2 and all(e.worth and e.worth.parts for e, s in zip(entries, styled, strict=True) if s)
        ):
            return entries
        first, last = styled.index(True), len(styled) - styled[::-1].index(True)
        return entries[first:last]

    def _add_numbered_without_points(self) -> None:
        """A numbered heading is a puzzle if the numbering has room for it where it stands."""
        taken = {entry.line for entry in self.entries} | self.used | self.totals.keys()
        headings = [
            heading_in(line, index)
            for index, line in enumerate(self.lines)
            if index not in taken and line[:1].isalnum()
        ]
        numbered = [entry for entry in self.entries if entry.number is not None]
        if self.entries and not numbered:
            return
        in_columns = any(entry.column for entry in self.entries)
        for heading in (heading for heading in headings if heading and heading.number is not None):
            before = [
                entry.number or 0 for entry in numbered if entry.line < heading.line and not entry.column
            ]
            after = [
                entry.number or 0 for entry in numbered if entry.line > heading.line and not entry.column
            ]
            last, number = before[-1] if before else 0, heading.number or 0
            fits = number == last + 1 and (not after or after[0] > number or after[0] == 1 < number)
            if fits and not (in_columns and number in {entry.number for entry in numbered}):
                numbered = sorted([*numbered, heading], key=lambda entry: entry.line)
                self.entries.append(heading)
            if len(self.entries) > _MOST_CANDIDATES:
                break
        self.entries.sort(key=lambda entry: (entry.line, entry.column))

    def _attach_bodies(self) -> None:
        by_line = [list(group) for _, group in groupby(self.entries, lambda entry: entry.line)]
        ends = [group[0].line for group in by_line[1:]] + [len(self.lines)]
        for group, end in zip(by_line, ends, strict=False):
            entry = group[-1]
            entry.body += [
                self.lines[index] for index in range(entry.line + 1, end) if index not in self.used
            ][:200]
            later = (worth for line in entry.body[:60] if (worth := worth_alone(line)) and worth.sure)
            entry.worth = entry.worth or next(later, None)


def _could_be_points(worth: Worth) -> bool:
    return all(0 < points <= 1000 * ONE for points in worth.parts or [worth.total or 0])
