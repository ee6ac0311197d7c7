"""A table of competitors."""

from dataclasses import replace

from ..domain import limits
from ..domain.competitors import Competitor, free_numbers, parse_number
from ..domain.event import Event
from ..domain.refusal import Refusal, at
from .plan import Plan
from .table import Table


def plan_roster(table: Table, event: Event) -> Plan:
    limits.check_count(len(table.rows), limits.COMPETITORS, "competitors")
    name_at, number_at = table.column("name"), table.column("number")
    if name_at is None:
        raise Refusal(f"{table.source} has no column headed Name. Add that header to the first row.")
    details = {field: at_ for field in ("country", "team") if (at_ := table.column(field)) is not None}
    numbers: dict[int, int] = {}
    for row in table.rows:
        if number_at is not None and row.cells[number_at]:
            with at(table.place(row, number_at)):
                number = parse_number(row.cells[number_at])
                if number in numbers.values():
                    raise Refusal(f"{number} is in the table twice. Give everyone a number of their own.")
                numbers[row.number] = number
    free = free_numbers({*numbers.values(), *(c.number for c in event.roster)})
    plan, unclaimed = Plan(), list(event.roster)
    for row in table.rows:
        name, given = row.cells[name_at], numbers.get(row.number)
        known = next((c for c in unclaimed if c.name == name and given in (None, c.number)), None)
        with at(table.place(row)):
            person = known or Competitor(next(free) if given is None else given, name)
            person = replace(person, **{field: row.cells[at_] for field, at_ in details.items()})  # type: ignore[arg-type]
        if known:
            unclaimed.remove(known)
        plan.competitors.append(person)
        plan.count(known=bool(known), same=person == known)
    return plan
