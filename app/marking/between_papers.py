"""What the prompt says while no paper is open."""

from dataclasses import replace

from .. import search
from ..domain.competitors import Competitor
from ..domain.consistency import not_their_round
from ..language import tr, tr_context
from .keys import Key
from .loop import MarkingLoop
from .message import KeyLabels, Message, MessageKind


def _choosing_keys() -> KeyLabels:
    return ("+", tr("Next match")), ("-", tr("Previous match")), (Key.ESCAPE, tr("Cancel"))


def late_entrant_message(problem: str) -> Message:
    return Message(
        problem or tr("Add a late entrant"),
        tr("They will be in every round at once."),
        ((Key.ENTER, tr("Add, and open their paper")), (Key.ESCAPE, tr("Cancel"))),
        MessageKind.STOP if problem else MessageKind.PLAIN,
    )


def numbered_list_message(question: str) -> Message:
    take = Key.ENTER, tr_context("accept what was typed or chosen", "Take it")
    return Message(question, tr("Type its number, or click it."), (take, *_choosing_keys()))


def several_matches_message() -> Message:
    return Message(tr("Which of these?"), tr("Type more, or choose one."), _choosing_keys())


def next_paper_message(loop: MarkingLoop, typed: str) -> Message:
    """`typed` is what stands in the box for the competitor."""
    following = None if typed else loop.next_in_pile()
    enter = tr("Next: {who}", who=following) if following else tr("Open the paper")
    message = loop.news or _whose_paper_is_next(loop, following)
    if loop.walk.looking_again and not loop.walk.due(loop.results.rounds[loop.pile_id]):
        done = tr("Every mark for this puzzle has been looked at again. F10 goes back to entering papers.")
        message = replace(message, detail=done)
    return replace(
        message,
        keys=((Key.ENTER, enter), ("/", tr("Another round")), *_continuous_round_key(loop)),
        takes_digits=True,
    )


def _whose_paper_is_next(loop: MarkingLoop, following: Competitor | None) -> Message:
    result = loop.results.rounds[loop.round_id]
    if loop.method.is_check and len(result.checked) == result.solved:
        headline = tr("Nothing is left to check in this pile")
        return Message(headline, tr("F10 goes back to entering papers."), kind=MessageKind.DONE)
    if following:
        advice = tr("Enter opens the next in the pile. For another, type its number.")
    elif not loop.event.competitors:
        advice = tr("There are no competitors yet. Add them in Setup, or one at a time with F7.")
    elif loop.round.team:
        advice = tr("Type a few letters of the team, or any member's number.")
    else:
        advice = tr("Type the competitor's number, or a few letters of the name.")
    return Message(tr("Whose paper is next?"), advice)


def _continuous_round_key(loop: MarkingLoop) -> KeyLabels:
    continuous = [round_ for round_ in loop.event.rounds if round_.continuous and round_.id != loop.pile_id]
    if not continuous or loop.walk.puzzle_id:
        return ()
    if loop.round_id != loop.pile_id:
        return (("*", tr("Back to the pile")),)
    return (("*", tr("One paper of {round}", round=continuous[0].name)),)


def why_not_an_entrant(loop: MarkingLoop, query: str) -> str:
    """For a search that finds nobody in this round, although the person is in the event."""
    found = [who for who in loop.event.roster if search.matches(who, query)]
    if len(found) == 1 and not loop.event.takes_part(found[0].id, loop.round):
        return not_their_round(loop.round, found[0])
    if len(found) != 1 or found[0].team or not loop.round.team:
        return ""
    return tr("{who} is in no team, and this is a team round. Give them a team in Setup.", who=found[0])
