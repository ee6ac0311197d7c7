"""Changing the timetable, and who sits out which round."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from ..domain.commands import Action
from ..domain.event import Event
from ..domain.papers import Paper, Status
from ..domain.phrases import phrase
from ..domain.refusal import Refusal
from ..domain.stamps import Stamp
from ..domain.timetable import Break
from ..language import tr
from .desk import Desk


def _without(event: Event, entry: Break) -> tuple[Break, ...]:
    return tuple(each for each in event.breaks if each.id != entry.id)


def save_break(desk: Desk, entry: Break) -> None:
    desk.change(
        Action.CHANGE_TIMETABLE, entry.name, lambda e, _: replace(e, breaks=(*_without(e, entry), entry))
    )


def remove_break(desk: Desk, entry: Break) -> None:
    desk.change(
        Action.CHANGE_TIMETABLE,
        phrase("break-removed", name=entry.name),
        lambda e, _: replace(e, breaks=_without(e, entry)),
    )


def shift_from(desk: Desk, old: datetime, new: datetime) -> None:
    """Move all that starts at `old` or later: a round that runs late, or last year's whole timetable."""

    def decide(event: Event, stamp: Stamp) -> Event:
        rounds = (
            replace(r, starts=r.starts + (new - old)) if r.starts and r.starts >= old else r
            for r in event.rounds
        )
        breaks = (replace(b, starts=b.starts + (new - old)) if b.starts >= old else b for b in event.breaks)
        return replace(event, rounds=tuple(rounds), breaks=tuple(breaks))

    desk.change(Action.CHANGE_TIMETABLE, phrase("timetable-moved", time=f"{old:%H:%M}"), decide)


def _sitting_out(event: Event, competitor_id: str) -> list[Paper]:
    return [paper for paper in event.papers_of(competitor_id) if paper.status is Status.SAT_OUT]


def set_sitting_out(desk: Desk, ids: Sequence[str], round_id: str) -> None:
    """These people sit out this round and no other; with no round, none."""

    def decide(event: Event, stamp: Stamp) -> Event:
        for id_ in ids:
            if (paper := event.paper(round_id, id_)) and paper.status is not Status.SAT_OUT:
                raise Refusal(
                    tr(
                        "{who} has a paper in {round}. Remove it first.",
                        who=event.competitor(id_),
                        round=event.round(round_id).name,
                    )
                )
        others = [paper for id_ in ids for paper in _sitting_out(event, id_) if paper.round_id != round_id]
        new = [
            Paper(round_id, id_, Status.SAT_OUT, entered=stamp)
            for id_ in ids
            if round_id and not event.paper(round_id, id_)
        ]
        return event.with_papers(new, without=others)

    desk.change(Action.SET_SITTING_OUT, phrase("competitors", n=len(ids)), decide)


def share_out_sitting_out(desk: Desk, ids: Sequence[str]) -> None:
    """Give each of these who has none the round that the fewest sit out."""

    def decide(event: Event, stamp: Stamp) -> Event:
        resting = Counter(paper.round_id for who in event.competitors for paper in _sitting_out(event, who))
        new = []
        for id_ in (id_ for id_ in ids if not _sitting_out(event, id_)):
            open_rounds = [
                r.id
                for r in event.rounds
                if not (r.continuous or r.team or event.paper(r.id, id_)) and event.takes_part(id_, r)
            ]
            if open_rounds:
                new.append(
                    Paper(min(open_rounds, key=resting.__getitem__), id_, Status.SAT_OUT, entered=stamp)
                )
                resting[new[-1].round_id] += 1
        return event.with_papers(new)

    desk.change(Action.SET_SITTING_OUT, phrase("competitors", n=len(ids)), decide)
