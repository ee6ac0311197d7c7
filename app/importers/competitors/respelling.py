"""One spelling for each country, team and category, so that none has two winners."""

from collections import Counter

from ...domain.competitors import Competitor
from ...domain.event import Event
from ...domain.identity import team_id
from ...domain.refusal import listed, quoted
from ...language import tr
from ...spellings import Group, doubtful_countries, respelled, same_but_for_spelling, spellings_of
from ..plan import Plan
from ..tables.grid import Line


def with_one_spelling(planned: dict[Line, Competitor], event: Event, plan: Plan) -> dict[Line, Competitor]:
    """The event's own spelling stands while anyone outside the table has it. Otherwise the table's commonest does."""
    in_table = {competitor.id for competitor in planned.values()}
    others = [who for who in event.roster if who.id not in in_table]
    for group in Group:
        settled = list(spellings_of(others, group))
        if group is Group.TEAM:
            settled += [team.name for team in event.teams.values() if event.papers_of(team_id(team.name))]
        commonest = [name for name, _ in Counter(spellings_of(planned.values(), group)).most_common()]
        renamed = {
            other: first
            for first, *rest in same_but_for_spelling(group, [*settled, *commonest])
            for other in rest
            if other in commonest
        }
        if group is Group.CATEGORY:  # two that the rules tell apart are two
            renamed = {old: new for old, new in renamed.items() if old not in event.rules.category_names}
        planned = {line: respelled(who, group, renamed) for line, who in planned.items()}
        if said := [
            tr("{old} as {new}", old=quoted(old), new=quoted(new))
            for old, new in renamed.items()
            if old.casefold() != new.casefold()
        ]:
            plan.warnings.append(
                tr("Spellings that mean the same were read alike: {list}.", list=listed(said, 20))
            )
    for odd, known in doubtful_countries(spellings_of([*others, *planned.values()], Group.COUNTRY)):
        plan.warnings.append(
            tr(
                "{odd} counts as another country than {known}. If it is the same, spell both alike.",
                odd=quoted(odd),
                known=quoted(known),
            )
        )
    return planned
