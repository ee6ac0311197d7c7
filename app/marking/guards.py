"""What a marker is told before going on: a paper that is saved already, and a value that beats everyone else's."""

from collections import Counter
from collections.abc import Callable

from ..domain.competitors import Competitor
from ..domain.kinds import either_of
from ..domain.locks import locked
from ..domain.marks import Mark
from ..domain.papers import Paper, Status, cover_sum
from ..domain.points import local_points
from ..domain.rounds import Round
from ..language import local_number, tr
from ..scoring.results import Results
from .keys import Key
from .mark_list import MarkList
from .message import join_sentences
from .questions import YES, Choice, Question


def outdated_cover(saved: Paper, round_: Round) -> str:
    """Why a saved paper's cover rightly differs from its marks, if it does."""
    if saved.total is None or saved.status is not Status.MARKED:
        return ""
    if saved.total == cover_sum(round_, saved.marks) or saved.total_differs(round_):
        return ""
    return tr(
        "The cover's {total} is from before a puzzle was revalued or a mark overruled.",
        total=local_points(saved.total),
    )


def about_saved_paper(saved: Paper, round_: Round) -> str:
    """Who entered it, and what to look out for in the booklet."""
    doubts = [
        tr("The solution of {part} has been replaced since it was marked.", part=part)
        if saved.solution_has_changed(part)
        else tr(
            "The answer key of {part} has changed to {answers} since it was marked.",
            part=part,
            answers=either_of(part.kind.accepted_answers),
        )
        for part in saved.to_look_at_again(round_)
    ]
    if saved.total_differs(round_):
        marks, cover = local_points(cover_sum(round_, saved.marks)), local_points(saved.total or 0)
        doubts.append(
            tr("Its marks add up to {marks}, but its cover says {cover}.", marks=marks, cover=cover)
        )
    if part := round_.part(saved.shifted_from):
        doubts.append(tr("The marks from {label} on may be one place off.", label=part.label))
    entered = tr("Entered by {marker_and_time}.", marker_and_time=saved.entered)
    return join_sentences(entered, *(doubts or [outdated_cover(saved, round_)]))


def score_in_words(results: Results, saved: Paper) -> str:
    points = local_points(results.rounds[saved.round_id].scores[saved.entrant_id])
    if saved.handed_in:
        # Translators: {time_left} is such as "7 minutes left".
        return tr("{points} points, with {time_left}", points=points, time_left=saved.handed_in)
    return tr("{points} points", points=points)


def opening_question(
    results: Results,
    round_: Round,
    who: Competitor,
    allow_changes: Callable[[], None],
    dismiss: Callable[[], None],
) -> Question | None:
    """None for a paper that is new and may be entered."""
    event, leave = results.event, Choice(Key.ESCAPE, tr("Leave it as it is"), dismiss)
    if event.is_locked(round_.id):
        return Question(tr("This paper cannot be changed"), str(locked(event, round_.id)), (leave,))
    if (saved := event.paper(round_.id, who.id)) is None:
        return None
    if saved.status is Status.SAT_OUT:
        return Question(
            tr("{name} sits this round out", name=who.name),
            tr("Look at the name and the round on the booklet."),
            (Choice(YES, tr("Enter a paper anyway"), allow_changes), leave),
        )
    score = score_in_words(results, saved) if saved.solved else saved.status.in_words
    return Question(
        tr("This paper is already saved: {score}", score=score),
        _before_changing(saved, round_),
        (Choice(YES, tr("Change it"), allow_changes), leave),
    )


def _before_changing(saved: Paper, round_: Round) -> str:
    sentences = [about_saved_paper(saved, round_)]
    if saved.status is Status.TOTAL and round_.parts:
        sentences.append(tr("It is one total: + gives it marks, and F5 and then + corrects the total."))
    if saved.checked:
        sentences.append(
            tr("Checked by {marker_and_time}; a change clears the check.", marker_and_time=saved.checked)
        )
    return join_sentences(*sentences)


def new_best(results: Results, mark_list: MarkList, who: Competitor, mark: Mark) -> str:
    """A headline if this value would take the top award of the part at the cursor, and otherwise nothing."""
    part, result = mark_list.parts[mark_list.cursor], results.rounds[mark_list.round.id]
    saved = result.pile.get(who.id)
    if not part.kind.depends_on_field or (saved and mark == saved.marks.get(part.key)):
        return ""
    others = result.marks_seen(part, apart_from=who.id)
    if mark in others or part.kind.best_first(others + Counter([mark]))[:1] != [mark]:
        return ""
    value = local_number(mark[1:])
    if before := part.kind.best_first(others):
        old = local_number(before[0][1:])
        return tr("{value} is a new best for {part} (it was {old})", value=value, part=part.title, old=old)
    return tr("{value} is a new best for {part}", value=value, part=part.title)
