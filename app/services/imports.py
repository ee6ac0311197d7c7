"""Imports: previewed without writing, then applied all or nothing as one command that one undo takes back."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from ..domain.commands import Action
from ..domain.consistency import check_change
from ..domain.event import Event
from ..domain.refusal import Refusal, quoted
from ..domain.rounds import Round, numbered_round_name
from ..domain.stamps import Stamp
from ..domain.text import tidy
from ..importers.booklet.plan import RoundDetails, plan_puzzles
from ..importers.booklet.reading import Booklet
from ..importers.competitors.roster import plan_roster
from ..importers.options import Options, Subject
from ..importers.papers.marks import plan_marks
from ..importers.papers.scores import plan_scores
from ..importers.plan import Plan
from ..importers.source import Source
from ..importers.tables.column_roles import ImportPurpose, round_number
from ..importers.tables.reader import ImportedTable, read_table
from ..importers.timetable.plan import plan_timetable
from ..language import tr
from ..scoring.results import Results
from .desk import Desk
from .side_effects import with_side_effects

_SUBJECTS: dict[Subject, tuple[Action, Callable[[ImportedTable, ImportPurpose], Plan]]] = {
    Subject.COMPETITORS: (Action.IMPORT_COMPETITORS, plan_roster),
    Subject.MARKS: (Action.IMPORT_MARKS, plan_marks),
    Subject.SCORES: (Action.IMPORT_SCORES, plan_scores),
}


@dataclass(frozen=True)
class Preview:
    """A plan, and how to make it again should the event change before it is applied."""

    action: Action
    event: Event
    plan: Plan
    replan: Callable[[Event], Plan]


def _preview(action: Action, event: Event, make_plan: Callable[[Event], Plan]) -> Preview:
    plan = make_plan(event)
    if not plan.problems:
        try:
            after = plan.applied_to(event)
            check_change(event, after)
            if event.locks and (reopening := with_side_effects(Results(event), after).reopening):
                plan.warnings.insert(0, reopening)
        except Refusal as refusal:
            plan.refuse(str(refusal))
    return Preview(action, event, plan, make_plan)


def preview_table(
    event: Event, subject: Subject, source: Source, options: Options, round_id: str = ""
) -> tuple[ImportedTable, Preview]:
    def purpose(event: Event) -> ImportPurpose:
        return ImportPurpose(
            subject, event, event.round(round_id) if subject is Subject.MARKS else None, options
        )

    table, (action, plan) = read_table(source, purpose(event)), _SUBJECTS[subject]
    return table, _preview(action, event, lambda event: plan(table, purpose(event)))


def round_to_fill(event: Event, wanted: str) -> Round:
    """A new round, if this is the next position or a new name."""
    wanted, following = tidy(wanted), len(event.rounds) + 1
    if any(round_.name.casefold() == wanted.casefold() for round_ in event.rounds):
        return event.find_round(wanted)
    if not wanted.lstrip("-").isdecimal():
        return Round(wanted)
    if wanted == str(following):
        return Round(numbered_round_name(following, event.language))
    if wanted in map(str, range(1, following)):
        return event.find_round(wanted)
    raise Refusal(
        tr(
            "There is no round {wanted}. The next one would be {following}: give that, or a name.",
            wanted=quoted(wanted),
            following=following,
        )
    )


def number_of_round(event: Event, round_: Round) -> int:
    """The number in its name, or else its position, which picks its list from a file of several rounds."""
    position = event.position(round_.id) if event.has_round(round_.id) else len(event.rounds) + 1
    return round_number(round_.name) or position


def preview_puzzles(
    event: Event,
    source: str,
    booklet: Booklet,
    round_: Round,
    *,
    replace: bool = False,
    details: RoundDetails | None = None,
) -> Preview:
    """`details` are what the user has settled on. Without them, the cover fills in what the round lacks."""

    def plan(event: Event) -> Plan:
        target = event.round(round_.id) if event.has_round(round_.id) else round_
        return plan_puzzles(source, booklet, event, target, may_lose_marks=replace, details=details)

    return _preview(Action.IMPORT_PUZZLES, event, plan)


def preview_timetable(event: Event, source: str, text: str, first_date: date | None = None) -> Preview:
    """`first_date` is needed where neither the text nor the event has a date."""
    return _preview(
        Action.CHANGE_TIMETABLE, event, lambda event: plan_timetable(source, text, event, first_date)
    )


def apply(desk: Desk, preview: Preview) -> None:
    def decide(event: Event, stamp: Stamp) -> Event:
        plan = preview.plan if event.revision == preview.event.revision else preview.replan(event)
        preview.plan.check()
        if plan.problems or plan.items != preview.plan.items:
            raise Refusal(
                tr(
                    "The event has changed since this import was previewed. Look at it again, and then import."
                )
            )
        return plan.applied_to(event, stamp)

    desk.change(preview.action, preview.plan.source, decide)
