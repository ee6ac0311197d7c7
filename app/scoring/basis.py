"""Working out what a table of results rests on. Stored digests are compared with new ones, so these recipes never change."""

from collections.abc import Iterable, Mapping

from ..domain.basis import Basis
from ..domain.competitors import Competitor
from ..domain.event import Event
from ..domain.rules import SUM, Rules
from ..domain.stamps import chosen_settings, digest
from .rounds import RoundResult

_TOURNAMENT_SCORE_RULES = ("scale", "decimals", "round_each_round")
_RULES_THAT_MOVE_NO_RESULT = ("require_total", "second_check", "play_off_starts")


def basis_of_round(rules: Rules, result: RoundResult, missing: Iterable[Competitor]) -> Basis:
    round_id, names = result.round.id, ("scoring",) if rules.scoring == SUM else _TOURNAMENT_SCORE_RULES
    apart = sorted(
        sorted(each.pile) for each in result.by_division.values() if each.pile and each is not result
    )
    return Basis(
        digest({name: value for name, value in chosen_settings(rules).items() if name in names}),
        {round_id: result.puzzles_digest},
        {round_id: result.papers_digest},
        {round_id: result.best},
        tuple(sorted(result.disqualified & result.pile.keys())),
        missing=tuple(sorted(who.id for who in missing)),
        groups=digest(apart) if apart else "",
    )


def basis_of_standings(event: Event, rounds: Mapping[str, RoundResult]) -> Basis:
    groups = [
        (who.id, who.official, event.rules.categories_of(who), who.team.casefold()) for who in event.roster
    ]
    return Basis(
        digest(
            {
                name: value
                for name, value in chosen_settings(event.rules).items()
                if name not in _RULES_THAT_MOVE_NO_RESULT
            }
        ),
        {id_: result.puzzles_digest for id_, result in rounds.items()},
        {id_: result.papers_digest for id_, result in rounds.items()},
        {id_: result.best for id_, result in rounds.items()},
        tuple(sorted(who.id for who in event.roster if who.disqualified)),
        groups=digest(sorted(groups)),
        unofficial_teams=event.unofficial_teams,
        play_off=event.play_off,
    )
