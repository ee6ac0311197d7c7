"""Saving, checking, removing and moving papers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..domain.commands import Action
from ..domain.event import Event
from ..domain.finish import Finish
from ..domain.marks import Mark
from ..domain.papers import Adjustment, Paper, Status, digest_of, judgements_now
from ..domain.phrases import phrase
from ..domain.points import Points, local_points
from ..domain.refusal import Outdated, Refusal
from ..domain.rounds import Round
from ..domain.stamps import Check, Stamp
from ..language import tr
from ..models.journal.read import first_entered
from ..scoring.results import Results
from .desk import Desk


def _whose(event: Event, paper: Paper) -> str:
    return event.whose(paper.round_id, paper.entrant_id)


def _as_seen(event: Event, paper: Paper, seen: str) -> Paper | None:
    """The saved paper, provided that it is still the one that the screen showed."""
    saved = event.paper(paper.round_id, paper.entrant_id)
    if digest_of(saved) == seen:
        return saved
    if saved is None:
        raise Outdated(tr("The paper of {paper} has been removed meanwhile.", paper=_whose(event, paper)), "")
    score = Results(event).rounds[saved.round_id].scores.get(saved.entrant_id, 0)
    message = (
        tr(
            "It has been saved meanwhile with {points} points, by {marker}.",
            points=local_points(score),
            marker=saved.entered,
        )
        if saved.solved
        else tr(
            "It has been saved meanwhile as {status}, by {marker}.",
            status=saved.status.in_words,
            marker=saved.entered,
        )
    )
    raise Outdated(message, saved.digest)


def save_paper(desk: Desk, paper: Paper, seen: str = "") -> bool:
    """`seen` is the digest of the saved paper that this one corrects. A change clears its check."""

    def decide(event: Event, stamp: Stamp) -> Event:
        saved, round_ = event.paper(paper.round_id, paper.entrant_id), event.round(paper.round_id)
        # The marks of a removed puzzle are not on screen, and must be there if the removal is undone.
        listed = {part.key for part in round_.parts}
        unlisted = {k: mark for k, mark in saved.marks.items() if k not in listed} if saved else {}
        new = replace(paper, marks={**unlisted, **paper.marks}) if paper.status is Status.MARKED else paper
        if saved and saved.digest == new.digest:
            return _with_doubts_lifted(event, saved, new)
        _as_seen(event, paper, seen)
        if paper.status is Status.TOTAL:
            round_.check_score(paper.total or 0)
        if paper.finish != (saved.finish if saved else Finish()):
            event.check_finish(round_, paper.finish)
        return event.with_papers([new.as_entered(stamp, round_, saved)])

    return desk.change(Action.SAVE_PAPER, _whose(desk.event, paper), decide)


def _with_doubts_lifted(event: Event, saved: Paper, keyed: Paper) -> Event:
    """Keying the same marks again changes nothing, unless they were in doubt."""
    confirmed = saved.looked_at_again(keyed.judged, event.round(saved.round_id))
    confirmed = replace(confirmed, shifted_from=keyed.shifted_from, outdated_total=False)
    return event if confirmed == saved else event.with_papers([confirmed])


def save_marks(desk: Desk, paper: Paper, seen: Mapping[str, Mark | None]) -> bool:
    """Only the parts in `seen`, which holds their marks as the screen showed them. Others may mark the rest."""

    def decide(event: Event, stamp: Stamp) -> Event:
        saved = event.paper(paper.round_id, paper.entrant_id) or Paper(paper.round_id, paper.entrant_id)
        if saved.status is not Status.MARKED:
            raise Refusal(
                tr("{paper} is saved without marks. Enter it as a whole paper.", paper=_whose(event, paper))
            )
        if any(saved.marks.get(key) not in (mark, paper.marks.get(key)) for key, mark in seen.items()):
            raise Outdated(
                tr("This puzzle has been marked meanwhile, by {marker}.", marker=saved.entered), saved.digest
            )
        round_ = event.round(paper.round_id)
        new = saved.remarked({key: paper.marks.get(key) for key in seen}, stamp, round_)
        if new is saved:
            return _with_doubts_lifted(event, saved, replace(saved, judged=paper.judged))
        return event.with_papers([replace(new, judged={**new.judged, **paper.judged})])

    return desk.change(Action.SAVE_MARKS, _whose(desk.event, paper), decide)


def adjust_paper(desk: Desk, paper: Paper, points: Points, reason: str) -> None:
    """0 points takes an adjustment away."""

    def decide(event: Event, stamp: Stamp) -> Event:
        saved = _as_seen(event, paper, paper.digest) or paper
        if not saved.solved:
            raise Refusal(
                tr(
                    "{paper} is {status}, and has no score to adjust. Enter a paper first.",
                    paper=_whose(event, paper),
                    status=saved.status.in_words,
                )
            )
        return event.with_papers([replace(saved, adjustment=Adjustment(points, reason) if points else None)])

    with desk.because(reason):
        desk.change(Action.ADJUST_PAPER, _whose(desk.event, paper), decide)


def restore_paper(desk: Desk, version: Paper, seen: str | None = None) -> None:
    """An earlier version becomes the newest. Those in between stay in the history."""

    def decide(event: Event, stamp: Stamp) -> Event:
        if seen is not None:
            _as_seen(event, version, seen)
        return event.with_papers([replace(version, entered=stamp, check=None)])

    desk.change(Action.RESTORE_PAPER, _whose(desk.event, version), decide)


def check_paper(desk: Desk, paper: Paper) -> None:
    """Record that the marker has compared this saved paper with its booklet, and with the answer keys on screen."""
    judged = judgements_now(desk.event.round(paper.round_id), paper.marks)

    def decide(event: Event, stamp: Stamp) -> Event:
        saved = _as_seen(event, paper, paper.digest) or paper
        saved = saved.looked_at_again(judged, event.round(paper.round_id))
        return event.with_papers(
            [replace(saved, check=Check(stamp, saved.digest), shifted_from="", outdated_total=False)]
        )

    desk.change(Action.CHECK_PAPER, _whose(desk.event, paper), decide)


def remove_paper(desk: Desk, paper: Paper) -> None:
    def decide(event: Event, stamp: Stamp) -> Event:
        _as_seen(event, paper, paper.digest)
        return event.with_papers(without=[paper])

    desk.change(Action.REMOVE_PAPER, _whose(desk.event, paper), decide)


def give_paper_to(desk: Desk, paper: Paper, entrant_id: str) -> None:
    subject = phrase(
        "paper-given-to", paper=_whose(desk.event, paper), competitor=desk.event.competitor(entrant_id).title
    )
    _move(desk, subject, [paper], [replace(paper, entrant_id=entrant_id)])


def swap_papers(desk: Desk, one: Paper, other: Paper) -> None:
    """For two papers of one round that went in under each other's numbers."""
    if one.id == other.id:
        raise Refusal(tr("That is the same competitor. Choose the one whose paper this is."))

    def decide(event: Event, stamp: Stamp) -> Event:
        first, second = (_as_seen(event, paper, paper.digest) or paper for paper in (one, other))
        return event.with_papers(
            replace(paper, entrant_id=owner.entrant_id, check=None)
            for paper, owner in ((first, second), (second, first))
        )

    owner = desk.event.competitor(other.entrant_id).title
    desk.change(Action.SWAP_PAPERS, phrase("pair", one=owner, other=_whose(desk.event, one)), decide)


