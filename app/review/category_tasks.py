"""The tasks about who is in which division and category."""

from collections.abc import Iterator

from ..domain.births import BirthCategory
from ..domain.competitors import Competitor
from ..domain.event import Event
from ..domain.phrases import phrase, phrase_list
from ..domain.refusal import listed
from ..domain.stamps import digest
from ..language import tr
from .task import Fix, Task

_NEARLY_EVERYONE = 0.8


def category_tasks(event: Event) -> Iterator[Task]:
    yield from _unsettled_divisions(event)
    yield from _papers_of_other_divisions(event)
    yield from _left_out_of_categories(event)
    for category in event.rules.birth_categories:
        yield from _doubtful_births(event, category)


def without_a_division(event: Event) -> list[Competitor]:
    """In none, or in several. For the disqualified it makes no difference."""
    return [who for who in event.roster if event.divisions.get(who.id) == "" and not who.disqualified]


def why_unranked(event: Event, who: Competitor) -> str:
    if found := event.rules.divisions_of(who):
        return tr(
            "{who} is in several divisions, {divisions}, and has no rank until one is chosen.",
            who=who,
            divisions=listed(found),
        )
    return tr("{who} is in no division, and has no rank until one is chosen.", who=who)


def _unsettled_divisions(event: Event) -> Iterator[Task]:
    for who in without_a_division(event):
        yield Task(Fix.ENTRY, tr("Division"), why_unranked(event, who), entrant_id=who.id)


def _papers_of_other_divisions(event: Event) -> Iterator[Task]:
    """They are kept when someone changes division, and count again if that is taken back."""
    for round_ in (each for each in event.rounds if each.only):
        for who in event.of_any_division(round_).values():
            paper = event.paper(round_.id, who.id)
            if paper and paper.solved and not event.takes_part(who.id, round_):
                text = phrase("other-division", paper=event.whose(round_.id, who.id))
                key = digest(["other division", paper.id])
                entrant_id = event.named_by(who.id)[0].id
                yield Task(Fix.ENTRY, phrase("other-division-topic"), text, entrant_id=entrant_id, key=key)


def _left_out_of_categories(event: Event) -> Iterator[Task]:
    """Such as a late entrant, who would miss a prize unnoticed. Divisions and births have tasks of their own."""
    if event.rules.divisions or event.rules.birth_categories:
        return
    without = [who for who in event.roster if not (who.categories or who.disqualified)]
    if len(event.roster) - len(without) >= _NEARLY_EVERYONE * len(event.roster):
        for who in without:
            topic, text = phrase("no-category-topic"), phrase("no-category", who=who.title)
            yield Task(Fix.ENTRY, topic, text, entrant_id=who.id, key=digest(["no category", who.id]))


def _doubtful_births(event: Event, category: BirthCategory) -> Iterator[Task]:
    topic, unclear = phrase("birth-topic"), []
    for who in (each for each in event.roster if not (each.disqualified or category.includes(each.born))):
        was_put_in = category.name.casefold() in map(str.casefold, who.categories)
        if was_put_in and category.excludes(who.born):
            text = phrase("birth-contradicts", who=who.title, category=category.name)
            yield Task(
                Fix.ENTRY, topic, text, entrant_id=who.id, key=digest(["born", who.id, who.born, category])
            )
        elif not (was_put_in or category.excludes(who.born) or event.rules.division_named(category.name)):
            unclear.append(who)
    if unclear:
        text = phrase(
            "birth-unclear", category=category.name, people=phrase_list([who.title for who in unclear], 12)
        )
        key = digest(["births", category, sorted(who.id for who in unclear)])
        yield Task(Fix.ENTRY, topic, text, entrant_id=unclear[0].id, key=key)
