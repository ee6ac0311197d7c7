"""A table of competitors. A newer list updates the people whom the event has, and removes nobody."""

from collections.abc import Iterable

from ...domain import limits
from ...domain.competitors import Competitor, free_numbers
from ...domain.consistency import check_one_division
from ...domain.event import Event
from ...domain.refusal import Refusal, listed
from ...domain.remedies import Remedy, advise
from ...domain.rules import Rules
from ...domain.start_numbers import start_key
from ...domain.text import folded
from ...language import local_count, tr
from ..options import ColumnRole, Subject
from ..plan import Item, Outcome, Plan, begin_plan
from ..tables.column_roles import ImportPurpose
from ..tables.grid import Line
from ..tables.reader import ImportedTable
from .details import Details
from .matching import Matcher
from .person import Person, has_names, missing_column, odd_names, odd_numbers, one_row_each, read_person
from .respelling import with_one_spelling


def plan_roster(table: ImportedTable, purpose: ImportPurpose) -> Plan:
    plan, table = begin_plan(table), one_row_each(table)
    if not has_names(table):
        plan.refuse(missing_column(table, tr("Name"), ColumnRole.NAME))
    if not plan.problems:
        listed_now = {competitor.id for competitor in plan_people(table, purpose, plan).values()}
        if gone := [str(c) for c in purpose.event.roster if c.id not in listed_now]:
            plan.notes.append(tr("Not in this table, and kept: {list}.", list=listed(gone)))
    return plan


def plan_people(table: ImportedTable, purpose: ImportPurpose, plan: Plan) -> dict[Line, Competitor]:
    """Each row's competitor as they will be."""
    if len(table.rows) > limits.COMPETITORS:
        plan.refuse(
            tr(
                "{count} competitors are more than the limit of {limit}. Use fewer.",
                count=local_count(len(table.rows)),
                limit=local_count(limits.COMPETITORS),
            )
        )
        return {}
    event, people = purpose.event, _read_people(table, plan)
    plan.warnings += odd_names(people) + odd_numbers(people)
    details = Details(table, plan, event.rules)
    may_renumber = purpose.subject is Subject.COMPETITORS
    known = Matcher(people, event, plan, may_renumber=may_renumber).match(purpose.options.matches)
    in_table = {int(person.start_number) for person in people if person.start_number.isdigit()}
    free = free_numbers(in_table | {c.number for c in event.roster})
    planned = {}
    for person in people:
        with plan.row(person.line):
            old = known.get(person.line)
            if not (old or person.name):
                raise Refusal(
                    tr(
                        "no competitor has the number {number}. Add a Name column, or add them first.",
                        number=person.start_number,
                    )
                )
            base = old or Competitor(
                int(person.start_number) if person.start_number.isdigit() else next(free), person.name
            )
            planned[person.line] = new = details.updated(base, person)
            if new != old:
                check_one_division(event.rules, new)
    plan.warnings += details.warnings + _without_a_division(planned.values(), event.rules)
    planned = with_one_spelling(planned, event, plan)
    for line, new in planned.items():
        plan.items.append(_item(known.get(line), new, line.number))
        if new != known.get(line):
            plan.competitors.append(new)
    _check_numbers(planned, event, plan)
    return planned


def _without_a_division(people: Iterable[Competitor], rules: Rules) -> list[str]:
    """A warning, or none."""
    names = [who.name for who in people if rules.divisions and not rules.divisions_of(who)]
    warning = tr(
        "These are in no division, and will have no rank until they are: {names}. The divisions are: {divisions}.",
        names=listed(names),
        divisions=listed(rules.divisions, 12),
    )
    return [warning] if names else []


def _read_people(table: ImportedTable, plan: Plan) -> list[Person]:
    people: list[Person] = []
    rows_of: dict[object, int] = {}
    for line in table.rows:
        with plan.row(line):
            person = read_person(table, line, plan, needs_name=has_names(table))
            key = start_key(person.start_number) or (folded(person.name), person.country, person.club)
            first = rows_of.setdefault(key, line.number)
            if first != line.number and person.start_number:
                header = table.headers[table.columns(ColumnRole.NUMBER)[0]]
                problem = tr(
                    "the number {number} is in row {first} too. "
                    "Give everyone their own, or, if that column holds ranks, ignore it.",
                    number=person.start_number,
                    first=first,
                )
                raise Refusal(advise(problem, Remedy.COLUMN, f'"{header}=ignore"'))
            if first != line.number:
                plan.warnings.append(
                    tr(
                        "Rows {first} and {row} are both {name}, and count as two people.",
                        first=first,
                        row=line.number,
                        name=person.name,
                    )
                )
            people.append(person)
    return people


def _item(old: Competitor | None, new: Competitor, row: int) -> Item:
    if old is None:
        details = [
            new.latin_name,
            new.born,
            new.club,
            new.country,
            "" if new.team == new.club else new.team,
            *new.categories,
            "" if new.official else tr("unofficial"),
        ]
        return Item(Outcome.ADDED, ", ".join(filter(None, [str(new), *details])), row)
    before, after = _details(old), _details(new)
    changes = [
        tr(
            "{detail}: {old} to {new}",
            detail=detail,
            old=before[detail] or tr("none"),
            new=after[detail] or tr("none"),
        )
        for detail in before
        if before[detail] != after[detail]
    ]
    return (
        Item(Outcome.CHANGED, f"{old} – {'; '.join(changes)}", row)
        if changes
        else Item(Outcome.UNCHANGED, str(old), row)
    )


def _details(who: Competitor) -> dict[str, str]:
    return {
        tr("number"): who.start_number,
        tr("name"): who.name,
        tr("Latin name"): who.latin_name,
        tr("country"): who.country,
        tr("club"): who.club,
        tr("birth"): who.born,
        tr("team"): who.team,
        tr("official"): tr("yes") if who.official else tr("no"),
        tr("categories"): ", ".join(who.categories),
    }


def _check_numbers(planned: dict[Line, Competitor], event: Event, plan: Plan) -> None:
    in_table = {competitor.id for competitor in planned.values()}
    refused = {item.row for item in plan.problems}
    others = {start_key(c.start_number): c for c in event.roster if c.id not in in_table}
    for line, competitor in planned.items():
        holder = others.setdefault(start_key(competitor.start_number), competitor)
        if holder is not competitor and line.number not in refused:
            plan.refuse(
                tr(
                    "the number {number} belongs to {holder}. Give {name} a free one.",
                    number=holder.start_number,
                    holder=holder.name,
                    name=competitor.name,
                ),
                line.number,
            )
    if len(others) > limits.COMPETITORS:
        plan.refuse(
            tr(
                "{count} competitors are more than the limit of {limit}. Use fewer.",
                count=local_count(len(others)),
                limit=local_count(limits.COMPETITORS),
            )
        )
