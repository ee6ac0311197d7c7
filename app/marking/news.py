"""What the prompt says about the paper that was just saved, or left unsaved."""

from ..domain.competitors import Competitor
from ..domain.papers import Paper
from ..domain.points import local_points
from ..domain.refusal import listed
from ..domain.text import join_with_dots
from ..language import tr, tr_count
from ..scoring.results import Results
from .bonus import forfeit_in_words
from .message import Message, MessageKind


def saved_news(results: Results, paper: Paper, *, only_checked: bool, whole_paper: bool) -> Message:
    result, who = results.rounds[paper.round_id], results.event.competitor(paper.entrant_id)
    points = tr("{points} points", points=local_points(result.scores.get(who.id, 0)))
    score = points if paper.solved else paper.status.in_words
    if only_checked:
        headline = tr("Checked: {who} – {score}", who=who, score=score)
    else:
        headline = tr("Saved: {who} – {score}", who=who, score=score)
    working, warnings = result.working(paper), _warnings(results, paper) if whole_paper else []
    detail = join_with_dots(
        result.round.name,
        tr("with a time bonus of {points}", points=local_points(working.bonus)) if working.bonus else "",
        paper.handed_in if results.event.counts_seconds(result.round) or paper.errors else "",
        forfeit_in_words(working),
        tr("the best score so far") if result.won(who.id) else "",
        *warnings,
    )
    return Message(headline, detail, kind=MessageKind.QUESTION if warnings else MessageKind.DONE)


def _warnings(results: Results, paper: Paper) -> list[str]:
    round_, most = results.event.round(paper.round_id), results.event.rules.rounds_each
    warnings = []
    if paper.total_differs(round_):
        warnings.append(tr("flagged: the cover says {total}", total=local_points(paper.total or 0)))
    elif part := round_.part(paper.shifted_from):
        warnings.append(tr("flagged: the marks from {label} on may be one place off", label=part.label))
    if labels := [part.label for part in paper.unmarked(round_)]:
        warnings.append(tr("not marked yet: {parts}", parts=listed(labels, most=len(labels))))
    if most and results.paper_counts[paper.entrant_id] > most:
        warnings.append(
            tr_count(
                "more than {n} round now counts for them", "more than {n} rounds now count for them", most
            )
        )
    return warnings


def abandoned_news(who: Competitor) -> Message:
    headline = tr("Not saved: what was keyed for {who}", who=who)
    return Message(headline, tr("This way of marking keeps no draft."), kind=MessageKind.QUESTION)
