"""When two spellings are one country, club, team or category: HUN and Hungary, HUN-A and Hungary A, U18 and Under 18."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache
from typing import Any

from .countries import bare_words, country_code, english_name
from .domain.competitors import Competitor

_MOST_DOUBTS = 100  # countries of no known name that are compared with the others
_SHORT_FORMS = {
    **dict.fromkeys(("under", "unter", "below"), "u"),
    **dict.fromkeys(("over", "uber", "above", "+"), "o"),
    **dict.fromkeys(("woman", "women", "female", "ladies"), "f"),
    **dict.fromkeys(("man", "men", "male"), "m"),
}


class Group(StrEnum):
    COUNTRY = "country"
    TEAM = "team"
    CATEGORY = "category"
    CLUB = "club"


def spellings_of(people: Iterable[Competitor], group: Group) -> Iterator[str]:
    """One for each person who has it."""
    for who in people:
        yield from filter(None, who.categories if group is Group.CATEGORY else [getattr(who, group)])


def respelled(who: Competitor, group: Group, renamed: Mapping[str, str]) -> Competitor:
    if renamed.keys().isdisjoint(spellings_of([who], group)):
        return who
    if group is Group.CATEGORY:
        return replace(who, categories=tuple(sorted({renamed.get(name, name) for name in who.categories})))
    new_name: dict[str, Any] = {group.value: renamed[getattr(who, group)]}
    return replace(who, **new_name)


def _pieces(text: str) -> list[str]:
    """Words, numbers without leading zeros, and the signs that tell "A+" from "A"."""
    pieces = [piece for word in bare_words(text) for piece in re.findall("[0-9]+|[^0-9]+", word)]
    return [piece.lstrip("0") or "0" for piece in pieces] + re.findall(r"[^\w\s.,:;/'’()–—-]|(?<=\w)-$", text)


def _team_key(name: str) -> tuple[str, ...]:
    pieces = [piece for piece in _pieces(name) if piece != "team"]
    country, letter = (pieces[:-1], pieces[-1:]) if pieces[1:] and len(pieces[-1]) == 1 else (pieces, [])
    is_long_enough = len("".join(country)) > 2  # "UN-1" is no country, and "B" no code
    code = country_code(" ".join(country), in_any_language=False) if is_long_enough else None
    return (code, *letter) if code else tuple(pieces)


def _category_key(name: str) -> tuple[str, ...]:
    pieces = [_SHORT_FORMS.get(piece, piece) for piece in _pieces(name)]
    if len(pieces) == 2 and pieces[0].isdigit() and pieces[1] == "o":
        pieces.reverse()  # "50+"
    joined = "".join(f" {piece} " if piece.isdigit() else piece for piece in pieces)
    return tuple((joined.removesuffix("s") if len(joined) > 4 else joined).split())


@lru_cache(maxsize=4096)
def spelling_key(group: Group, name: str) -> object:
    """Equal for two spellings of one."""
    if group is Group.COUNTRY:
        return country_code(name) or tuple(_pieces(name)) or name
    if group is Group.CLUB:
        return tuple(_pieces(name)) or name
    return (_team_key(name) if group is Group.TEAM else _category_key(name)) or name


def same_but_for_spelling(group: Group, names: Iterable[str]) -> list[list[str]]:
    """Each set of spellings of one, in the order given."""
    distinct = list(dict.fromkeys(names))
    alike = defaultdict(list)
    for name in distinct if distinct[1:] else ():
        alike[spelling_key(group, name)].append(name)
    return [spellings for spellings in alike.values() if spellings[1:]]


def doubtful_countries(names: Iterable[str]) -> list[tuple[str, str]]:
    """Each name of no known country that is much like one in use, with that one's spelling."""
    distinct = list(dict.fromkeys(names))
    keys = {name: spelling_key(Group.COUNTRY, name) for name in distinct} if distinct[1:] else {}
    unknown = [
        name for name, key in keys.items() if isinstance(key, tuple) and not re.search(r"[0-9]|\s\w$", name)
    ]
    known = (
        {english_name(key).casefold(): name for name, key in keys.items() if isinstance(key, str)}
        if unknown
        else {}
    )
    close = {name: get_close_matches(name.casefold(), known, 1, 0.78) for name in unknown[:_MOST_DOUBTS]}
    return [(name, known[found[0]]) for name, found in close.items() if found]
