"""What the list of competitors may hold twice: a person, or a country, team or category in two spellings."""

import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass

from ..domain.competitors import Competitor
from ..domain.event import Event
from ..domain.text import folded
from ..spellings import Group, doubtful_countries, same_but_for_spelling, spelling_key, spellings_of


@dataclass(frozen=True)
class TwoSpellings:
    group: Group
    spellings: tuple[str, ...]  # the one in the rules first, and then the commonest


def two_spellings(event: Event) -> list[TwoSpellings]:
    """Those that differ only in case are one already."""
    found = []
    for group in Group:
        names = [name for name, _ in Counter(spellings_of(event.roster, group)).most_common()]
        names = [*event.rules.category_names, *names] if group is Group.CATEGORY else names
        alike = [
            each
            for each in same_but_for_spelling(group, names)
            if len({name.casefold() for name in each}) > 1
        ]
        if group is Group.COUNTRY:
            alike += [[known, odd] for odd, known in doubtful_countries(names)]
        found += [TwoSpellings(group, tuple(each)) for each in alike]
    return found


def name_key(name: str) -> tuple[str, ...]:
    """The same for one name with or without its accents, and whichever of its parts comes first."""
    letters = (
        each for each in unicodedata.normalize("NFKD", folded(name)) if not unicodedata.combining(each)
    )
    return tuple(sorted("".join(letters).replace(",", " ").split()))


def namesakes(event: Event) -> list[list[Competitor]]:
    """People of one name whom no country or club tells apart."""
    by_name = defaultdict(list)
    for who in event.roster:
        by_name[name_key(who.name)].append(who)
    found = []
    for people in (people for people in by_name.values() if people[1:]):
        telling = [
            group for group in (Group.COUNTRY, Group.CLUB) if all(getattr(who, group) for who in people)
        ]
        by_origin = defaultdict(list)
        for who in people:
            by_origin[tuple(spelling_key(group, getattr(who, group)) for group in telling)].append(who)
        found += [alike for alike in by_origin.values() if alike[1:]]
    return found
