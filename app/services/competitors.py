"""Adding, changing and removing competitors."""

import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from ..domain.awards import Award
from ..domain.commands import Action
from ..domain.competitors import Competitor, free_numbers
from ..domain.event import Event
from ..domain.identity import team_id
from ..domain.phrases import phrase, phrase_list
from ..domain.refusal import Refusal, quoted
from ..domain.stamps import Stamp
from ..domain.start_numbers import is_code, parse_start_number
from ..domain.text import check_name
from ..language import tr, translatable
from ..spellings import Group, respelled, spellings_of
from .desk import Desk
from .edits import with_edits
from .joining import as_one_person


def next_number(event: Event) -> int:
    return next(free_numbers({competitor.number for competitor in event.roster}))


def next_start_number(event: Event, like: str = "") -> str:
    """A free one. If `like` is a code such as A12, it is the first free code after that."""
    if not (is_code(like) and (found := re.fullmatch(r"(.*?)([0-9]+)([^0-9]*)", like))):
        return str(next(free_numbers({who.number for who in event.roster if not who.code})))
    following = (f"{found[1]}{n:0{len(found[2])}}{found[3]}" for n in count(int(found[2]) + 1))
    return next(code for code in following if not event.numbered(code))


def number_for_newcomer(event: Event, division: str = "") -> str:
    """It follows the last code of their division, where that has codes."""
    codes = [who.code for who in event.roster if who.code and event.division_of(who.id) == division]
    return next_start_number(event, codes[-1] if codes else "")


def new_competitor(event: Event, start_number: str, name: str) -> Competitor:
    return Competitor(next_number(event), name).with_start_number(parse_start_number(start_number))


def add_competitor(desk: Desk, competitor: Competitor) -> None:
    desk.change(
        Action.ADD_COMPETITOR, competitor.title, lambda event, _: event.with_competitors([competitor])
    )


def change_competitor(desk: Desk, competitor: Competitor, seen: Competitor | None = None) -> None:
    def decide(event: Event, stamp: Stamp) -> Event:
        return event.with_competitors([with_edits(event.competitor(competitor.id), competitor, seen)])

    desk.change(Action.CHANGE_COMPETITOR, competitor.title, decide)


def change_competitors(
    desk: Desk, ids: Sequence[str], *, add_category: str = "", remove_category: str = "", **details: Any
) -> None:
    """As one step. `details` are the fields of a Competitor that they all get; the others stay as each has them."""

    rules = desk.event.rules

    def changed(who: Competitor) -> Competitor:
        kept = [name for name in who.categories if name.casefold() != remove_category.casefold()]
        if rules.division_named(add_category):  # it takes the place of the one that they were in
            kept = [name for name in kept if not rules.division_named(name)]
        is_new = add_category and add_category.casefold() not in map(str.casefold, kept)
        return replace(who, categories=(*kept, add_category) if is_new else tuple(kept), **details)

    desk.change(
        Action.CHANGE_COMPETITORS,
        phrase_list([desk.event.competitor(id_).title for id_ in ids], 3),
        lambda event, _: event.with_competitors([changed(event.competitor(id_)) for id_ in ids]),
    )


def swap_numbers(desk: Desk, one_id: str, other_id: str) -> None:
    """The list is in the order of its numbers. Papers stay with the person."""

    def decide(event: Event, stamp: Stamp) -> Event:
        one, other = event.competitor(one_id), event.competitor(other_id)
        return event.with_competitors(
            [
                replace(one, number=other.number, code=other.code),
                replace(other, number=one.number, code=one.code),
            ]
        )

    one, other = (desk.event.competitor(id_).name for id_ in (one_id, other_id))
    desk.change(Action.SWAP_NUMBERS, phrase("pair", one=one, other=other), decide)


def remove_competitors(desk: Desk, ids: Sequence[str]) -> None:
    """Their papers go with them, and one undo brings back both."""

    def decide(event: Event, stamp: Stamp) -> Event:
        event = event.with_papers(without=[paper for id_ in ids for paper in event.papers_of(id_)])
        gone = set(ids)
        return replace(event, competitors={id_: c for id_, c in event.competitors.items() if id_ not in gone})

    desk.change(
        Action.REMOVE_COMPETITORS, phrase_list([desk.event.competitor(id_).title for id_ in ids], 3), decide
    )


