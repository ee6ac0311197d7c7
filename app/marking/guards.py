"""What a marker is told before going on: a paper that is saved already, and a value that beats the field."""

from collections import Counter
from collections.abc import Callable

from ..domain.competitors import Competitor
from ..domain.locks import locked
from ..domain.marks import Mark
from ..domain.papers import Paper, Status, cover_sum
from ..domain.points import show_points
from ..domain.rounds import Round
from ..scoring.results import Results
from .keys import Key
from .mark_list import MarkList
from .questions import YES, Choice, Question


def outdated_cover(saved: Paper, round_: Round) -> str:
    """Why a saved paper's cover rightly differs from its marks, if it does."""
    if saved.total is None or saved.status is not Status.MARKED:
        return ""
    if saved.total == cover_sum(round_, saved.marks) or saved.total_differs(round_):
        return ""
    return f"The cover's {show_points(saved.total)} is from before a puzzle was revalued or a mark overruled."


def doubts_about(saved: Paper, round_: Round) -> str:
    """What to look out for in the booklet."""
    sentences = [
        f"The answer key of {part} has changed to {'  or  '.join(part.kind.accepted_answers)} since it was marked."
        for part in saved.to_look_at_again(round_)
    ]
    if part := round_.part(saved.shifted_from):
        sentences.append(f"The marks from {part.label} on may be one place off.")
    return " ".join(sentences)


def score_in_words(results: Results, saved: Paper) -> str:
    score = show_points(results.rounds[saved.round_id].scores[saved.entrant_id])
    return f"{score} points" + f", with {saved.handed_in}" * bool(saved.handed_in)


def opening_question(
    results: Results, round_: Round, who: Competitor, unlock: Callable[[], None], leave: Callable[[], None]
) -> Question | None:
    event, as_it_is = results.event, Choice(Key.ESCAPE, "Leave it as it is", leave)
    if event.is_locked(round_.id):
        return Question("This paper cannot be changed", str(locked(event, round_.id)), (as_it_is,))
    if (saved := event.paper(round_.id, who.id)) is None:
        return None
    if saved.status is Status.SAT_OUT:
        return Question(
            f"{who.name} sits this round out",
            "Look at the name and the round on the booklet.",
            (Choice(YES, "Enter a paper anyway", unlock), as_it_is),
        )
    what = score_in_words(results, saved) if saved.solved else saved.status
    choices = Choice(YES, "Change it", unlock), as_it_is
    return Question(f"This paper is already saved: {what}", _about(saved, round_), choices)


def _about(saved: Paper, round_: Round) -> str:
    about = (
        f"Entered by {saved.entered}. {doubts_about(saved, round_) or outdated_cover(saved, round_)}".strip()
    )
    if saved.status is Status.TOTAL and round_.parts:
        about += " It is one total: + gives it marks, and F5 and then + corrects the total."
    if saved.checked:
        about += f" Checked by {saved.checked}; a change clears the check."
    return about


def new_best(results: Results, sheet: MarkList, who: Competitor, mark: Mark) -> str:
    """For the part at the cursor, if this value would take its top award."""
    part, result = sheet.parts[sheet.cursor], results.rounds[sheet.round.id]
    saved = result.pile.get(who.id)
    if not part.kind.depends_on_field or (saved and mark == saved.marks.get(part.key)):
        return ""
    field = result.marks_seen(part, apart_from=who.id)
    if mark in field or part.kind.best_first(field + Counter([mark]))[:1] != [mark]:
        return ""
    before = part.kind.best_first(field)
    return f"{mark[1:]} is a new best for {part.title}" + (f" (it was {before[0][1:]})" if before else "")
