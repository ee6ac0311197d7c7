"""What the marker is asked when a finished paper could not be saved. The paper stays open meanwhile."""

from collections.abc import Callable
from dataclasses import replace

from ..domain.refusal import Outdated
from ..language import tr
from .key_router import nothing
from .keys import Key
from .open_paper import OpenPaper
from .questions import YES, Choice


def ask_to_retry(entry: OpenPaper, why: str, save_elsewhere: Callable[[], None] | None = None) -> None:
    """`save_elsewhere` is given where the fault lies with the event's file or server, and not with the paper."""
    paper, entry.finished = entry.finished, None

    def retry() -> None:
        entry.finished = paper

    choices = [Choice(YES, tr("Try again"), retry)]
    if save_elsewhere:
        choices.append(Choice("*", tr("Save the event elsewhere"), save_elsewhere))
    back = Choice(Key.BACK, tr("Back to the paper"), nothing)
    entry.retry_question = entry.ask(tr("Not saved"), why, *choices, back, alarm=True)
    entry.waits_for_storage = save_elsewhere is not None


def tell_that_storage_is_back(entry: OpenPaper) -> bool:
    """False if this paper was not waiting for that."""
    if not (entry.waits_for_storage and entry.question and entry.is_asking(entry.retry_question)):
        return False
    detail = tr("The event can be reached again. Press + to save this paper.")
    entry.question = entry.retry_question = replace(entry.question, detail=detail)
    entry.waits_for_storage = False
    return True


def ask_whose_paper_stands(entry: OpenPaper, outdated: Outdated, compare: Callable[[], None]) -> None:
    """Someone else saved this paper while it was open here."""
    paper, entry.finished = entry.finished, None

    def overwrite() -> None:
        entry.seen_digest, entry.finished = outdated.digest, paper

    def compare_and_keep_asking() -> None:
        entry.question = question
        compare()

    question = entry.ask(
        tr("Not saved: this paper changed while it was open"),
        str(outdated),
        Choice(YES, tr("Compare them"), compare_and_keep_asking),
        Choice("*", tr("Replace it with mine"), overwrite),
        Choice(Key.ESCAPE, tr("Keep mine as a draft"), entry.dismiss),
        alarm=True,
    )
