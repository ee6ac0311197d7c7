"""Finding people by number or a few letters, whatever the case, accents and name order."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from anyascii import anyascii

from .countries import local_country
from .domain.competitors import Competitor
from .domain.event import Event
from .domain.identity import team_id
from .domain.start_numbers import digits_of, is_code, start_key


@lru_cache(maxsize=32_768)
def words(text: str) -> tuple[str, ...]:
    """Plain lower-case words. Transliteration also covers ł, ø, ß, đ and ı, which Unicode does not decompose."""
    return tuple(re.findall(r"[a-z0-9]+", anyascii(text).replace("'", "").lower()))


def is_number(query: str) -> bool:
    """In any digits that `int` reads, such as the full-width ones of a Japanese input method."""
    return query.isdecimal() and len(query) <= 9


def _names(competitor: Competitor) -> str:
    return f"{competitor.name} {competitor.latin_name}"


def _origin(competitor: Competitor) -> str:
    """Their club, and their country as it was typed and as it is shown."""
    return f"{competitor.club} {competitor.country} {local_country(competitor.country)}"


def meant_by(query: str, start_numbers: Sequence[str]) -> list[int]:
    """The positions of those that are exactly this number or code. Failing that, 12 means A12 and B12."""
    query = str(int(query)) if is_number(query) else unicodedata.normalize("NFKC", query)
    if not (is_number(query) or is_code(query)):
        return []
    exact = [at for at, each in enumerate(start_numbers) if start_key(each) == start_key(query)]
    if exact or not is_number(query):
        return exact
    return [at for at, each in enumerate(start_numbers) if digits_of(each) == query]


def _by_digits(everyone: list[Competitor], digits: str) -> list[Competitor]:
    starting = [c for c in everyone if (digits_of(c.code) if c.code else str(c.number)).startswith(digits)]
    return sorted(starting, key=lambda c: (c.start_number != digits, digits_of(c.start_number) != digits))


def _by_code(everyone: list[Competitor], query: str) -> list[Competitor]:
    """A letter alone is the beginning of a name."""
    if not is_code(code := unicodedata.normalize("NFKC", query)):
        return []
    starting = [c for c in everyone if c.code and _squeezed(c.code).startswith(_squeezed(code))]
    exact = [c for c in everyone if c.code and start_key(c.code) == start_key(code)]
    return exact + [c for c in starting if c not in exact]


def _squeezed(code: str) -> str:
    return "".join(group.lstrip("0") for group in start_key(code))


def _begin_words_of(wanted: tuple[str, ...], text: str) -> bool:
    return all(any(word.startswith(start) for word in words(text)) for start in wanted)


def _occur_in(wanted: tuple[str, ...], text: str) -> bool:
    joined = "".join(words(text))
    return all(piece in joined for piece in wanted)


def find(competitors: Iterable[Competitor], query: str) -> list[Competitor]:
    """The likeliest sort of match only: "ger" finds Gergely, and the Germans only if no name fits."""
    query, everyone = query.strip(), list(competitors)
    if is_number(query):
        return _by_digits(everyone, str(int(query)))
    if coded := _by_code(everyone, query):
        return coded
    wanted = words(query)
    tests: list[Callable[[Competitor], bool]] = [
        lambda c: _begin_words_of(wanted, _names(c)),
        lambda c: _begin_words_of(wanted, f"{_names(c)} {_origin(c)}"),
        lambda c: _occur_in(wanted, _names(c)),
    ]
    for test in tests if wanted else ():
        if found := list(filter(test, everyone)):
            return found
    return [c for c in everyone if query and query in c.name]


def matches(competitor: Competitor, query: str) -> bool:
    """For filtering a table, where every sort of match is wanted."""
    query = query.strip()
    if meant_by(query, [competitor.start_number]):
        return True
    if is_number(query):
        return False
    wanted = words(query)
    if not wanted:
        return query in competitor.name
    about = f"{_names(competitor)} {_origin(competitor)} {competitor.team}"
    return _begin_words_of(wanted, about) or _occur_in(wanted, _names(competitor))


def find_entrants(event: Event, round_id: str, query: str) -> list[Competitor]:
    """In a team round, any member's number or name finds the team, under that member's number."""
    entrants = event.entrants(round_id)
    if not event.round(round_id).team:
        return find(entrants, query)
    by_id = {team.id: team for team in entrants}
    members = [who for who in event.roster if who.team and team_id(who.team) in by_id]
    if not (is_number(query) or _by_code(members, query)) and (teams := find(entrants, query)):
        return teams
    found: dict[str, Competitor] = {}
    for member in find(members, query):
        team = by_id[team_id(member.team)]
        found.setdefault(team.id, replace(team, number=member.number, code=member.code))
    return list(found.values())
