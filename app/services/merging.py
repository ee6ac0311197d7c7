"""Taking in what another copy of the event has, which is only ever read."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from sqlalchemy import Connection

from ..domain.commands import Action, Command
from ..domain.event import Event
from ..domain.places import Place
from ..domain.refusal import Refusal, Unusable, listed, quoted
from ..language import local_count, tr, tr_count
from ..models.changed_rows import changed_rows
from ..models.databases.database import refusing_damage
from ..models.databases.opening import event_label, open_untouched
from ..models.journal.merge import Arrivals, command_ids, read_arrivals, take_in
from ..models.journal.write import store_rows
from ..models.snapshot import catch_up
from ..review.causes import finality_warnings
from ..review.conflicts import conflicts
from ..review.crossed_changes import new_merge_notes
from ..scoring.results import Results
from .backups import BEFORE_A_MERGE, take_backup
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
            return [tr("{source} has nothing that is not here already.", source=self.source)]
        markers = sorted({command.marker or tr("an unnamed marker") for command in commands})
        actions = Counter(command.action.in_words for command in commands)
        done = listed([f"{action} ({local_count(count)})" for action, count in actions.most_common()], 12)
        lines = [
            tr_count(
                "{n} change by {markers}: {actions}.",
                "{n} changes by {markers}: {actions}.",
                len(commands),
                markers=listed(markers),
                actions=done,
            )
        ]
        lines += _pile_changes(self.before.event, self.after.event)
        lines += finality_warnings(self.before, self.after)
        return lines + [
            tr("Conflict to settle: {conflict}", conflict=conflict.title)
            for conflict in conflicts(self.after.event)
        ]


def _pile_changes(before: Event, after: Event) -> Iterator[str]:
    for round_ in after.rounds:
        old, new = before.pile(round_.id), after.pile(round_.id)
        added, removed = len(new.keys() - old.keys()), len(old.keys() - new.keys())
        touched = (who for who in new.keys() & old.keys() if new[who] is not old[who])
        changed = sum(new[who].digest != old[who].digest for who in touched)
        counts = [
            (added, tr_count("{n} new paper", "{n} new papers", added)),
            (changed, tr_count("{n} changed paper", "{n} changed papers", changed)),
            (removed, tr_count("{n} removed paper", "{n} removed papers", removed)),
        ]
        if changes := listed([text for count, text in counts if count]):
            yield tr("{round}: {changes}.", round=round_.name, changes=changes)


def preview_merge(desk: Desk, other: Place) -> Merge:
    with desk.database.reading() as here:
        known = command_ids(here)
    with open_untouched(other) as database:
        event_id, name = event_label(database)
        if event_id != desk.event.id:
            raise Refusal(
                tr(
                    "{place} is a different event, {name}. Only copies of one event merge: "
                    "copy this one's file to the other laptop, and mark there.",
                    place=other,
                    name=quoted(name),
                )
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
        take_backup(desk.database, desk.station, BEFORE_A_MERGE)
        desk.write(Action.MERGE, merge.source, store)