def move_to_round(desk: Desk, papers: Sequence[Paper], round_id: str) -> None:
    target = desk.event.round(round_id)
    moved = [_carried_over(desk.event, paper, target) for paper in papers]
    _move(desk, phrase("papers-moved", n=len(papers), round=target.name), papers, moved)


def _move(desk: Desk, subject: str, papers: Sequence[Paper], moved: Sequence[Paper]) -> None:
    def decide(event: Event, stamp: Stamp) -> Event:
        for paper in papers:
            _as_seen(event, paper, paper.digest)
        for paper in moved:
            if there := event.paper(paper.round_id, paper.entrant_id):
                raise _place_is_taken(event, there)
        return event.with_papers((replace(paper, check=None) for paper in moved), without=papers)

    desk.change(Action.MOVE_PAPERS, subject, decide)


def _place_is_taken(event: Event, there: Paper) -> Refusal:
    whose = _whose(event, there)
    if there.solved:
        return Refusal(tr("There is a paper for {paper} already. Remove that first.", paper=whose))
    status = there.status.in_words
    return Refusal(
        tr(
            "There is the entry “{status}” for {paper} already. Remove that first.",
            status=status,
            paper=whose,
        )
    )


def marks_carry_over(source: Round, target: Round) -> bool:
    """Marks were keyed in the booklet's order, so they fit another list only if it has the same shape."""
    return [part.kind.input for part in source.parts] == [part.kind.input for part in target.parts]


def _carried_over(event: Event, paper: Paper, target: Round) -> Paper:
    source = event.round(paper.round_id)
    target.check_time_left(paper.time_left)
    if paper.status is Status.MARKED and marks_carry_over(source, target):
        pairs = zip(source.parts, target.parts, strict=True)
        marks = {new.key: paper.marks[old.key] for old, new in pairs if old.key in paper.marks}
        return replace(paper, round_id=target.id, marks=marks)
    if not paper.solved:
        return replace(paper, round_id=target.id)
    if paper.total is None:
        raise Refusal(
            tr(
                "The marks of {who} do not fit the puzzles of {round}, and no "
                "handwritten total was typed. Remove that paper, and enter it again in the right round.",
                who=event.competitor(paper.entrant_id),
                round=target.name,
            )
        )
    target.check_score(paper.total)
    return replace(paper, round_id=target.id, status=Status.TOTAL, marks={})


def pile_order(desk: Desk, round_id: str) -> list[str]:
    """The entrants whose booklets are in, in the order in which they were first entered."""
    with desk.database.reading() as connection:
        first = first_entered(connection, round_id)
    pile = desk.event.pile(round_id)
    people = [who.id for who in desk.event.entrants(round_id) if who.id in pile and pile[who.id].solved]
    return sorted(people, key=lambda who: first.get(who, 0))
