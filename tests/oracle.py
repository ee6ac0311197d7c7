"""A second computation of every rule, as plain and slow as it can be. It reads an event's fields, and calls none of its logic.

Figures are fractions of whole points.
"""

import math
from datetime import date
from fractions import Fraction

from app.domain.kinds import Items, Ranked, ShareOfBest

NONE = -1  # no paper, which is below a paper with 0


def real(thousandths):
    return Fraction(thousandths or 0, 1000)


def half_up(value, decimals=0):
    return Fraction(math.floor(value * 10**decimals + Fraction(1, 2)), 10**decimals)


def ranks(keys):
    return {id_: 1 + sum(other > key for other in keys.values()) for id_, key in keys.items()}


# Marks


def answer_is_right(answer, key):
    answer, key = (text.upper().replace(",", " ").split() for text in (answer, key))
    return answer == key or ((len(answer) == 1 or len(key) == 1) and "".join(answer) == "".join(key))


def optimiser_points(kind, mine, field):
    values = [Fraction(other[1:]) for other in field if other and other[0] == "v"]
    if isinstance(kind, ShareOfBest):
        share = min(values) / mine if kind.best == "lowest" else mine / max(values)
        return half_up(real(kind.share_of) * share, 3)
    better = [v for v in values if (v < mine if kind.best == "lowest" else v > mine)]
    place = len(better) if kind.ties == "skip" else len(set(better))
    return real(kind.awards[place]) if place < len(kind.awards) else 0


def points(kind, mark, field):
    """`field` has the marks that it competes with, and is None for someone who is out of the competition."""
    if mark in (None, "w", "b"):
        return 0
    if isinstance(kind, Ranked | ShareOfBest):
        return 0 if field is None else optimiser_points(kind, Fraction(mark[1:]), field)
    if isinstance(kind, Items):
        found = int(mark[1:])
        earned = sum(kind.each if item < found else kind.miss for item in range(kind.items))
        return real(kind.all if kind.all and found == kind.items else max(earned, 0))
    if mark[0] == "a":
        return real(kind.points) if any(answer_is_right(mark[1:], key) for key in kind.answers) else 0
    return real(kind.points) if mark == "r" else Fraction(mark[1:])


def is_right(kind, mark):
    if mark in (None, "w", "b"):
        return False
    if isinstance(kind, Ranked | ShareOfBest):
        return True
    full = f"n{kind.items}" if isinstance(kind, Items) else None
    return points(kind, mark, None) == (points(kind, full, None) if full else real(kind.maximum))


def is_charged(kind, mark):
    return mark == "w" or (bool(mark) and mark[0] == "a" and not points(kind, mark, None))


# Papers


def seconds(paper):
    return 60 * paper.minutes_left + paper.extra_seconds


def faults(round_, paper):
    """The puzzles that are not right. A total short of the most has one that nobody can name."""
    if paper.status == "marked":
        return [
            z for z in round_.puzzles if not all(is_right(p.kind, paper.marks.get(p.key)) for p in z.parts)
        ]
    worth = sorted((sum(p.kind.maximum for p in z.parts) for z in round_.puzzles), reverse=True)
    return [None] if paper.minor_mistake or (paper.total or 0) < sum(worth[: round_.best_puzzles]) else []


def bonus_and_forfeit(round_, paper, field):
    rule, faulty = round_.bonus, faults(round_, paper)
    if rule is None or not seconds(paper):
        return 0, []
    if rule.by_place:
        faultless = [seconds(other) for other in field or () if not faults(round_, other)]
        place = len({time for time in faultless if time > seconds(paper)})
        is_paid = field is not None and not faulty and place < len(rule.by_place)
        return real(rule.by_place[place]) if is_paid else 0, []
    minutes = Fraction(seconds(paper), 60) if rule.by_the_second else seconds(paper) // 60
    full = real(rule.per_minute) * minutes
    if rule.per_error:
        return max(0, full - paper.errors * real(rule.per_error)), []
    if not faulty:
        return half_up(full, 3), []
    if len(faulty) == 1 and paper.minor_mistake and rule.minor_mistake and minutes:
        return half_up(full * real(rule.minor_mistake)), faulty
    return 0, []


def score(round_, paper, field, with_bonus):
    """`field` has the papers that it competes with, as for `points`."""
    bonus, forfeited = bonus_and_forfeit(round_, paper, field)

    def of_part(part, puzzle):
        mark = paper.marks.get(part.key)
        others = None if field is None else [other.marks.get(part.key) for other in field]
        earned = 0 if puzzle in forfeited else points(part.kind, mark, others)
        return earned + real(round_.wrong_answer) * is_charged(part.kind, mark)

    puzzles = sorted((sum(of_part(part, z) for part in z.parts) for z in round_.puzzles), reverse=True)
    earned = real(paper.total) if paper.status == "total" else sum(puzzles[: round_.best_puzzles])
    return max(0, max(0, earned) + bonus * with_bonus + real(paper.adjustment and paper.adjustment.points))


# People


def days(birth):
    return (
        (date(int(birth), 1, 1), date(int(birth), 12, 31))
        if len(birth) == 4
        else (date.fromisoformat(birth),) * 2
    )


def categories(event, who):
    by_birth = {
        each.name
        for each in event.rules.birth_categories
        if who.born
        and (not each.born_from or days(who.born)[0] >= days(each.born_from)[0])
        and (not each.born_until or days(who.born)[1] <= days(each.born_until)[1])
    }
    return by_birth | set(who.categories)


