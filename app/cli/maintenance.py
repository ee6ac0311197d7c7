"""The commands that keep an event sound: checking, finalising, undoing, copying and merging."""

from argparse import Namespace

from ..domain.text import tidy
from ..reports.play_off import finishing_order_warnings
from ..review.tasks import tasks
from ..services import copies, events, finalising, merging
from ..services.desk import Desk
from ..services.drafts import Drafts
from ..services.station import Station
from .output import Commands, warn


def _check(options: Namespace) -> None:
    with Desk.open(options.event, Station()) as desk:
        copies.check_integrity(desk)
        open_ = tasks(desk.results, Drafts(desk).papers())
    print("The event is intact.")
    done = "The results are final." if desk.results.is_final() else "Nothing is open: it can be finalised."
    print("\n".join(map(str, open_)) or done)


def _round_id(desk: Desk, options: Namespace) -> str:
    return "" if options.round is None else desk.event.find_round(options.round).id


def _finalise(options: Namespace) -> None:
    with Desk.open(options.event, Station()) as desk:
        round_id = _round_id(desk, options)
        still_open = finalising.still_open(desk, round_id, Drafts(desk).papers())
        finalising.finalise(desk, round_id)
        warn([*map(str, still_open), *copies.back_up_now(desk)])
    count = len(still_open)
    print(
        f"Finalised, with {count:,} {'thing' if count == 1 else 'things'} left open."
        if count
        else "Finalised."
    )


def _reopen(options: Namespace) -> None:
    with Desk.open(options.event, Station()) as desk:
        finalising.reopen(desk, _round_id(desk, options), tidy(options.reason))
    print("Reopened.")


def _play_off(options: Namespace) -> None:
    with Desk.open(options.event, Station()) as desk:
        order = [desk.event.find_entrant(each).id for each in options.order]
        warnings = finishing_order_warnings(desk.results, order)
        (events.set_finishing_order if order else events.set_play_off)(desk, order)
    warn(warnings)
    for standing in map(desk.results.standing_of, order):
        print(f"{standing.rank or '–'}  {standing.competitor}")
    print("The ranks follow this order." if order else "The ranks follow the points again.")


def _backup(options: Namespace) -> None:
    copies.copy_event(options.event, options.copy)
    print(f"Copied {options.event} to {options.copy}")


def _merge(options: Namespace) -> None:
    with Desk.open(options.event, Station()) as desk:
        merge = merging.preview_merge(desk, options.other)
        if not options.dry_run:
            merging.apply_merge(desk, merge)
    print(*merge.lines(), sep="\n")
    if not merge.is_empty:
        print(
            "This was a dry run, so nothing was merged."
            if options.dry_run
            else f"Merged into {options.event}."
        )


def _undo(options: Namespace) -> None:
    with Desk.open(options.event, Station()) as desk:
        desk.on_warning = lambda warning: warn([warning])
        print(f"Took back “{desk.undo()}”.")


def _redo(options: Namespace) -> None:
    with Desk.open(options.event, Station()) as desk:
        desk.on_warning = lambda warning: warn([warning])
        print(f"Did “{desk.redo()}” again.")


COMMANDS: Commands = {
    "check": _check,
    "play-off": _play_off,
    "finalise": _finalise,
    "reopen": _reopen,
    "backup": _backup,
    "merge": _merge,
    "undo": _undo,
    "redo": _redo,
}
