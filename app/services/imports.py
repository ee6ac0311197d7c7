"""Imports: all or nothing, as one command that one undo takes back."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ..domain.commands import Action
from ..domain.event import Event
from ..domain.papers import Stamp
from ..importers.marks import plan_marks
from ..importers.plan import Plan
from ..importers.roster import plan_roster
from ..importers.table import read_table
from .desk import Desk


def _apply(desk: Desk, action: Action, subject: str, make_plan: Callable[[Event], Plan]) -> Plan:
    plans = []

    def decide(event: Event, stamp: Stamp) -> Event:
        plans.append(plan := make_plan(event))
        return event.with_competitors(plan.competitors).with_papers(
            replace(p, entered=stamp) for p in plan.papers
        )

    desk.change(action, subject, decide)
    return plans[0]


def import_competitors(desk: Desk, file: Path) -> Plan:
    table = read_table(file)
    return _apply(desk, Action.IMPORT_COMPETITORS, file.name, lambda event: plan_roster(table, event))


def import_marks(desk: Desk, file: Path, round_id: str, *, replace: bool = False) -> Plan:
    table = read_table(file)
    return _apply(
        desk,
        Action.IMPORT_MARKS,
        file.name,
        lambda e: plan_marks(table, e, e.round(round_id), replace=replace),
    )
