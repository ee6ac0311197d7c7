"""Taking in what another copy of the event has, which is only ever read."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from sqlalchemy import Connection

from ..domain.commands import Action, Command
from ..domain.event import Event
from ..domain.places import Place
from ..domain.refusal import Refusal, Unusable, counted, listed, quoted
from ..models.databases.database import refusing_damage
from ..models.databases.opening import event_label, open_untouched
from ..models.journal.merge import Arrivals, command_ids, read_arrivals, take_in
from ..models.journal.write import store_rows
from ..models.records import changed_rows
from ..models.snapshot import catch_up
from ..review.causes import finality_warnings
from ..review.conflicts import conflicts
from ..review.crossed_changes import new_merge_notes
from ..scoring.results import Results
from .backups import take_backup
from .desk import Desk, begin_command


@dataclass(frozen=True)
class Merge:
    source: str
    arrivals: Arrivals
    before: Results
    after: Results
    theirs: Event | None = None  # the other copy

    @property
    def is_empty(self) -> bool:
        return not self.arrivals.commands

    def lines(self) -> list[str]:
        """What arrives, in words."""
        commands = self.arrivals.commands
        if not commands:
            return [f"{self.source} has nothing that is not here already."]
        markers = sorted({command.marker or "an unnamed marker" for command in commands})
        actions = Counter(command.action.replace("-", " ") for command in commands)
        done = listed([f"{action} ({count:,})" for action, count in actions.most_common()], 12)
        lines = [f"{counted(len(commands), 'change')} by {listed(markers)}: {done}."]
        lines += _pile_changes(self.before.event, self.after.event)
        lines += finality_warnings(self.before, self.after)
        return lines + [f"Conflict to settle: {conflict.title}" for conflict in conflicts(self.after.event)]


def _pile_changes(before: Event, after: Event) -> Iterator[str]:
    for round_ in after.rounds:
        old, new = before.pile(round_.id), after.pile(round_.id)
        counts = {
            "new": len(new.keys() - old.keys()),
            "changed": sum(
                new[who].digest != old[who].digest
                for who in new.keys() & old.keys()
                if new[who] is not old[who]
            ),
            "removed": len(old.keys() - new.keys()),
        }
        if parts := [counted(count, f"{what} paper") for what, count in counts.items() if count]:
            yield f"{round_.name}: {', '.join(parts)}."


def preview_merge(desk: Desk, other: Place) -> Merge:
    with desk.database.reading() as here:
        known = command_ids(here)
    with open_untouched(other) as database:
        event_id, name = event_label(database)
        if event_id != desk.event.id:
            raise Refusal(
                f"{other} is a different event, {quoted(name)}. Only copies of one event merge: "
                "copy this one's file to the other laptop, and mark there."
            )
        with database.reading() as there, refusing_damage(other):
            arrivals, theirs = read_arrivals(there, known), catch_up(there, None)
    source, outcome = other.name if isinstance(other, Path) else str(other), []

    def try_out(connection: Connection, command: Command, before: Event) -> bool:
        try:
            with refusing_damage(other):
                take_in(connection, arrivals, command)
                outcome.append(_with_notes(before, theirs, catch_up(connection, before)))
        except Unusable as damage:
            raise Refusal(str(damage)) from damage  # no trouble of this event's own place
        return False

    desk.write(Action.MERGE, source, try_out)
    return Merge(source, arrivals, desk.results, Results(outcome[0], desk.results), theirs)


def _with_notes(here: Event, there: Event, merged: Event) -> Event:
    return replace(merged, merge_notes={**merged.merge_notes, **new_merge_notes(here, there, merged)})


def apply_merge(desk: Desk, merge: Merge) -> None:
    def store(connection: Connection, command: Command, before: Event) -> bool:
        take_in(connection, merge.arrivals, command)
        merged = catch_up(connection, before)
        if merge.theirs and (rows := changed_rows(merged, _with_notes(before, merge.theirs, merged))):
            # A command of its own, because it must reach the other copies and a merge does not.
            store_rows(
                connection, begin_command(connection, desk.station, Action.NOTE_CONFLICTS, merge.source), rows
            )
        return True

    if not merge.is_empty:
        take_backup(desk.database, desk.station, "before a merge")
        desk.write(Action.MERGE, merge.source, store)