class Oracle:
    def __init__(self, event):
        self.event, self.rules = event, event.rules
        self.people = event.competitors
        self.teams = {
            id_: [who for who in event.roster if who.team == team.name] for id_, team in event.teams.items()
        }
        self.individual = [round_ for round_ in event.rounds if not round_.team]
        self.played = {bonus: {r.id: self._played(r, bonus) for r in event.rounds} for bonus in (True, False)}

    def division(self, id_):
        """None where it is not settled."""
        if not self.rules.divisions or id_ in self.teams:
            return ""
        found = categories(self.event, self.people[id_]) & set(self.rules.divisions)
        return found.pop() if len(found) == 1 else None

    def competes(self, id_):
        return id_ in self.teams or (
            self.people[id_].participation != "disqualified" and self.division(id_) is not None
        )

    def solves(self, id_, round_):
        return not round_.only or self.division(id_) in (None, *round_.only)

    def _played(self, round_, with_bonus):
        """By entrant: the puzzle score, what it counts for, and whether it wins the round."""
        papers = [p for p in self.event.piles.get(round_.id, {}).values() if p.status != "sat out"]
        papers, found = [p for p in papers if self.solves(p.entrant_id, round_)], {}
        for paper in papers:
            who = paper.entrant_id
            field = [
                p
                for p in papers
                if self.competes(p.entrant_id) and self.division(p.entrant_id) == self.division(who)
            ]
            own = score(round_, paper, field if self.competes(who) else None, with_bonus)
            best = max((score(round_, other, field, with_bonus) for other in field), default=0)
            share = own / best * real(self.rules.scale) if best else Fraction(0)
            share = half_up(share, self.rules.decimals) if self.rules.round_each_round else share
            found[who] = (
                own,
                own if self.rules.scoring == "sum" else share,
                self.competes(who) and 0 < own == best,
            )
        return found

    def counted_rounds(self, id_, with_bonus=True):
        played = self.played[with_bonus]
        own = [round_ for round_ in self.individual if id_ in played[round_.id]]
        return sorted(own, key=lambda round_: -played[round_.id][id_][1])[: self.rules.best_rounds]

    def total(self, id_, with_bonus=True):
        return sum(self.played[with_bonus][r.id][id_][1] for r in self.counted_rounds(id_, with_bonus))

    def in_round(self, id_, round_, figure):
        found = self.played[True][round_.id].get(id_) if round_ else None
        return found[figure] if found else NONE

    def last_round(self, id_):
        return next((round_ for round_ in reversed(self.individual) if self.solves(id_, round_)), None)

    def measure(self, id_, name):
        return {
            "without-bonus": lambda: self.total(id_, with_bonus=False),
            "round:1": lambda: self.in_round(id_, self.event.rounds[0], 0),
            "last-round": lambda: self.in_round(id_, self.last_round(id_), 0),
            "round-wins": lambda: sum(self.in_round(id_, r, 2) is True for r in self.individual),
            "best-round": lambda: max(self.in_round(id_, r, 1) for r in self.individual),
            "time-left": lambda: sum(seconds(self.event.piles[r.id][id_]) for r in self.counted_rounds(id_)),
        }[name]()

    def key(self, id_, tie_breaks):
        return self.total(id_), *(self.measure(id_, name) for name in tie_breaks)

    def ranks_among(self, belongs):
        keys = {
            id_: self.key(id_, self.rules.tie_breaks)
            for id_, who in self.people.items()
            if self.competes(id_) and belongs(who)
        }
        return {
            id_: ranks(
                {other: key for other, key in keys.items() if self.division(other) == self.division(id_)}
            )[id_]
            for id_ in keys
        }

    def play_off(self):
        """Each finalist's delay."""
        rule, delays = self.rules.play_off_starts, {}
        official = self.ranks_among(lambda who: who.official and who.participation == "competing")
        finalists = [id_ for id_, rank in official.items() if rank <= rule.finalists and self.total(id_)]
        for id_ in finalists:
            totals = [self.total(other) for other in finalists if self.division(other) == self.division(id_)]
            spread = max(totals) - min(totals)
            delays[id_] = (
                half_up((max(totals) - self.total(id_)) / spread * rule.longest_delay) if spread else 0
            )
        return delays

    def team_key(self, team):
        members = [who.id for who in self.teams[team] if who.participation != "disqualified"]
        members.sort(key=lambda id_: self.key(id_, self.rules.team_tie_breaks), reverse=True)
        members, last = members[: self.rules.team_best], self.event.rounds[-1]
        own = [r for r in self.event.rounds if r.team and team in self.played[True][r.id]]

        def added(figures):
            figures = [each for each in figures if each != NONE]
            return sum(figures) if figures else NONE

        def in_round(round_):
            return added(self.in_round(id_, round_, 1) for id_ in ([team] if round_.team else members))

        def total(with_bonus):
            return sum(self.total(id_, with_bonus) for id_ in members) + sum(
                self.played[with_bonus][r.id][team][1] for r in own
            )

        def of_members(name):
            return sum(self.measure(id_, name) for id_ in members)

        measures = {
            "without-bonus": total(False),
            "round:1": in_round(self.event.rounds[0]),
            "last-round": in_round(last)
            if last.team
            else added(self.in_round(m, self.last_round(m), 1) for m in members),
            "round-wins": of_members("round-wins") + sum(self.in_round(team, r, 2) for r in own),
            "best-round": max(map(in_round, self.event.rounds)),
            "time-left": of_members("time-left") + sum(seconds(self.event.piles[r.id][team]) for r in own),
        }
        return total(True), *(measures[name] for name in self.rules.team_tie_breaks)
