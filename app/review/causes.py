"""Why a table of results is no longer what was finalised or printed. Each cause is a phrase, which the history can store."""

from collections.abc import Iterable, Iterator

from ..domain.basis import Basis
from ..domain.event import Event
from ..domain.phrases import Phrase, phrase, phrase_list, points_phrase
from ..domain.rules import SUM
from ..language import tr
from ..scoring.results import Results


def _names(event: Event, ids: Iterable[str]) -> Phrase:
    people = sorted(
        (event.competitor(id_) for id_ in ids if event.has_entrant(id_)), key=lambda who: who.list_order
    )
    return phrase_list([who.title for who in people], 3)


def wide_causes(event: Event, then: Basis, now: Basis) -> list[Phrase]:
    """Those that can move everyone's figures at once."""
    found = list(_about_people(event, then, now))
    if then.rules != now.rules:
        found.append(phrase("rules-changed"))
    for round_ in event.rounds:
        if then.puzzles.get(round_.id) != now.puzzles.get(round_.id):
            found.append(phrase("puzzles-changed", round=round_.name))
    if then.puzzles.keys() - now.puzzles.keys():
        found.append(phrase("round-removed"))
    return found or list(_new_best_scores(event, then, now))


def _about_people(event: Event, then: Basis, now: Basis) -> Iterator[Phrase]:
    if names := _names(event, set(now.disqualified) - set(then.disqualified)):
        yield phrase("disqualified", names=names)
    if names := _names(event, set(then.disqualified) - set(now.disqualified)):
        yield phrase("no-longer-disqualified", names=names)
    if then.play_off != now.play_off:
        yield phrase("play-off-changed")
    if then.unofficial_teams != now.unofficial_teams:
        yield phrase("official-teams-changed")


def _new_best_scores(event: Event, then: Basis, now: Basis) -> Iterator[Phrase]:
    """Where every score is a share of the best, a new best moves them all."""
    for round_ in event.rounds if event.rules.scoring != SUM else ():
        old, new = then.best_scores.get(round_.id), now.best_scores.get(round_.id)
        if old and new and old != new:
            yield phrase(
                "best-score-changed", round=round_.name, old=points_phrase(old), new=points_phrase(new)
            )


def narrow_causes(event: Event, then: Basis, now: Basis) -> list[Phrase]:
    """Those that concern single papers or people."""
    changed = [
        round_.name for round_ in event.rounds if then.papers.get(round_.id) != now.papers.get(round_.id)
    ]
    if changed:
        return [phrase("papers-changed", rounds=phrase_list(changed, 3))]
    if then.missing != now.missing or then.groups != now.groups:
        return [phrase("competitors-changed")]
    return []


def why_not_final(results: Results, round_id: str) -> Phrase:
    """For a round, or the event, that was finalised and has changed since."""
    event = results.event
    lock = event.locks.get(round_id or event.id)
    if lock and lock.basis:
        bases = event, lock.basis, results.basis(round_id)
        if causes := wide_causes(*bases) or narrow_causes(*bases):
            return phrase("clauses", clauses=causes)
    return phrase("in-conflict" if event.clashes else "score-changed")


def no_longer_final(before: Results, after: Results) -> dict[str, Phrase]:
    """Why a change ends each finalising that it ends. By round, with an empty id for the event as a whole."""
    locked = ["" if id_ == after.event.id else id_ for id_ in after.event.locks]
    return {
        id_: why_not_final(after, id_)
        for id_ in ("", *after.rounds)
        if id_ in locked
        and (not id_ or id_ in before.rounds)
        and before.is_final(id_)
        and not after.is_final(id_)
    }


def finality_warnings(before: Results, after: Results) -> list[str]:
    return [
        tr("{round} is then no longer final ({cause}).", round=after.event.round(id_).name, cause=cause)
        if id_
        else tr("The event is then no longer final ({cause}).", cause=cause)
        for id_, cause in no_longer_final(before, after).items()
    ]
