"""A table as aligned text."""

import unicodedata

from ..domain.text import join_with_dots
from .table import Table, with_local_figures


def display_width(text: str) -> int:
    """In a terminal's cells: two for a CJK character, none for a combining mark."""
    if text.isascii():
        return len(text)
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)


def terminal_text(table: Table) -> str:
    table = with_local_figures(table)
    lines = [
        [column.header for column in table.columns],
        *([cell.text for cell in row.cells] for row in table.rows),
    ]
    widths = [max(display_width(line[at]) for line in lines) for at in range(len(table.columns))]
    lines.insert(1, ["-" * width for width in widths])

    def aligned(line: list[str]) -> str:
        padding = (" " * (width - display_width(text)) for text, width in zip(line, widths, strict=True))
        cells = zip(line, padding, table.columns, strict=True)
        return "  ".join(
            text + pad if column.role.is_text else pad + text for text, pad, column in cells
        ).rstrip()

    state = join_with_dots(table.state, table.seal_in_words, table.version)
    heading = filter(None, [f"{table.title} – {table.event}", table.subtitle, table.rules, state])
    return (
        "\n".join([*heading, "", *map(aligned, lines), *([""] if table.notes else []), *table.notes]) + "\n"
    )
