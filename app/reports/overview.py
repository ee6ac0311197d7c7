"""How far the night has got: by round, by paper, and what to check first."""

from collections import Counter
from collections.abc import Container

from ..domain.competitors import Competitor
from ..domain.papers import Status
from ..domain.points import show_points
from ..domain.protests import Ruling
from ..domain.text import join_with_dots
from ..language import tr, tr_context
from ..review.check_first import check_first
from ..review.printouts import OnTheWall
from ..scoring.results import Results
from ..scoring.rounds import RoundResult
from .people import NOT_ENTERED, SAT_OUT, absent_cell, number_cell
from .table import EMPTY, Cell, Column, ColumnKind, Row, Table, Tone, count_cell, join_legend


def _printed(sheets: list[OnTheWall], round_id: str) -> Cell:
    own = [s for s in sheets if (s.printout.request.kind, s.printout.request.round_id) == ("round", round_id)]
    if not own:
        return Cell(tr("not yet"), tone=Tone.QUIET)
    return (
        Cell(tr("stale"), tone=Tone.WARNING)
        if own[0].changes
        else Cell(tr("version {number}", number=own[0].printout.version), tone=Tone.GOOD)
    )


def rounds_table(results: Results, sheets: list[OnTheWall]) -> Table:
    protests = Counter(p.round_id for p in results.event.protests_in_force if p.ruling is Ruling.OPEN)
    rows = []
    for round_id, result in results.rounds.items():
        progress, checked = results.progress(round_id), len(result.checked)
        cells = [
            Cell(join_with_dots(result.round.name, result.round.author, result.round.for_whom)),
            count_cell(progress.expected),
            count_cell(progress.papers_in, Tone.PLAIN if progress.missing else Tone.GOOD),
            count_cell(checked, Tone.GOOD if checked == result.solved else Tone.PLAIN),
            count_cell(protests[round_id], Tone.WARNING),
            _printed(sheets, round_id),
            Cell(tr_context("results", "final"), tone=Tone.GOOD)
            if results.is_final(round_id)
            else Cell(tr_context("results", "provisional"), tone=Tone.QUIET),
        ]
        rows.append(Row(cells, result.round))
    figures = [
        Column(header, ColumnKind.FIGURE)
        for header in (tr("Expected"), tr("Entered"), tr("Checked"), tr("Protests"))
    ]
    states = [
        Column(tr("Printout"), ColumnKind.TEXT, width=1.15),
        Column(tr("State"), ColumnKind.TEXT, width=1.15),
    ]
    return Table("", tr("Rounds"), "", [Column(tr("Round"), ColumnKind.NAME), *figures, *states], rows)


def _map_cell(result: RoundResult, who: Competitor, due: bool, draft: bool) -> Cell:
    paper = result.pile.get(who.id)
    if draft:
        return Cell(tr("draft"), tone=Tone.WARNING)
    if paper is None or paper.status is Status.SAT_OUT:
        return NOT_ENTERED if due else SAT_OUT if paper else EMPTY
    if not paper.solved:
        return absent_cell()
    doubtful = who.id in result.doubtful
    tone = Tone.WARNING if doubtful else Tone.GOOD if who.id in result.checked else Tone.PLAIN
    return Cell(show_points(result.scores[who.id]), result.scores[who.id], tone)


def papers_map(results: Results, drafts: Container[tuple[str, str]]) -> Table:
    event = results.event
    due = {id_: {who.id for who in results.progress(id_).missing} for id_ in results.rounds}
    teams = event.teams.values() if any(round_.team for round_ in event.rounds) else ()
    rows = [
        Row(
            [
                number_cell(event, who),
                Cell(who.name),
                *(
                    _map_cell(r, who, who.id in due[id_], (id_, who.id) in drafts)
                    for id_, r in results.rounds.items()
                ),
            ],
            who,
        )
        for who in (*event.roster, *teams)
    ]
    rounds = [
        Column(tr("R{number}", number=at), ColumnKind.DETAIL, round_id=round_.id)
        for at, round_ in enumerate(event.rounds, 1)
    ]
    legend = join_legend(
        tr("✓  checked"),
        tr("⚠  in doubt"),
        tr("?  not entered yet"),
        tr("–  sat out"),
        tr("{sign}  absent", sign=absent_cell().text),
    )
    return Table(
        "",
        tr("Papers"),
        "",
        [Column(tr("No."), ColumnKind.NUMBER), Column(tr("Name"), ColumnKind.NAME), *rounds],
        rows,
        legend=legend,
    )


def check_first_table(results: Results) -> Table:
    event, rows = results.event, []
    for item in check_first(results):
        score = results.rounds[item.round_id].scores[item.entrant_id]
        whose = Cell(str(event.competitor(item.entrant_id))), Cell(event.round(item.round_id).name)
        rows.append(Row([*whose, Cell(show_points(score), score), Cell(item.why)], item))
    columns = [
        Column(tr("Competitor"), ColumnKind.NAME),
        Column(tr("Round"), ColumnKind.TEXT),
        Column(tr("Score"), ColumnKind.SCORE),
    ]
    return Table(
        "", tr("Check these first"), "", [*columns, Column(tr("Why"), ColumnKind.TEXT, width=3)], rows
    )
