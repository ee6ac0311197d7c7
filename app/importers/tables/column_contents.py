"""What a column holds where its header alone cannot tell, going by the cells under it."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from fractions import Fraction

from ...domain.refusal import listed, quoted
from ...language import tr
from ..options import ColumnRole, Subject, Use
from .column_roles import NAMES, ImportPurpose, plain
from .grid import Line
from .score_cells import without_signs
from .yes_or_no import is_nothing, is_rank

_RANK = re.compile(r"rank|ranking|pos|position|place|pl|platz|helyezes")
_OVERALL_RANK = re.compile(r"(unofficial|unoff|nonoff|overall|all|open)( (rank|ranking|pos|position|place))?")
_AGE = re.compile(r"age|alter|kor")


class ColumnContents:
    """It never changes a role that the user has chosen."""

    def __init__(
        self, headers: Sequence[str], uses: Sequence[Use | None], rows: list[Line], purpose: ImportPurpose
    ) -> None:
        self._headers, self._rows, self._purpose = headers, rows, purpose
        self._chosen = purpose.chosen_uses(headers).keys()
        self.uses, self.notes = list(uses), list[str]()
        if rows and purpose.subject is not Subject.MARKS:
            self._settle_members()
            self._settle_official()
            self._settle_ages()
        if rows and purpose.subject is Subject.SCORES:
            self._settle_ranks()
            self._settle_rounds()

    def _cells(self, column: int) -> list[str]:
        """Those that say something."""
        return [cell for row in self._rows if not is_nothing(cell := row.cell(column))]

    def _guessed(self, *uses: Use | None) -> list[int]:
        return [at for at, use in enumerate(self.uses) if use in uses and at not in self._chosen]

    def _headed(self, pattern: re.Pattern[str], *uses: Use | None) -> list[int]:
        return [at for at in self._guessed(*uses) if pattern.fullmatch(plain(self._headers[at]))]

    def _settle_members(self) -> None:
        """ "Name 1" and "Name 2" with one word each are one person. Beside members, a name or a number is the team's."""
        members = self._guessed(ColumnRole.MEMBER)
        cells = [cell for column in members for cell in self._cells(column)]
        are_halves = len(members) == 2 and plain(self._headers[members[0]]).startswith("name")
        if are_halves and 2 * sum(" " in cell for cell in cells) < len(cells):
            self.uses[members[0]], self.uses[members[1]] = ColumnRole.FIRST_NAME, ColumnRole.LAST_NAME
        elif members and (
            self._purpose.subject is Subject.SCORES or not any(re.search(r"[^\W\d]", cell) for cell in cells)
        ):
            for column in members:
                self.uses[column] = None
        elif ColumnRole.MEMBER in self.uses:
            for column in self._guessed(ColumnRole.NUMBER, *NAMES):
                self.uses[column] = (
                    ColumnRole.TEAM
                    if self.uses[column] is ColumnRole.NAME and ColumnRole.TEAM not in self.uses
                    else None
                )

    def _settle_official(self) -> None:
        """Beside a column that ranks everyone, a plain "Rank" with gaps is the official one."""
        overall = [
            at for at in self._headed(_OVERALL_RANK, None, ColumnRole.UNOFFICIAL) if self._ranks_everyone(at)
        ]
        for column in self._guessed(ColumnRole.UNOFFICIAL):
            if column in overall or ColumnRole.OFFICIAL in self.uses:
                self.uses[column] = None
        with_gaps = [at for at in self._headed(_RANK, None) if 0 < len(self._cells(at)) < len(self._rows)]
        if (
            overall
            and len(with_gaps) == 1
            and not {ColumnRole.OFFICIAL, ColumnRole.UNOFFICIAL} & set(self.uses)
        ):
            self.uses[with_gaps[0]] = ColumnRole.OFFICIAL
            self.notes.append(
                tr(
                    "Those with nothing under {header} are taken as unofficial.",
                    header=quoted(self._headers[with_gaps[0]]),
                )
            )

    def _ranks_everyone(self, column: int) -> bool:
        ranks = list(filter(is_rank, self._cells(column)))
        return len(ranks) >= 0.9 * len(self._rows) and len(set(ranks)) > 1

    def _settle_ages(self) -> None:
        for column in self._headed(_AGE, None):
            cells = self._cells(column)
            if cells and not any(map(is_rank, cells)):
                self.uses[column] = ColumnRole.CATEGORY

    def _settle_ranks(self) -> None:
        """Under "#", rising figures with ties are ranks and no competitors' numbers."""
        for column in self._guessed(ColumnRole.NUMBER):
            cells = self._cells(column)
            if self._headers[column] in ("#", "№") and cells and all(map(is_rank, cells)):
                places = [int(re.findall("[0-9]+", cell)[0]) for cell in cells]
                has_ties = len(set(places)) < len(places) or not all(
                    re.fullmatch(r"[0-9.,#]+", cell) for cell in cells
                )
                if has_ties and places == sorted(places):
                    self.uses[column] = None

    def _settle_rounds(self) -> None:
        """Where no header names a round, the rounds are the columns that add up to the total."""
        if ColumnRole.ROUND in self.uses or ColumnRole.TOTAL not in self.uses or self._purpose.options.rounds:
            return
        total, counts = self.uses.index(ColumnRole.TOTAL), Counter(self._headers)
        unused = [at for at in self._guessed(None) if counts[self._headers[at]] == 1 and self._is_numeric(at)]
        unused = [at for at in unused if not _RANK.fullmatch(plain(self._headers[at]))]
        alike = defaultdict(list)
        for column in unused:
            alike[re.sub("[0-9]+", "0", self._headers[column])].append(column)
        if sum(len(columns) > 1 for columns in alike.values()) > 1:
            return  # two figures for each round: those that add up may be tournament scores
        before, after = [at for at in unused if at < total], [at for at in unused if at > total]
        for columns in *alike.values(), before, after:
            if columns[1:] and self._add_up_to(columns, total):
                for column in columns:
                    self.uses[column] = ColumnRole.ROUND
                names = listed([quoted(self._headers[column]) for column in columns])
                self.notes.append(
                    tr("The columns {names} add up to the total, and are taken as the rounds.", names=names)
                )
                return

    def _is_numeric(self, column: int) -> bool:
        cells = self._cells(column)
        return bool(self._headers[column]) and 2 * sum(_number(cell) is not None for cell in cells) > len(
            cells
        )

    def _add_up_to(self, columns: Collection[int], total: int) -> bool:
        rows = [row for row in self._rows[:200] if _number(row.cell(total))]
        agreeing = sum(
            sum(_number(row.cell(at)) or 0 for at in columns) == _number(row.cell(total)) for row in rows
        )
        return agreeing >= max(2, 0.8 * len(rows))


def _number(cell: str) -> Fraction | None:
    """Good enough to compare sums: three digits after a sign are taken for thousands."""
    text = re.sub(r"[., ](?=[0-9]{3}\b)", "", without_signs(cell)).replace(",", ".")
    return Fraction(text) if re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})?", text) else None
