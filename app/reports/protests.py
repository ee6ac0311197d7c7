"""The protests, with the open ones on top."""

from ..domain.event import Event
from ..domain.protests import Protest, Ruling
from ..domain.refusal import counted
from ..domain.text import join_with_dots
from .people import event_line
from .table import Cell, Column, ColumnKind, Row, Table, Tone

_WIDTHS = {
    "State": 1,
    "Competitor": 1.8,
    "Puzzle": 2.2,
    "Claim": 2.3,
    "Logged": 1.6,
    "Ruling": 2.1,
    "Effect": 2.3,
}
_TONES = {Ruling.OPEN: Tone.WARNING, Ruling.UPHELD: Tone.GOOD, Ruling.REJECTED: Tone.QUIET}


def _row(event: Event, protest: Protest) -> Row:
    round_ = event.round(protest.round_id)
    texts = (
        str(event.competitor(protest.entrant_id)),
        join_with_dots(round_.name, str(round_.part(protest.part_key) or "")),
        protest.claim,
        "late: " * protest.is_late(round_) + str(protest.logged),
        join_with_dots(protest.note, str(protest.decided or "")),
        protest.effect,
    )
    return Row([Cell(protest.ruling.value, tone=_TONES[protest.ruling]), *map(Cell, texts)], protest)


def protests_table(event: Event) -> Table:
    protests = sorted(event.protests_in_force, key=lambda protest: protest.ruling is not Ruling.OPEN)
    open_ = sum(protest.ruling is Ruling.OPEN for protest in protests)
    return Table(
        event_line(event),
        "Protests",
        "",
        [Column(header, ColumnKind.TEXT, width=width) for header, width in _WIDTHS.items()],
        [_row(event, protest) for protest in protests],
        state=f"{counted(len(protests), 'protest')}, {open_} open",
        prose=True,
    )
