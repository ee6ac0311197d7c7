"""Whether a document would give a round away to those who have yet to solve it."""

from datetime import datetime

from ..domain.printouts import Request
from ..domain.refusal import listed
from ..domain.rounds import Round
from ..language import tr
from ..scoring.results import Results
from .document_kinds import DOCUMENTS


def _is_unfinished(results: Results, round_: Round, now: datetime) -> bool:
    ends = (
        max(filter(None, (r.ends for r in results.event.rounds)), default=None)
        if round_.continuous
        else round_.ends
    )
    # Without a timetable, only the continuous round is known to be solved at different times.
    under_way = now < ends if ends else round_.continuous
    return (
        under_way
        and bool(round_.parts and results.progress(round_.id).missing)
        and not results.is_final(round_.id)
    )


def rounds_to_keep_secret(results: Results, now: datetime) -> set[str]:
    """For a site, which nobody looks over first. An event can run late, so a continuous round also waits for its papers."""

    def is_awaited(round_: Round) -> bool:
        return bool(round_.continuous and results.progress(round_.id).missing) and not results.is_final(
            round_.id
        )

    return {
        r.id for r in results.event.rounds if r.parts and (is_awaited(r) or _is_unfinished(results, r, now))
    }


def spoiler_warnings(results: Results, request: Request, now: datetime) -> list[str]:
    """Others' points for each puzzle tell those who have yet to solve a round where its easy ones are."""
    document = DOCUMENTS[request.kind]
    request = document.narrowed(request)  # slips show the puzzles whatever was asked for
    if not (document.shows_puzzles and request.details):
        return []
    shown = (r for r in results.event.rounds if request.round_id in ("", r.id) and results.rounds[r.id].ranks)
    names = [round_.name for round_ in shown if _is_unfinished(results, round_, now)]
    return (
        [tr("Some have yet to solve {rounds}, and this shows its puzzles.", rounds=listed(names, 3))]
        if names
        else []
    )
