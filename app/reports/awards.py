"""The list of awards for the organiser: who takes each, and who was passed over and why."""

from collections.abc import Sequence
from typing import Any

from ..domain.awards import AwardFor
from ..domain.printouts import TOP
from ..domain.refusal import listed, quoted
from ..domain.text import join_with_dots
from ..language import tr, tr_context
from ..language.alphabet import alphabetical
from ..language.ordinals import ordinal
from ..review.awards import Outcome, Prize, ceremony_of, outcomes
from ..scoring.results import Results
from .people import event_line
from .standings import papers_in
from .table import Cell, Column, ColumnKind, Row, Table, Tag, Tone, seal


def awards_without_a_winner(decided: Sequence[Outcome]) -> list[str]:
    """A warning, or none. An award by hand is the only kind that a person can forget."""
    forgotten = [
        each.title for each in decided if each.award.given_for is AwardFor.BY_HAND and not each.prizes
    ]
    warning = tr("These awards have no winner yet, and are left out: {awards}.", awards=listed(forgotten))
    return [warning] if forgotten else []


def in_reading_order(outcome: Outcome) -> list[Prize]:
    """Countries go by their names, since the order of their totals would give the ending away."""
    if outcome.award.given_for is AwardFor.COUNTRY:
        return sorted(outcome.prizes, key=lambda prize: alphabetical(prize.within))
    return outcome.prizes


def outcome_rows(outcome: Outcome) -> list[Row]:
    """With the cells of `outcome_columns`."""

    def row(prize: Prize, place: str, remark: str, tone: Tone) -> Row:
        name, total = prize.standing.competitor.name, prize.standing.shown_total
        cells = [Cell(place, tone=tone), Cell(name, tone=tone), Cell(total, 0 if total else None, tone)]
        return Row(
            [*cells, Cell(join_with_dots(prize.standing.division, prize.within, remark), tone=tone)],
            prize.standing.competitor,
        )

    rows = [
        row(prize, ordinal(prize.standing.rank or 0) if outcome.award.has_places else "★", "", Tone.PLAIN)
        for prize in in_reading_order(outcome)
    ]
    return rows + [
        row(
            each.prize,
            "–",
            tr("Passed over, as they take {prize}", prize=quoted(each.has_instead)),
            Tone.QUIET,
        )
        for each in outcome.passed_over
    ]


def outcome_columns() -> list[Column]:
    return [
        Column(tr_context("in a ranking", "Place"), ColumnKind.RANK),
        Column(tr("Name"), ColumnKind.NAME),
        Column(tr("Total"), ColumnKind.SCORE),
        Column(tr_context("more about a prize winner", "About"), ColumnKind.TEXT, width=3.6),
    ]


def _data(results: Results, outcome: Outcome) -> dict[str, Any]:
    def person(prize: Prize) -> dict[str, Any]:
        who = prize.standing.competitor
        number = who.number if who.id in results.event.competitors else None
        return {
            "number": number,
            "code": (who.code or None) if number is not None else None,
            "name": who.name,
            "total": prize.standing.shown_total or None,
            "within": prize.within or None,
        }

    return {
        "name": outcome.title,
        "for": outcome.award.given_for.value,
        "sponsor": outcome.award.sponsor or None,
        "winners": [{"place": prize.standing.rank, **person(prize)} for prize in outcome.prizes],
        "passed_over": [{**person(each.prize), "has": each.has_instead} for each in outcome.passed_over],
    }


def awards_table(results: Results, top: int = TOP) -> Table:
    decided, rows = outcomes(results, top), []
    for outcome in decided:
        nobody = Row([Cell(""), Cell(tr("Nobody")), Cell(""), Cell("")], Tag(outcome.title))
        rows += [
            Row([Cell(outcome.title), *row.cells], row.about) for row in outcome_rows(outcome) or [nobody]
        ]
    return Table(
        event_line(results.event),
        tr("Awards"),
        tr("One prize a person") if ceremony_of(results, top).one_prize_each else "",
        [Column(tr("Prize"), ColumnKind.TEXT, width=1.6), *outcome_columns()],
        rows,
        lambda: {"rows": [_data(results, outcome) for outcome in decided]},
        state=papers_in(results),
        seal=seal(results.is_final()),
        warnings=awards_without_a_winner(decided),
    )
