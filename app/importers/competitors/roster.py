"""A table of competitors. A newer list updates the people whom the event has, and removes nobody."""

from dataclasses import replace

from ...domain import limits
from ...domain.competitors import Competitor, free_numbers
from ...domain.event import Event
from ...domain.refusal import Refusal, listed
from ...domain.text import folded
from ..options import ColumnRole, Subject
from ..plan import Item, Outcome, Plan, begin_plan
from ..tables.column_roles import ImportPurpose
from ..tables.grid import Line
from ..tables.reader import ImportedTable
from .details import Details
from .matching import Matcher
from .person import Person, has_names, missing_column, odd_names, one_row_each, read_person
from .respelling import with_one_spelling


def plan_roster(table: ImportedTable, purpose: ImportPurpose) -> Plan:
    plan, table = begin_plan(table), one_row_each(table)
    if not has_names(table):
        plan.refuse(missing_column(table, "Name", ColumnRole.NAME))
    if not plan.problems:
        listed_now = {competitor.id for competitor in plan_people(table, purpose, plan).values()}
        if gone := [str(c) for c in purpose.event.roster if c.id not in listed_now]:
            plan.notes.append(f"Not in this table, and kept: {listed(gone)}.")
    return plan


def plan_people(table: ImportedTable, purpose: ImportPurpose, plan: Plan) -> dict[Line, Competitor]:
    """Each row's competitor as they will be."""
    if len(table.rows) > limits.COMPETITORS:
        plan.refuse(
            f"{len(table.rows):,} competitors are more than the limit of {limits.COMPETITORS:,}. Use fewer."
        )
        return {}
    event, people = purpose.event, _read_people(table, plan)
    plan.warnings += odd_names(people)
    details = Details(table, plan)
    may_renumber = purpose.subject is Subject.COMPETITORS
    known = Matcher(people, event, plan, may_renumber=may_renumber).match(purpose.options.matches)
    free = free_numbers({person.number or 0 for person in people} | {c.number for c in event.roster})
    planned = {}
    for person in people:
        with plan.row(person.line):
            old = known.get(person.line)
            if not (old or person.name):
                raise Refusal(
                    f"no competitor has the number {person.number}. Add a Name column, or add them first."
                )
            base = old or Competitor(next(free) if person.number is None else person.number, person.name)
            planned[person.line] = details.updated(base, person)
    planned = with_one_spelling(planned, event, plan)
    for line, new in planned.items():
        plan.items.append(_item(known.get(line), new, line.number))
        plan.competitors += [new] * (new != known.get(line))
    _check_numbers(planned, event, plan)
    return planned


def _read_people(table: ImportedTable, plan: Plan) -> list[Person]:
    people: list[Person] = []
    rows_of: dict[object, int] = {}
    for line in table.rows:
        with plan.row(line):
            person = read_person(table, line, plan, needs_name=has_names(table))
            first = rows_of.setdefault(
                (folded(person.name), person.country) if person.number is None else person.number, line.number
            )
            if first != line.number and person.number is not None:
                raise Refusal(
                    f"the number {person.number} is in row {first} too. Give everyone their own, or, if that column "
                    f'holds ranks, ignore it (--column "{table.headers[table.columns(ColumnRole.NUMBER)[0]]}=ignore").'
                )
            if first != line.number:
                plan.warnings.append(
                    f"Rows {first} and {line.number} are both {person.name}, and count as two people."
                )
            people.append(person)
    return people


def _item(old: Competitor | None, new: Competitor, row: int) -> Item:
    if old is None:
        details = [new.country, new.team, *new.categories, "unofficial" * (not new.official)]
        return Item(Outcome.ADDED, ", ".join(filter(None, [str(new), *details])), row)
    shown = [replace(who, categories=(", ".join(who.categories),)) for who in (old, new)]
    changes = [
        f"{field}: {_shown(getattr(shown[0], field))} to {_shown(getattr(shown[1], field))}"
        for field in ("number", "name", "country", "team", "official", "categories")
        if getattr(old, field) != getattr(new, field)
    ]
    return (
        Item(Outcome.CHANGED, f"{old} – {'; '.join(changes)}", row)
        if changes
        else Item(Outcome.UNCHANGED, str(old), row)
    )


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value[0] if isinstance(value, tuple) else value) or "none"


def _check_numbers(planned: dict[Line, Competitor], event: Event, plan: Plan) -> None:
    in_table = {competitor.id for competitor in planned.values()}
    refused = {item.row for item in plan.problems}
    others = {c.number: c for c in event.roster if c.id not in in_table}
    for line, competitor in planned.items():
        holder = others.setdefault(competitor.number, competitor)
        if holder is not competitor and line.number not in refused:
            plan.refuse(
                f"the number {holder.number} belongs to {holder.name}. Give {competitor.name} a free one.",
                line.number,
            )
    if len(others) > limits.COMPETITORS:
        plan.refuse(
            f"{len(others):,} competitors are more than the limit of {limits.COMPETITORS:,}. Use fewer."
        )
