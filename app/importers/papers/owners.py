"""Whose paper a row of marks is. Unlike an entry list, it can only mean someone who is there already."""

from collections import defaultdict

from ...domain.competitors import Competitor
from ...domain.event import Event
from ...domain.identity import team_id
from ...domain.refusal import Refusal, listed, quoted
from ...domain.remedies import Remedy, advise
from ...domain.text import folded
from ...language import tr
from ...spellings import Group, spelling_key
from ..competitors.matching import Spellings, alike
from ..competitors.person import Person, read_person
from ..options import ColumnRole
from ..plan import Offer, Plan
from ..tables.column_roles import ImportPurpose
from ..tables.grid import Line
from ..tables.reader import ImportedTable


def team_of(event: Event, member: Competitor) -> Competitor:
    if not member.team:
        raise Refusal(
            tr(
                "{who} is in no team, and this is a team round. Give them a team, or leave this out.",
                who=member,
            )
        )
    return event.teams[team_id(member.team)]


class Owners:
    def __init__(self, table: ImportedTable, purpose: ImportPurpose, plan: Plan) -> None:
        self._table, self._plan, self._decided = table, plan, purpose.options.matches
        self._event: Event = purpose.event
        self._for_teams = ColumnRole.TEAM in purpose.who
        self._by_name: dict[str, list[Competitor]] = defaultdict(list)
        for competitor in self._event.roster:
            self._by_name[folded(competitor.name)].append(competitor)
        self._spellings: Spellings | None = None

    def of(self, line: Line) -> Competitor:
        if not self._for_teams:
            return self._competitor(line)
        column = self._table.column(ColumnRole.TEAM)
        column = self._table.column(ColumnRole.NAME) if column is None else column
        if column is None or (not line.cell(column) and ColumnRole.NUMBER in self._table.uses):
            return team_of(self._event, self._competitor(line))
        with self._plan.cell(self._table, line, column) as cell:
            return self._team(cell)

    def _team(self, name: str) -> Competitor:
        if team := self._event.teams.get(team_id(name)):
            return team
        key = spelling_key(Group.TEAM, name)
        alike_ = [team for team in self._event.teams.values() if spelling_key(Group.TEAM, team.name) == key]
        if len(alike_) == 1:
            return alike_[0]
        known = listed([team.name for team in self._event.teams.values()]) or tr("none yet")
        raise Refusal(
            tr(
                "no team is called {name}. Correct it, or give its members that team. Teams: {known}.",
                name=quoted(name),
                known=known,
            )
        )

    def _competitor(self, line: Line) -> Competitor:
        person = read_person(self._table, line, self._plan, needs_name=False)
        decided = self._decided.get(line.number)
        for chosen in self._event.numbered(str(decided)):
            self._plan.offers.append(Offer(line.number, person.name, (chosen,)))
            return chosen
        names = [
            c
            for role in (ColumnRole.NAME, ColumnRole.LAST_NAME, ColumnRole.FIRST_NAME)
            for c in self._table.columns(role)
        ]
        column = self._table.columns(ColumnRole.NUMBER)[0] if person.start_number else names[0]
        with self._plan.cell(self._table, line, column):
            return self._numbered(person) if person.start_number else self._named(person)

    def _numbered(self, person: Person) -> Competitor:
        number = person.start_number
        owner = next(iter(self._event.numbered(number)), None)
        if owner is None:
            raise Refusal(
                tr(
                    "no competitor has the number {number}. Correct it, or add the competitor first.",
                    number=quoted(number),
                )
            )
        namesakes = self._by_name.get(folded(person.name), [])
        if person.name and owner not in namesakes and (namesakes or not alike(person.name, owner.name)):
            self._plan.offers.append(Offer(person.line.number, person.name, (owner, *namesakes)))
            raise Refusal(
                tr(
                    "number {number} is {holder}, but the row says {name}. Correct one of the two.",
                    number=number,
                    holder=owner.name,
                    name=quoted(person.name),
                )
            )
        return owner

    def _named(self, person: Person) -> Competitor:
        found = self._by_name.get(folded(person.name), [])
        for group in Group.COUNTRY, Group.CLUB:
            if found[1:] and (wanted := getattr(person, group)):
                key = spelling_key(group, wanted)
                found = [c for c in found if spelling_key(group, getattr(c, group)) == key] or found
        if len(found) == 1:
            return found[0]
        self._spellings = self._spellings or Spellings(self._event.roster)
        row, candidates = person.line.number, found or self._spellings.close_to(person.name)
        if candidates:
            self._plan.offers.append(Offer(row, person.name, tuple(candidates[:20])))
        name, who = quoted(person.name), listed([str(c) for c in candidates])
        if not candidates:
            raise Refusal(
                tr(
                    "no competitor is called {name}. Correct the name, or add the competitor first.",
                    name=name,
                )
            )
        if found:
            problem = tr(
                "several competitors are called {name}. Is it {who}? Give the number, or say who it is.",
                name=name,
                who=who,
            )
        else:
            problem = tr(
                "no competitor is called {name}. Is it {who}? Give the number, or say who it is.",
                name=name,
                who=who,
            )
        raise Refusal(advise(problem, Remedy.MATCH, f"{row}=NUMBER"))
