"""A whole results table: a row for each competitor, and a column of puzzle scores for each round."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from ...domain import limits
from ...domain.competitors import Competitor
from ...domain.consistency import not_their_round
from ...domain.papers import Paper, Status
from ...domain.points import ONE, local_points
from ...domain.refusal import Refusal, listed, quoted
from ...domain.remedies import Remedy, advise
from ...domain.rounds import Round, numbered_round_name
from ...language import local_count, local_number, tr, tr_context, translatable
from ...scoring.results import Results
from ..competitors.person import has_names, missing_column
from ..competitors.roster import plan_people
from ..options import ColumnRole
from ..plan import Item, Outcome, Plan, begin_plan
from ..tables.column_roles import ImportPurpose, numbers_in, plain, round_number
from ..tables.figures import Figures
from ..tables.grid import Line, column_letter
from ..tables.reader import ImportedTable
from ..tables.score_cells import Remarks, is_empty, needs_a_ruling, status_in, without_signs
from .marks import plan_paper


def plan_scores(table: ImportedTable, purpose: ImportPurpose) -> Plan:
    plan = begin_plan(table)
    if ColumnRole.NUMBER not in table.uses and not has_names(table):
        plan.refuse(missing_column(table, tr("Name"), ColumnRole.NAME))
    elif ColumnRole.ROUND not in table.uses:
        plan.refuse(
            advise(
                tr("no column is headed as a round, such as R1 or Round 1. Say which they are."),
                Remedy.ROUNDS,
                *_patterns(table.headers),
            )
        )
    rounds = {} if plan.problems else _match_rounds(table, purpose, plan)
    if plan.problems:
        return plan
    people = plan_people(table, purpose, plan)
    numeric = [*rounds, *table.columns(ColumnRole.TOTAL)]
    figures = Figures(
        (without_signs(row.cell(c)) for row in table.rows for c in numeric),
        table.separator,
        purpose.options.decimal,
    )
    results, remarks = Results(purpose.event), Remarks()
    for line, owner in people.items():
        for column, round_ in rounds.items():
            with plan.row(line), plan.cell(table, line, column) as cell:
                if round_.team and not is_empty(cell):
                    raise Refusal(
                        tr(
                            "{round} is a team round. Ignore this column, and import its marks by Team.",
                            round=round_.name,
                        )
                    )
                if paper := _paper(
                    remarks.figure_in(cell, line, table.title(column)), round_, owner, figures
                ):
                    if not round_.is_for(purpose.event.rules.division_of(owner)):
                        raise Refusal(not_their_round(round_, owner))
                    _plan_score(plan, paper, results, round_, line, owner, purpose.options.replace)
    plan.warnings += figures.warnings + remarks.warnings
    if ColumnRole.TOTAL in table.uses and not plan.problems:
        _compare_totals(table, people, Results(plan.applied_to(purpose.event)), figures, plan)
    return plan


def _patterns(headers: Sequence[str]) -> list[str]:
    """Those that would pick headers which are alike but for a number."""
    shapes = Counter(re.sub("[0-9]+", "*", header) for header in headers if numbers_in(header))
    found = [shape for shape, count in shapes.items() if count > 1][:4] or ["PATTERN*"]
    return [f'"{shape}"' for shape in found]


def _round_numbers(titles: dict[int, str]) -> dict[int, int]:
    """Titles that are alike but for a number have one too: "100m" and "400m" among other names do not."""
    called = {at: number for at, title in titles.items() if (number := round_number(title)) is not None}
    numbers = {at: numbers_in(title) for at, title in titles.items()}
    shapes = {re.sub("[0-9]+", "0", title.casefold()) for title in titles.values()}
    if called or len(shapes) != 1 or not all(numbers.values()):
        return called
    shortest = min(map(len, numbers.values()))
    place = next((at for at in range(shortest) if len({found[at] for found in numbers.values()}) > 1), -1)
    return {at: found[place] for at, found in numbers.items()}


def _existing(header: str, number: int | None, rounds: tuple[Round, ...]) -> tuple[Round | None, str]:
    """With the message that says how it was found."""
    if named := [round_ for round_ in rounds if plain(round_.name) == plain(header) != ""]:
        return named[0], translatable("Column {column} is {round}, by name.")
    if number is None:
        return None, ""
    own = _round_numbers({at: round_.name for at, round_ in enumerate(rounds, 1)})
    found = [at for at, each in own.items() if each == number]
    # A round whose name has no number goes by its position.
    if not found and 1 <= number <= len(rounds) and number not in own:
        found = [number]
    return (
        (rounds[found[0] - 1], translatable("Column {column} is {round}, by number."))
        if len(found) == 1
        else (None, "")
    )


def _new_round(header: str, language: str) -> Round:
    name = re.sub(r"(?i)(?<=[0-9]) (pts|points|score)$", "", header) if round_number(header) else header
    return Round(numbered_round_name(name, language) if name.isdecimal() else name[: limits.NAME_LENGTH])


def _match_rounds(table: ImportedTable, purpose: ImportPurpose, plan: Plan) -> dict[int, Round]:
    headers = {
        column: table.headers[column] or numbered_round_name(column_letter(column), purpose.event.language)
        for column in table.columns(ColumnRole.ROUND)
    }
    numbers = _round_numbers(headers)
    rounds: dict[int, Round] = {}
    taken: dict[str, int] = {}
    for column in sorted(headers, key=numbers.__getitem__) if len(numbers) == len(headers) else headers:
        header = headers[column]
        found, how = _existing(header, numbers.get(column), purpose.event.rounds)
        rounds[column] = round_ = found or _new_round(header, purpose.event.language)
        key = found.id if found else plain(round_.name) or round_.name
        if (other := taken.setdefault(key, column)) != column:
            letter = column_letter(column)
            plan.refuse(
                advise(
                    tr(
                        "columns {one} and {other} are both {round}. Ignore one.",
                        one=column_letter(other),
                        other=letter,
                        round=round_.name,
                    ),
                    Remedy.COLUMN,
                    f'"{letter}=ignore"',
                )
            )
        plan.rounds += [] if found else [round_]
        plan.notes.append(
            tr(how, column=quoted(header), round=round_.name)
            if found
            else tr("Column {column} is a new round.", column=quoted(header))
        )
    if (
        purpose.options.rounds
        and 0 < len(odd := [h for h in headers.values() if not numbers_in(h)]) < len(headers) / 2
    ):
        plan.warnings.append(
            tr("The pattern also makes rounds of {list}.", list=listed([quoted(header) for header in odd]))
        )
    if (count := len(purpose.event.rounds) + len(plan.rounds)) > limits.ROUNDS:
        plan.refuse(
            tr(
                "{count} rounds are more than the limit of {limit}. Use fewer.",
                count=local_count(count),
                limit=limits.ROUNDS,
            )
        )
    return rounds


def _paper(cell: str | None, round_: Round, owner: Competitor, figures: Figures) -> Paper | None:
    if cell is None:
        return None
    if status := status_in(cell):
        return Paper(round_.id, owner.id, status)
    round_.check_score(score := figures.points(cell))
    return Paper(round_.id, owner.id, Status.TOTAL, total=score)


def _plan_score(
    plan: Plan, paper: Paper, results: Results, round_: Round, line: Line, owner: Competitor, replace: bool
) -> None:
    saved = results.event.paper(round_.id, owner.id)
    # A paper with marks that come to this score says the same, and more.
    same_score = (
        saved
        and saved.solved
        and paper.solved
        and results.rounds[round_.id].scores.get(owner.id) == paper.total
    )
    if same_score or (saved and saved.digest == paper.digest):
        plan.items.append(Item(Outcome.UNCHANGED, f"{owner}, {round_.name}", line.number))
    else:
        plan_paper(plan, paper, saved, round_, line, owner, replace)


def _compare_totals(
    table: ImportedTable, people: dict[Line, Competitor], results: Results, figures: Figures, plan: Plan
) -> None:
    """A total may be the event's own, or the plain sum of the puzzle scores."""
    column, differences = table.column(ColumnRole.TOTAL), []
    standings = {standing.competitor.id: standing for standing in results.standings}
    for line, who in people.items():
        if is_empty(cell := line.cell(column)) or needs_a_ruling(cell) or status_in(cell):
            continue
        plain_sum = sum(result.scores.get(who.id, 0) for result in results.rounds.values())
        if not _agrees(without_signs(cell), figures, standings[who.id].total, Fraction(plain_sum, ONE)):
            computed = dict.fromkeys([local_number(standings[who.id].shown_total), local_points(plain_sum)])
            differences.append(
                tr(
                    "row {row} {name} has {cell}, not {computed}",
                    row=line.number,
                    name=who.name,
                    cell=quoted(cell, 20),
                    computed=tr_context("between two figures", " or ").join(computed),
                )
            )
    if differences:
        plan.warnings.append(
            tr("Totals that differ from the computed ones: {list}.", list=listed(differences))
        )


def _agrees(cell: str, figures: Figures, total: Fraction, plain_sum: Fraction) -> bool:
    readings = [cell.replace(",", ".")]
    try:
        readings.append(figures.plain(cell).replace(",", "."))
    except Refusal:
        readings.append(re.sub("[.,]", "", cell))
    for text in (text for text in readings if re.fullmatch(r"[0-9]{1,12}(\.[0-9]{1,20})?", text)):
        decimals = len(text.partition(".")[2])
        if Fraction(text) == plain_sum or abs(Fraction(text) - total) <= Fraction(
            decimals > 0, 2 * 10**decimals
        ):
            return True
    return False
