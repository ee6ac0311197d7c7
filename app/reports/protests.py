"""The protests, with the open ones on top."""

from ..domain.event import Event
from ..domain.phrases import reworded
from ..domain.protests import Protest, Ruling
from ..domain.text import join_with_dots
from ..language import tr, tr_count
from .people import event_line
from .table import Cell, Column, ColumnKind, Row, Table, Tone

_TONES = {Ruling.OPEN: Tone.WARNING, Ruling.UPHELD: Tone.GOOD, Ruling.REJECTED: Tone.QUIET}


def _row(event: Event, protest: Protest) -> Row:
    round_ = event.round(protest.round_id)
    texts = (
        str(event.competitor(protest.entrant_id)),
        join_with_dots(round_.name, str(round_.part(protest.part_key) or "")),
        protest.claim,
        tr("late: {stamp}", stamp=protest.logged) if protest.is_late(round_) else str(protest.logged),
        join_with_dots(protest.note, str(protest.decided or "")),
        reworded(protest.effect),
    )
    return Row([Cell(protest.ruling.in_words, tone=_TONES[protest.ruling]), *map(Cell, texts)], protest)


def protests_table(event: Event) -> Table:
    protests = sorted(event.protests_in_force, key=lambda protest: protest.ruling is not Ruling.OPEN)
    open_ = sum(protest.ruling is Ruling.OPEN for protest in protests)
    return Table(
        event_line(event),
        tr("Protests"),
        "",
        [
            Column(tr("State"), ColumnKind.TEXT, width=1.3, key="state"),
            Column(tr("Competitor"), ColumnKind.TEXT, width=1.8, key="competitor"),
            Column(tr("Puzzle"), ColumnKind.TEXT, width=2.2, key="puzzle"),
            Column(tr("Claim"), ColumnKind.TEXT, width=2, key="claim"),
            Column(tr("Logged"), ColumnKind.TEXT, width=1.6, key="logged"),
            Column(tr("Ruling"), ColumnKind.TEXT, width=2.1, key="ruling"),
            Column(tr("Effect"), ColumnKind.TEXT, width=2.3, key="effect"),
        ],
        [_row(event, protest) for protest in protests],
        state=tr_count("{n} protest, {open} open", "{n} protests, {open} open", len(protests), open=open_),
        prose=True,
    )
