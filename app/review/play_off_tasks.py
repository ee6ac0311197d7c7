"""The tasks about who plays in the play-off, and its finishing order."""

from collections import defaultdict
from collections.abc import Iterator

from ..domain.phrases import phrase, phrase_list
from ..domain.stamps import digest
from ..scoring.play_off import PlayOff, play_offs
from ..scoring.results import Results
from .task import Fix, Task


def play_off_tasks(results: Results) -> Iterator[Task]:
    yield from _outsiders_in_play_off(results)
    for_each_division = play_offs(results)
    yield from _ties_for_the_play_off(for_each_division)
    yield from _play_offs_to_come(results, for_each_division)


def _outsiders_in_play_off(results: Results) -> Iterator[Task]:
    """A late paper or a protest can put someone among the finalists. The unofficial stand there as a rule."""
    event = results.event
    keys, played = results.keys_on_points if event.play_off else {}, defaultdict(list)
    for id_ in (id_ for id_ in event.play_off if id_ in keys):
        played[event.division_of(id_)].append(keys[id_])
    for who in (
        each for each in event.roster if each.official and each.id in keys and each.id not in event.play_off
    ):
        if (others := played[event.division_of(who.id)]) and min(others) < keys[who.id] < max(others):
            text = phrase("outside-play-off", who=who.title)
            yield Task(
                Fix.RULES,
                phrase("outside-play-off-topic"),
                text,
                key=digest(["play-off", who.id, event.play_off]),
            )


def _ties_for_the_play_off(for_each_division: list[PlayOff]) -> Iterator[Task]:
    for tied in (play_off.tied for play_off in for_each_division if play_off.tied):
        text = phrase("last-finalist-tied", people=phrase_list([who.title for who in tied]))
        key = digest(["finalists", sorted(who.id for who in tied)])
        yield Task(Fix.JURY_ORDER, phrase("outside-play-off-topic"), text, entrant_id=tied[0].id, key=key)


def _play_offs_to_come(results: Results, for_each_division: list[PlayOff]) -> Iterator[Task]:
    """Only once every paper is in, since the finalists can change until then."""
    to_come = [each for each in for_each_division if each.finalists[1:] and not each.finishing_order]
    if not to_come or any(results.progress(result.round.id).missing for result in results.individual):
        return
    for play_off in to_come:
        people = [finalist.standing.competitor for finalist in play_off.finalists]
        text = phrase("play-off-to-come", people=phrase_list([who.title for who in people]))
        key = digest(["play-off to come", sorted(who.id for who in people)])
        yield Task(Fix.PLAY_OFF, phrase("outside-play-off-topic"), text, key=key)
