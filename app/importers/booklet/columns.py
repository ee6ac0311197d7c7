"""Lists laid out as tables. What a column means shows only in the table as a whole, so rows are reworded first."""

import re

from .worth import UNIT, N, figure

_LONGEST_ROW = 600
_SEPARATORS = [re.compile(pattern) for pattern in (r"\t", r"\|", ";", ",", " {2,}")]
_TITLES = {
    "name": r"puzzles?(?: name| type| title)?|name|type|title|genre|task|rätsel|feladat|rejtvény",
    "points": rf"(?:max\w*\.? |total )?(?:{UNIT}|score|value)|pontszám|total|max\w*\.?",
    "number": r"#|(?:puzzle )?(?:no\.?|nr\.?|number|#)|id",
    "parts": r"parts|split|breakdown",
    "other": r"authors?|by|setter|size|grid size|time|min\w*\.?|pages?|difficulty|level|notes?|count",
}
_FIGURE = re.compile(N)
_LAST_CELLS = re.compile(r"\t| {2,}")
_SHORT_ENTRY = rf"(?:[0-9]{{1,2}} )?[^\W\d_][^\d\t]{{1,40}} {N}(?: ?\([0-9+ ]+\))?"
_TWO_ENTRIES = re.compile(rf"({_SHORT_ENTRY}) ((?![a-z]|{UNIT}|(?i:{UNIT})){_SHORT_ENTRY})")


def by_header(lines: list[str]) -> list[str]:
    """Under a row of column titles, keep each row's number, name and points, and drop its author or size."""
    reworded: list[str] = []
    header: tuple[re.Pattern[str], list[str]] | None = None
    for line in lines:
        if len(line) > _LONGEST_ROW or not line.strip(" \t|:-"):
            reworded.append(line)
        elif found := _header(line):
            header = found
            reworded.append("")
        elif header and len(cells := header[0].split(line)) > 1:
            reworded.append(_row([cell.strip() for cell in cells], header[1]) or line)
        else:
            header = None
            reworded.append(line)
    return reworded


def _header(line: str) -> tuple[re.Pattern[str], list[str]] | None:
    for separator in _SEPARATORS:
        titles = separator.split(line)
        if 1 < len(titles) <= 20 and not any(_FIGURE.fullmatch(title.strip()) for title in titles):
            roles = [_role(title) for title in titles]
            if "name" in roles and "points" in roles:
                return separator, roles
    return None


def _role(title: str) -> str:
    title = title.strip(" *").casefold()
    return next((role for role, pattern in _TITLES.items() if re.fullmatch(pattern, title)), "")


def _row(cells: list[str], roles: list[str]) -> str:
    if len(cells) > len(roles) or roles.count("points") > 1:
        return "\t".join(cells)  # two lists side by side, or parts, which need no titles
    by_role = dict(reversed(list(zip(roles, cells, strict=False))))
    name, points = by_role.get("name", ""), by_role.get("points", "")
    if not name or (not points and len(cells) < len(roles) - 1):
        return ""
    number = by_role.get("number") or (cells[0] if cells[0].isdigit() and not roles[0] else "")
    start = roles.index("name")
    figures = [
        c for role, c in zip(roles[start:], cells[start:], strict=False) if not role and _FIGURE.fullmatch(c)
    ]
    parts = by_role.get("parts", "")
    if _FIGURE.fullmatch(points):
        parts = "+".join(figures) if figures[1:] else "" if parts.isdigit() else parts.strip("()")
        points += f" points ({parts})" if parts else " points"
    return f"{number}\t{name}\t{points or '? points'}"


def _last_figures(line: str) -> tuple[str, list[str]]:
    """A row's name, and the cells of figures that end it."""
    cells = _LAST_CELLS.split(line)
    start = len(cells)
    while start and _FIGURE.fullmatch(cells[start - 1]):
        start -= 1
    name = "\t".join(cells[:start])
    return name, cells[start:] if re.search(r"[^\W\d]{2}", name) else []


def _total_column(rows: list[list[str]]) -> int | None:
    """The first or last cell is a total if it is the sum of the others in most rows."""
    for at in (-1, 0):
        sums = [row for row in rows if 2 * figure(row[at]) == sum(map(figure, row))]
        short_rows_agree = all(row[0] == row[1] for row in rows if len(row) == 2)
        if 2 * len(sums) > len(rows) and short_rows_agree and (sums[1:] or sums[0][2:]):
            return at
    return None


def with_cells_summed(lines: list[str], warnings: list[str]) -> list[str]:
    """Several cells of figures after a name are its parts, perhaps with their total."""
    rows = {index: row for index, line in enumerate(lines) if (row := _last_figures(line))[1][1:]}
    at, reworded = _total_column([cells for _, cells in rows.values()]), list(lines)
    if at is not None:
        warnings.append(
            f"The {'last' if at else 'first'} figure in each row was taken as the total of the others."
        )
    for index, (name, cells) in rows.items():
        if at is None:
            reworded[index] = f"{name}\t{'+'.join(cells)}"
        else:
            total = cells.pop(at)
            reworded[index] = f"{name}\t{total} points" + (f" ({'+'.join(cells)})" if cells[1:] else "")
    return reworded


def with_columns_apart(lines: list[str]) -> list[str]:
    """One "Magic 15 Square 20" is a puzzle. Such lines one under another are two columns that lost their gap."""
    found = [None, *map(_TWO_ENTRIES.fullmatch, lines), None]
    return [
        f"{pair[1]}\t{pair[2]}" if pair and (above or below) else line
        for line, above, pair, below in zip(lines, found, found[1:], found[2:], strict=False)
    ]
