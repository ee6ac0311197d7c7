"""Which of the rows under a header are entries. Any other row that says something is named in a warning."""

import re
from collections.abc import Sequence

from ...domain.points import show_points
from ...domain.refusal import Refusal, listed, quoted
from ...language import tr
from ..options import ColumnRole, Subject, Use
from .column_roles import NAMES, ImportPurpose, numbers_in, plain
from .figures import is_blank
from .grid import Line, column_letter, is_error

_SUMMARY = re.compile(
    r"(grand |sub ?|round |team |column |overall )?(totals?|averages?)( .*)?|sums?|avg|mean( score| points)?|median"
    r"|(max|min)(imum)?( points| pts| score| possible)*|(best|top|highest|lowest|winning) (scores?|results?)"
    r"|best|highest|lowest|count|st(an)?d(ard)? ?dev(iation)?|solved( by)?|points( available| possible)?|worth|out of"
    r"|osszesen|atlag|summe|gesamt|durchschnitt|mittelwert|moyenne|celkem|prumer|razem|suma|srednia|toplam|itogo"
    r"|[0-9]+ (competitors|participants|entries|entrants|rows|records|players)( .*)?|number of .*"
    r"|(generated|exported|printed|prepared|compiled|updated|last updated|source|notes?) .*"
    r"|end of .*|page [0-9]+( of [0-9]+)?"
)
_ALSO_NAMES = ("max", "min", "best", "sum", "suma")
_PLACE = re.compile(r"[0-9]+[.=]")
_REMARK = re.compile(r"[*†(\[]+ ?[^*]+|.*:")
_COMMENT = re.compile(r"(#+ |##+|//|<!--|--+ |% |/\*)\s*[^\W\d].*|#[^\W\d]+ .*")
# What formulas and tick boxes show in the rows that are kept ready under a list.
_FILLER = {"0", "0.0", "0,0", "0.00", "0,00", "false"}
_LETTER = re.compile(r"[^\W\d_]")


