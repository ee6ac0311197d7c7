"""Which competitor a row means. A name is never a key, and a close spelling is only ever offered."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from itertools import combinations

from ...domain.competitors import Competitor
from ...domain.event import Event
from ...domain.refusal import listed, quoted
from ...domain.remedies import Remedy, advise
from ...domain.start_numbers import start_key
from ...domain.text import folded
from ...language import tr
from ...search import words
from ...spellings import Group, spelling_key
from ..plan import Offer, Plan
from ..tables.grid import Line
from .person import Person


def _skeleton(name: str) -> str:
    return "".join(sorted(words(name))) or name


def _country(who: Person | Competitor) -> object:
    return spelling_key(Group.COUNTRY, who.country) if who.country else ""


def _club(who: Person | Competitor) -> object:
    return spelling_key(Group.CLUB, who.club)


def alike(one: str, other: str) -> bool:
    """The same name but for accents, order, a middle name or a slip."""
    if re.findall("[0-9]+", one) != re.findall("[0-9]+", other):
        return False
    fewer, more = sorted((set(words(one)), set(words(other))), key=len)
    in_order = SequenceMatcher(None, "".join(words(one)) or one, "".join(words(other)) or other).ratio()
    return (
        bool(fewer and fewer <= more)
        or max(in_order, SequenceMatcher(None, _skeleton(one), _skeleton(other)).ratio()) >= 0.8
    )


class Spellings:
    """Finds close names without comparing every pair, which 10,000 competitors would not allow."""

    def __init__(self, competitors: Iterable[Competitor]) -> None:
        self._index: dict[str, list[Competitor]] = defaultdict(list)
        for competitor in competitors:
            for key in self._keys(competitor.name):
                self._index[key].append(competitor)

    @staticmethod
    def _keys(name: str) -> set[str]:
        digits, pieces = "|" + " ".join(re.findall("[0-9]+", name)), sorted(words(name))[:5]
        forms = {_skeleton(name)[:40], "".join(words(name))[:40]}
        shorter = {form[:at] + form[at + 1 :] for form in forms for at in range(len(form)) if len(form) > 4}
        return {
            key + digits
            for key in forms | shorter | {"".join(pair) for pair in combinations(pieces, 2)}
            if key
        }

    def close_to(self, name: str) -> list[Competitor]:
        found = (
            {c.id: c for key in sorted(self._keys(name)) for c in self._index.get(key, ())[:5]}
            if self._index
            else {}
        )
        return sorted(
            (c for c in list(found.values())[:20] if alike(name, c.name)), key=lambda c: c.list_order
        )[:5]


class Matcher:
    """Pairs rows with competitors, the surest pairs first. A row that is left over is someone new."""

    def __init__(self, people: list[Person], event: Event, plan: Plan, *, may_renumber: bool = True) -> None:
        """Only an entry list may renumber: in a results table, numbers that disagree are usually ranks."""
        self._event, self._plan, self._may_renumber = event, plan, may_renumber
        self._rows = {person.line: person for person in people}
        self._free = {competitor.id: competitor for competitor in event.roster}
        self.pairs: dict[Line, Competitor] = {}

    def match(self, decided: Mapping[int, int | str | None]) -> dict[Line, Competitor]:
        people = list(self._rows.values())
        meant = {row: self._person_meant(row, number) for row, number in decided.items()}
        for person in filter(None, meant.values()):
            del self._rows[person.line]
        self._pair_by(lambda who: (start_key(who.start_number), folded(who.name)))
        if any(person.club for person in people):
            self._pair_by(lambda who: (folded(who.name), _country(who), _club(who)))
        self._pair_by(lambda who: (folded(who.name), _country(who)))
        self._pair_by(lambda who: folded(who.name))
        self._pair_by_number()
        self._offer([person for person in people if person.line not in self.pairs], decided)
        for row, number in decided.items():
            self._take_decision(row, meant[row], number)
        return self.pairs

    def _holder_of(self, start_number: int | str | None) -> Competitor | None:
        return next(iter(self._event.numbered(str(start_number))), None)

    def _person_meant(self, row: int, number: int | str | None) -> Person | None:
        """Of a row that lists a whole team, the member whose name is most like that competitor's, or else a stranger."""
        holder = self._holder_of(number)
        known = {folded(competitor.name) for competitor in self._event.roster}
        in_row = [person for person in self._rows.values() if person.line.number == row]
        return max(
            in_row,
            key=lambda person: (
                bool(holder and alike(person.name, holder.name)),
                folded(person.name) not in known,
            ),
            default=None,
        )

    def _pair(self, person: Person, competitor: Competitor) -> None:
        self.pairs[person.line] = self._free.pop(competitor.id)
        del self._rows[person.line]

    def _groups(
        self, key: Callable[[Person | Competitor], Hashable]
    ) -> Iterator[tuple[list[Person], list[Competitor]]]:
        groups: dict[Hashable, tuple[list[Person], list[Competitor]]] = defaultdict(lambda: ([], []))
        for person in self._rows.values():
            groups[key(person)][0].append(person)
        for competitor in self._free.values():
            groups[key(competitor)][1].append(competitor)
        return (group for group in groups.values() if all(group))

    def _pair_by(self, key: Callable[[Person | Competitor], Hashable]) -> None:
        for people, known in self._groups(key):
            if len(people) < len(known):
                numbers = listed([competitor.start_number for competitor in known])
                problem = tr(
                    "{name} could be any of the competitors {numbers}. Give the row its number.",
                    name=quoted(people[0].name),
                    numbers=numbers,
                )
                self._plan.refuse(problem, people[0].line.number)
                continue
            if people[1:]:
                self._plan.warnings.append(
                    tr(
                        "Several rows are {name}, and were matched in their order.",
                        name=quoted(people[0].name),
                    )
                )
            for person, competitor in zip(people, known, strict=False):
                self._warn_of_namesake(person, competitor)
                self._pair(person, competitor)

    def _warn_of_namesake(self, person: Person, known: Competitor) -> None:
        other_country = person.country and known.country and _country(person) != _country(known)
        if start_key(person.start_number) != start_key(known.start_number) and (
            other_country or person.start_number
        ):
            row = person.line.number
            self._plan.offers.append(Offer(row, person.name, (known,)))
            if person.start_number and not self._may_renumber:
                self._plan.refuse(
                    advise(
                        tr(
                            "{name} is number {known_number}, but this row says {number}. "
                            "If that column holds ranks, ignore it. If it is a namesake, say so.",
                            name=quoted(person.name),
                            known_number=known.start_number,
                            number=person.start_number,
                        ),
                        Remedy.MATCH,
                        f"{row}=new",
                    ),
                    row,
                )
                return
            self._plan.warnings.append(
                advise(
                    tr(
                        "Row {row} was taken as {known}, with a new country. If it is a namesake, say so.",
                        row=row,
                        known=known,
                    )
                    if other_country
                    else tr(
                        "Row {row} was taken as {known}, with a new number. If it is a namesake, say so.",
                        row=row,
                        known=known,
                    ),
                    Remedy.MATCH,
                    f"{row}=new",
                )
            )

    def _pair_by_number(self) -> None:
        for person in list(self._rows.values()):
            holder = self._holder_of(person.start_number)
            if holder is None or holder.id not in self._free:
                continue
            row = person.line.number
            if not person.name or alike(person.name, holder.name):
                self._warn_of_new_spelling(person, holder)
                self._pair(person, holder)
            elif not self._may_renumber:
                self._plan.offers.append(Offer(row, person.name, (holder,)))
                self._plan.refuse(
                    advise(
                        tr(
                            "number {number} is {holder}, but this row says {name}. "
                            "If that column holds ranks, ignore it. If it is the same person, say so.",
                            number=holder.start_number,
                            holder=holder.name,
                            name=quoted(person.name),
                        ),
                        Remedy.MATCH,
                        f"{row}={holder.start_number}",
                    ),
                    row,
                )
            elif not self._event.papers_of(holder.id):
                self._plan.warnings.append(
                    tr(
                        "Row {row} gives number {number} to {name} in place of {holder}.",
                        row=row,
                        number=holder.start_number,
                        name=person.name,
                        holder=holder.name,
                    )
                )
                self._pair(person, holder)
            else:
                self._plan.offers.append(Offer(row, person.name, (holder,)))
                self._plan.refuse(
                    advise(
                        tr(
                            "{who} has papers, and this row gives that number to {name}. "
                            "Correct the number, or say that it is the same person.",
                            who=holder,
                            name=quoted(person.name),
                        ),
                        Remedy.MATCH,
                        f"{row}={holder.start_number}",
                    ),
                    row,
                )

    def _warn_of_new_spelling(self, person: Person, holder: Competitor) -> None:
        """Ann and Dan Tarrow are as close as two spellings of one name."""
        if person.name and _skeleton(person.name) != _skeleton(holder.name):
            self._plan.warnings.append(
                tr(
                    "Row {row} renames {who} to {name}.",
                    row=person.line.number,
                    who=holder,
                    name=quoted(person.name),
                )
            )

    def _offer(self, unpaired: list[Person], decided: Mapping[int, int | str | None]) -> None:
        spellings = Spellings(self._free.values() if unpaired else ())
        offered = {offer.row for offer in self._plan.offers}
        for person in (person for person in unpaired if person.line.number not in offered):
            row, close = person.line.number, spellings.close_to(person.name)
            holder = self._holder_of(person.start_number)
            close += [holder] if holder and row in decided and holder not in close else []
            if close:
                self._plan.offers.append(Offer(row, person.name, tuple(close)))
            if close and row not in decided:
                self._plan.warnings.append(
                    advise(
                        tr(
                            "Row {row}: {name} is added as someone new, but is spelled much like {similar}. "
                            "If they are one person, say so.",
                            row=row,
                            name=quoted(person.name),
                            similar=close[0],
                        ),
                        Remedy.MATCH,
                        f"{row}={close[0].start_number}",
                    )
                )

    def _take_decision(self, row: int, person: Person | None, number: int | str | None) -> None:
        holder = self._holder_of(number)
        if person is None:
            self._plan.refuse(
                tr("row {row} is not an entry, so it cannot be matched. Check the row's number.", row=row)
            )
        elif holder and holder.id in self._free:
            self.pairs[person.line] = self._free.pop(holder.id)
        elif number is not None:
            self._plan.refuse(
                tr("competitor {number} does not exist, or is another row's. Match another.", number=number),
                row,
            )
