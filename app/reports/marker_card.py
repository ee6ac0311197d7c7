"""The marker's card: every key on one page."""

from .table import Cell, Column, ColumnKind, Row, Table, Tag

_LINES = (
    ("Competitor box", "number, Enter", "Opens the paper. A few letters of the name will do."),
    ("", "/", "Another round"),
    ("", "*", "One paper of the continuous round"),
    ("Right or wrong", "1    0    .", "Right, wrong, blank"),
    ("", "*", "Partial points: type them, then Enter"),
    ("", "Enter", "The rest are blank: go to the total"),
    ("A count", "digit", "The number found. Enter after it if there are over 9."),
    ("", "*    .", "All found, blank"),
    ("A value or answer", "type it, Enter", "Takes it"),
    ("", "/", "Wrong"),
    ("Any mark", "+    -", "Next, previous"),
    ("", "Backspace", "Takes the last mark back"),
    ("", "Delete", "Leaves it not marked yet"),
    ("Total", "total, Enter", "Compares it with the marks, and saves"),
    ("Red panel", "Backspace", "Entry stopped at a slip. Clear it, and compare."),
    ("Yellow panel", "+", "Yes. The panel shows the other answers."),
    ("Open paper", "Esc", "Leaves it. A half-entered paper stays as a draft."),
    ("", "F3    F4", "Absent, sat out"),
    ("", "F5    F6", "Totals only, type answers"),
    ("Saved paper", "+", "Changes it"),
    ("", "F8", "Records it as checked"),
    ("", "F9    F12", "Gives it to someone else, removes it"),
    ("", "F11", "Protest, adjustment, earlier versions"),
    ("Between papers", "F7", "Adds a late entrant"),
    ("", "F10", "Second check, one puzzle for a pile, or a grid"),
    ("", "Ctrl+Z", "Takes back the last paper"),
    ("", "Ctrl+M", "Changes the marker's name at a shift change"),
)


def marker_card() -> Table:
    return Table(
        "Tallyroom",
        "Marker's card",
        "Every paper: number, Enter, the marks, Enter, the total, Enter. It is saved at once.",
        [
            Column("Where", ColumnKind.TEXT, width=1.4),
            Column("Key", ColumnKind.NAME, width=0.7),
            Column("Does", ColumnKind.TEXT, width=3.7),
        ],
        [Row(list(map(Cell, line)), Tag(str(at))) for at, line in enumerate(_LINES)],
    )