class Entries:
    def __init__(self, headers: Sequence[str], uses: Sequence[Use | None], purpose: ImportPurpose) -> None:
        self._headers, self._uses, self._purpose = headers, uses, purpose
        self._who, self._names = self._columns(*purpose.who), self._columns(*NAMES)
        self._numbers, self._countries = self._columns(ColumnRole.NUMBER), self._columns(ColumnRole.COUNTRY)
        self._heading = [plain(headers[column]) for column in self._who]
        self._header_cells = {header.casefold() for header in headers if header}
        self.warnings: list[str] = []

    def _columns(self, *roles: ColumnRole) -> list[int]:
        return [column for column, use in enumerate(self._uses) if use in roles]

    def among(self, rows: list[Line]) -> list[Line]:
        if not self._who:
            return rows
        rows = [row for row in rows if not (self._repeats_header(row) or self._is_filler(row))]
        if spare := [str(row.number) for row in rows if self._is_spare_number(row)]:
            self.warnings.append(
                tr("These rows have a number and no name, and were skipped: {list}.", list=listed(spare))
            )
            rows = [row for row in rows if not self._is_spare_number(row)]
        top = next((at for at, row in enumerate(rows) if not self._describes_columns(row)), len(rows))
        skipped = rows[:top]
        kept: list[Line] = []
        full_names = 2 * sum(" " in self._name(row) for row in rows) > len(rows)
        for row in rows[top:]:
            is_entry = not (self._is_remark(row) or self._is_summary(row, rows, full_names=full_names))
            (kept if is_entry else skipped).append(row)
        if skipped:
            self.warnings.append(
                tr("Skipped as a summary or a heading, not an entry: {list}.", list=_named(skipped))
            )
        if doubtful := self._doubtful(kept):
            self.warnings.append(
                tr(
                    "Read as competitors, though they may be headings or summaries: {list}. Delete any that is.",
                    list=_named(doubtful),
                )
            )
        return kept

    def _name(self, row: Line) -> str:
        return " ".join(filter(None, map(row.cell, self._names)))

    def _repeats_header(self, row: Line) -> bool:
        in_place = any(self._heading) and [plain(row.cell(column)) for column in self._who] == self._heading
        in_place = in_place or self._is_header_in_other_words(row)
        if not in_place and {cell.casefold() for cell in row.cells if cell} != self._header_cells:
            return False
        for column, cell in enumerate(row.cells):
            if self._contradicts(cell, self._headers[column] if column < len(self._headers) else ""):
                raise Refusal(
                    tr(
                        "row {row} starts another table, with {cell} in column {column}. "
                        "Give both the same columns, or import them one at a time.",
                        row=row.number,
                        cell=quoted(cell),
                        column=column_letter(column),
                    )
                )
        return True

    def _is_header_in_other_words(self, row: Line) -> bool:
        """Such as "Player" where the header had "Name", with at least one more title beside it."""

        def is_title(column: int) -> bool:
            cell = row.cell(column)
            return bool(cell) and (
                cell == self._headers[column] or self._purpose.recognise(cell) is self._uses[column]
            )

        if not (self._names and all(map(is_title, self._names))):
            return False
        return any(
            is_title(column) for column, use in enumerate(self._uses) if use and column not in self._names
        )

    def _contradicts(self, cell: str, header: str) -> bool:
        """Another spelling of the same header does not."""
        if not cell or cell.casefold() == header.casefold():
            return False
        use = self._purpose.recognise(cell)
        if cell.casefold() in self._header_cells or (use and use != self._purpose.recognise(header)):
            return True
        numbered = use is ColumnRole.ROUND or (cell + header).isdecimal()
        return numbered and numbers_in(cell) != numbers_in(header)

    def _is_filler(self, row: Line) -> bool:
        return all(map(_is_filling, row.cells)) and "0" not in map(row.cell, self._numbers)

    def _is_spare_number(self, row: Line) -> bool:
        """In a list of names, a number that is given to nobody yet."""
        return (
            self._purpose.subject is Subject.COMPETITORS
            and bool(self._names)
            and all(
                _is_filling(cell) or (at in self._numbers and cell.isdecimal())
                for at, cell in enumerate(row.cells)
            )
        )

    def _describes_columns(self, row: Line) -> bool:
        """A row of units, of titles or of each puzzle's points, under the header."""
        if all(re.fullmatch(r"[(\[].*[)\]]", cell) for cell in row.cells if not is_blank(cell)):
            return True
        if any(map(row.cell, self._who + self._countries)) or self._purpose.subject is Subject.COMPETITORS:
            return False
        parts = self._purpose.round.parts if self._purpose.round else ()
        maxima = {part.position: show_points(part.kind.maximum) for part in parts}
        worth = [row.cell(at) == maxima[use] for at, use in enumerate(self._uses) if use and use in maxima]
        return bool(worth and all(worth)) or all(_LETTER.search(cell) for cell in row.cells if cell)

    def _is_remark(self, row: Line) -> bool:
        """A comment, or text alone in its row that is a footnote or a section's heading."""
        if _COMMENT.fullmatch(row.first) and row.cells[0] and not is_error(row.first):
            return True
        if row.filled > 1 or not _LETTER.search(row.first):
            return False
        column = row.cells.index(row.first)
        use = self._uses[column] if column < len(self._uses) else None
        in_words = use is ColumnRole.NUMBER and bool(re.search(r"[^\W\d]{4}", row.first))
        return use in (None, ColumnRole.IGNORE) or in_words or bool(_REMARK.fullmatch(row.first))

    def _is_summary(self, row: Line, rows: list[Line], *, full_names: bool) -> bool:
        name, numbered = self._name(row), any(row.cell(column).isdecimal() for column in self._numbers)
        named = bool(_LETTER.search(name))
        if not named:
            return not numbered and bool(_SUMMARY.fullmatch(plain(row.first)))
        if numbered or any(_LETTER.search(row.cell(column)) for column in self._countries):
            return False
        if plain(name) not in _ALSO_NAMES:
            return bool(_SUMMARY.fullmatch(plain(name)))
        if row.first != name and _PLACE.fullmatch(row.first):
            return False
        # Max is a person, unless he has figures and lacks what the others have.
        middle = rows[len(rows) // 2]
        return row.filled > 1 and (full_names or any(map(middle.cell, self._numbers + self._countries)))

    def _doubtful(self, rows: list[Line]) -> list[Line]:
        if self._purpose.subject is Subject.MARKS:
            return []
        bare = [row for row in rows if row.filled == 1 and self._name(row)]
        unnumbered = (row for row in rows if not any(map(row.cell, self._numbers + self._countries)))
        like_summaries = [
            row for row in unnumbered if row.filled > 1 and plain(self._name(row)) in _ALSO_NAMES
        ]
        return like_summaries + (bare if 2 * len(bare) < len(rows) else [])


def _is_filling(cell: str) -> bool:
    return is_blank(cell) or cell.casefold() in _FILLER


def _named(rows: list[Line]) -> str:
    return listed([tr("row {row} {text}", row=row.number, text=quoted(row.first, 30)) for row in rows], 10)
