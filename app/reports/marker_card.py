"""The marker's card: every key on one page."""

from ..language import tr, tr_context
from .table import Cell, Column, ColumnKind, Row, Table, Tag


def _lines() -> list[tuple[str, str, str]]:
    """Where, which key, and what it does."""
    return [
        (
            tr("Competitor box"),
            tr("number, Enter"),
            tr("Opens the paper. A few letters of the name will do."),
        ),
        ("", "/", tr("Another round")),
        ("", "*", tr("One paper of the continuous round")),
        (tr("Right or wrong"), "1    0    .", tr("Right, wrong, blank")),
        ("", "*", tr("Partial points: type them, then Enter")),
        ("", tr_context("name of a key", "Enter"), tr("The rest are blank: go to the total")),
        (tr("A count"), tr("digit"), tr("The number found. Enter after it if there are over 9.")),
        ("", "*    .", tr("All found, blank")),
        (tr("A value or answer"), tr("type it, Enter"), tr("Takes it")),
        ("", "/", tr("Wrong")),
        (tr("Any mark"), "+    -", tr("Next, previous")),
        ("", tr_context("name of a key", "Backspace"), tr("Takes the last mark back")),
        ("", tr_context("name of a key", "Delete"), tr("Leaves it not marked yet")),
        ("", "* +    * -", tr("Inserts a mark here, or removes this one, and shifts the rest")),
        (tr("Total"), tr("total, Enter"), tr("Compares it with the marks, and saves")),
        (
            tr("Red panel"),
            tr_context("name of a key", "Backspace"),
            tr("Entry stopped at a typo. Clear it, and compare."),
        ),
        (tr("Yellow panel"), "+", tr("Yes. The panel shows the other answers.")),
        (
            tr("Open paper"),
            tr_context("name of a key", "Esc"),
            tr("Leaves it. A half-entered paper stays as a draft."),
        ),
        ("", "F3    F4", tr("Absent, sat out")),
        ("", "F5    F6", tr("Totals only, type answers")),
        (tr("Saved paper"), "+", tr("Changes it")),
        ("", "F8", tr("Records it as checked")),
        ("", "F9    F12", tr("Gives it to someone else or swaps two, removes it")),
        ("", "F11", tr("Protest, adjustment, earlier versions")),
        (tr("Between papers"), "F7", tr("Adds a late entrant")),
        ("", "F10", tr("Second check, one puzzle for a pile, or a grid")),
        ("", "Ctrl+Z", tr("Takes back the last paper")),
        ("", "Ctrl+M", tr("Changes the marker's name at a shift change")),
    ]


def marker_card() -> Table:
    return Table(
        "Tallyroom",
        tr("Marker's card"),
        tr("Every paper: number, Enter, the marks, Enter, the total, Enter. It is saved at once."),
        [
            Column(tr("Where"), ColumnKind.TEXT, width=1.4, key="where"),
            Column(tr_context("on the keyboard", "Key"), ColumnKind.NAME, width=0.7, key="key"),
            Column(tr("Does"), ColumnKind.TEXT, width=3.7, key="does"),
        ],
        [Row(list(map(Cell, line)), Tag(str(at))) for at, line in enumerate(_lines())],
    )