def merge_competitors(desk: Desk, kept_id: str, double_id: str) -> None:
    """One person who was entered twice. The kept entry gets the papers of both, and one undo parts them again."""

    def decide(event: Event, stamp: Stamp) -> Event:
        if kept_id == double_id:
            raise Refusal(tr("That is one competitor already. Choose two."))
        return as_one_person(event, event.competitor(kept_id), event.competitor(double_id))

    subject = phrase(
        "merged-into",
        double=desk.event.competitor(double_id).title,
        kept=desk.event.competitor(kept_id).title,
    )
    desk.change(Action.MERGE_COMPETITORS, subject, decide)


def set_team_official(desk: Desk, team: Competitor, official: bool | None) -> None:
    """With None, it is official when all its members are."""

    def decide(event: Event, stamp: Stamp) -> Event:
        others = {id_: each for id_, each in event.official_teams.items() if id_ != team.id}
        return replace(event, official_teams=others if official is None else {**others, team.id: official})

    desk.change(Action.CHANGE_TEAM, team.name, decide)


def rename_team(desk: Desk, team: Competitor, name: str) -> None:
    """Its own papers follow it."""

    def decide(event: Event, stamp: Stamp) -> Event:
        check_name(name, translatable("team"))
        if team_id(name) != team.id and team_id(name) in event.teams:
            raise Refusal(tr("There is a team {name} already. Choose another name.", name=quoted(name)))
        return _with_team_called(event, team, name)

    desk.change(Action.RENAME_TEAM, phrase("renamed", old=team.name, new=name), decide)


def _with_team_called(event: Event, team: Competitor, name: str) -> Event:
    papers = event.papers_of(team.id)
    for paper in papers if team_id(name) != team.id else ():
        if event.paper(paper.round_id, team_id(name)):
            round_name = event.round(paper.round_id).name
            raise Refusal(
                tr(
                    "Both {one} and {other} have a paper in {round}. Remove one first.",
                    one=quoted(team.name),
                    other=quoted(name),
                    round=round_name,
                )
            )
    protests = {
        i: replace(p, entrant_id=team_id(name)) if p.entrant_id == team.id else p
        for i, p in event.protests.items()
    }
    event = event.with_papers((replace(paper, entrant_id=team_id(name)) for paper in papers), without=papers)
    official = {team_id(name) if id_ == team.id else id_: each for id_, each in event.official_teams.items()}
    ceremony = event.ceremony and event.ceremony.with_id_replaced(team.id, team_id(name))
    return replace(event, protests=protests, official_teams=official, ceremony=ceremony).with_competitors(
        replace(who, team=name) for who in event.members(team)
    )


def with_category_called(event: Event, old: Container[str], name: str) -> Event:
    """In the rules, the rounds, the awards and the entry list. `old` has the spellings that give way, in lower case."""

    def renamed(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name if each.casefold() in old else each for each in names))

    by_birth = (
        replace(each, name=name) if each.name.casefold() in old else each
        for each in event.rules.birth_categories
    )
    rules = replace(event.rules, divisions=renamed(event.rules.divisions), birth_categories=tuple(by_birth))
    rounds = (replace(each, only=renamed(each.only)) if each.only else each for each in event.rounds)
    return _with_new_spelling(replace(event, rules=rules, rounds=tuple(rounds)), Group.CATEGORY, old, name)


def _with_new_spelling(event: Event, group: Group, old: Container[str], name: str) -> Event:
    """In the awards and the entry list."""

    def renamed(award: Award) -> Award:
        is_for_it = award.given_for.value == group.value and award.among.casefold() in old
        return replace(award, among=name) if is_for_it else award

    new_names = {each: name for each in spellings_of(event.roster, group) if each.casefold() in old}
    event = replace(event, ceremony=event.ceremony and event.ceremony.with_each(renamed))
    return event.with_competitors(respelled(who, group, new_names) for who in event.roster)


def use_one_spelling(desk: Desk, group: Group, spellings: Sequence[str], chosen: str) -> None:
    """Rename a country, club, team or category everywhere, or make one of several. All that names it follows."""
    old = {spelling.casefold() for spelling in spellings}

    def decide(event: Event, stamp: Stamp) -> Event:
        if not chosen:
            raise Refusal(tr("The new name is empty. Type one."))
        if group is Group.CATEGORY:
            return with_category_called(event, old, chosen)
        for spelling in spellings if group is Group.TEAM else ():
            if team := event.teams.get(team_id(spelling)):
                event = _with_team_called(event, team, chosen)
        return _with_new_spelling(event, group, old, chosen)

    desk.change(Action.CHANGE_COMPETITOR, phrase("renamed", old=phrase_list(spellings), new=chosen), decide)
