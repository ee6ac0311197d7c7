"""Between the domain's dataclasses and the tables' rows."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping
from dataclasses import asdict, fields
from datetime import datetime
from typing import Any, NamedTuple

from ..domain.awards import Award, AwardFor, Ceremony
from ..domain.basis import Basis
from ..domain.births import BirthCategory
from ..domain.bonus import Bonus
from ..domain.commands import Action, Command, Step
from ..domain.competitors import Competitor, Participation
from ..domain.event import Event
from ..domain.kinds import KINDS
from ..domain.merge_notes import Added, AddedTwice, MarkedButRemoved, MergeNote
from ..domain.papers import WITHOUT_A_BOOKLET, Adjustment, Judgement, Paper, Status
from ..domain.phrases import Phrase, as_stored, from_stored
from ..domain.printouts import PrintedResult, Printout, Recipe, Request
from ..domain.protests import Protest, Ruling
from ..domain.rounds import Part, Puzzle, Round
from ..domain.rules import PlayOffStarts, Rules
from ..domain.solutions import Box, Solution
from ..domain.stamps import Check, Stamp
from ..domain.timetable import Break
from ..language import ENGLISH

Row = Mapping[Any, Any]
Address = tuple[str, str]  # a table's name and a record's id

_STATUSES = {status.value: status for status in Status}


def event_row(event: Event) -> Row:
    return {
        "deleted": False,
        "name": event.name,
        "place": event.place,
        "rules": _rules_json(event.rules),
        "locks": {id_: _check_json(lock) for id_, lock in event.locks.items()},
        "official_teams": dict(event.official_teams),
        "accepted": {key: asdict(stamp) for key, stamp in event.accepted.items()},
        "merge_notes": {id_: _note_json(note) for id_, note in event.merge_notes.items()},
        "logo": b64encode(event.logo).decode(),
        "play_off": list(event.play_off),
        "breaks": {
            b.id: {"name": b.name, "starts": b.starts.isoformat(), "minutes": b.minutes} for b in event.breaks
        },
        "language": None if event.language == ENGLISH else event.language,
        "ceremony": event.ceremony and _ceremony_json(event.ceremony),
        "round_order": [round_.id for round_ in event.rounds],
    }


def event_from(row: Row, rounds: tuple[Round, ...]) -> Event:
    """Without the records that have tables of their own."""
    return Event(
        row["name"],
        row["place"],
        rules_from(row["rules"]),
        rounds,
        breaks=_breaks_from(row),
        id=row["id"],
        locks={id_: _check_from(lock) for id_, lock in row["locks"].items()},
        official_teams=row["official_teams"] or {},
        accepted={key: Stamp(**stamp) for key, stamp in (row["accepted"] or {}).items()},
        merge_notes={id_: _note_from(note) for id_, note in (row["merge_notes"] or {}).items()},
        logo=b64decode(row["logo"]),
        play_off=tuple(row["play_off"]),
        language=row["language"] or ENGLISH,
        ceremony=row["ceremony"] and ceremony_from(row["ceremony"]),
    )


def _rules_json(rules: Rules) -> Row:
    """What earlier formats lack is left out while it is unused, so that the two never look like a disagreement."""
    stored = _as_json(rules) | {
        "birth_categories": list(map(asdict, rules.birth_categories)),
        "play_off_starts": rules.play_off_starts and asdict(rules.play_off_starts),
    }
    return {
        key: value
        for key, value in stored.items()
        if value is not None and (value != [] or key == "tie_breaks")
    }


def rules_from(stored: Row) -> Rules:
    by_birth, starts = stored.get("birth_categories", ()), stored.get("play_off_starts")
    nested = {
        "birth_categories": tuple(BirthCategory(**each) for each in by_birth),
        "play_off_starts": starts and PlayOffStarts(**starts),
    }
    return Rules(**_from_json({**stored, **nested}))


def _bonus_json(bonus: Bonus) -> Row:
    """As with the rules, the first format's two settings are always there, and the others only where they are used."""
    return {
        key: value
        for key, value in _as_json(bonus).items()
        if value or key in ("per_minute", "minor_mistake")
    }


def bonus_from(stored: Row) -> Bonus:
    return Bonus(**_from_json(stored))


def _ceremony_json(ceremony: Ceremony) -> Row:
    awards = [
        asdict(award) | {"given_for": award.given_for.value, "winners": list(award.winners)}
        for award in ceremony.awards
    ]
    return {"awards": awards, "one_prize_each": ceremony.one_prize_each}


def ceremony_from(stored: Row) -> Ceremony:
    awards = (
        Award(**_from_json({**each, "given_for": AwardFor(each["given_for"])})) for each in stored["awards"]
    )
    return Ceremony(tuple(awards), stored["one_prize_each"])


def _as_json(record: object) -> dict[str, Any]:
    return {key: list(value) if isinstance(value, tuple) else value for key, value in vars(record).items()}


def _from_json(stored: Row) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in stored.items()}


def _basis_from(stored: Row | None) -> Basis | None:
    return Basis(**_from_json(stored)) if stored else None


def _check_json(check: Check) -> Row:
    stored = {"stamp": asdict(check.stamp), "digest": check.digest}
    return stored | ({"basis": _as_json(check.basis)} if check.basis else {})


def _check_from(stored: Row) -> Check:
    return Check(Stamp(**stored["stamp"]), stored["digest"], _basis_from(stored.get("basis")))


def _note_json(note: MergeNote) -> Row:
    if isinstance(note, AddedTwice):
        return _as_json(note)
    return _as_json(note) | {
        "puzzles": [{"id": puzzle.id, **_puzzle_json(puzzle)} for puzzle in note.puzzles]
    }


def _note_from(stored: Row) -> MergeNote:
    if "what" in stored:
        return AddedTwice(Added(stored["what"]), tuple(stored["ones"]), tuple(stored["others"]))
    return MarkedButRemoved(**_from_json({**stored, "puzzles": list(map(puzzle_from, stored["puzzles"]))}))


def _breaks_from(row: Row) -> tuple[Break, ...]:
    stored = row["breaks"].items()
    breaks = (Break(b["name"], datetime.fromisoformat(b["starts"]), b["minutes"], id_) for id_, b in stored)
    return tuple(sorted(breaks, key=lambda entry: (entry.starts, entry.name)))


def round_row(round_: Round) -> Row:
    return {
        "deleted": False,
        "name": round_.name,
        "author": round_.author,
        "stated_total": round_.stated_total,
        "starts": round_.starts.isoformat() if round_.starts else None,
        "minutes": round_.minutes,
        "continuous": round_.continuous,
        "protests_until": round_.protests_until.isoformat() if round_.protests_until else None,
        "bonus": _bonus_json(round_.bonus) if round_.bonus else None,
        "wrong_answer": round_.wrong_answer,
        "team": round_.team,
        "puzzle_order": [puzzle.id for puzzle in round_.puzzles],
        "solutions": {key: _solution_json(solution) for key, solution in round_.solutions.items()},
        "only_divisions": list(round_.only) or None,
        "best_puzzles": round_.best_puzzles,
    }


def _solution_json(solution: Solution) -> Row:
    stored = asdict(solution) | {"box": list(solution.box or ())}
    return {key: value for key, value in stored.items() if value}


def _solution_from(stored: Row) -> Solution:
    return Solution(**{**stored, "box": Box(*stored["box"]) if "box" in stored else None})


def round_from(row: Row, puzzles: tuple[Puzzle, ...]) -> Round:
    starts, deadline = (
        datetime.fromisoformat(row[key]) if row[key] else None for key in ("starts", "protests_until")
    )
    terms = bonus_from(row["bonus"]) if row["bonus"] else None, row["wrong_answer"], row["team"]
    details = row["author"], row["stated_total"], starts, row["minutes"], row["continuous"]
    solutions = {key: _solution_from(each) for key, each in (row["solutions"] or {}).items()}
    later = solutions, tuple(row["only_divisions"] or ()), row["best_puzzles"]
    return Round(row["name"], puzzles, *details, row["id"], deadline, *terms, *later)


def puzzle_row(puzzle: Puzzle, round_: Round) -> Row:
    return {"deleted": False, "round_id": round_.id, **_puzzle_json(puzzle)}


def _puzzle_json(puzzle: Puzzle) -> Row:
    parts = [_part_json(part) for part in puzzle.parts]
    return {
        "name": puzzle.name,
        "note": puzzle.note,
        "parts": parts,
        "void": puzzle.void,
        "label": puzzle.label or None,
    }


def puzzle_from(row: Row) -> Puzzle:
    parts = tuple(map(part_from, row["parts"]))
    return Puzzle(row["name"], parts, row["note"], row["id"], row["void"], row["label"] or "")


def _part_json(part: Part) -> Row:
    """What the first format lacks is left out when it is empty, so that the two never look like a disagreement."""
    stored = {"key": part.key, "name": part.name, "kind": part.kind.code, "terms": _as_json(part.kind)}
    later = {"label": part.label, "first_answers": list(part.first_answers), "group": part.group}
    return stored | {key: value for key, value in later.items() if value}


def part_from(stored: Row) -> Part:
    kind = KINDS[stored["kind"]](**_from_json(stored["terms"]))
    later = stored.get("label", ""), tuple(stored.get("first_answers", ())), stored.get("group", 0)
    return Part(kind, stored["name"], stored["key"], *later)


def _competitor_row(competitor: Competitor) -> Row:
    return {
        "deleted": False,
        "number": competitor.number,
        "name": competitor.name,
        "country": competitor.country,
        "team": competitor.team,
        "official": competitor.official,
        "categories": list(competitor.categories),
        "participation": competitor.participation.value,
        "latin_name": competitor.latin_name or None,
        "code": competitor.code or None,
        "club": competitor.club or None,
        "born": competitor.born or None,
    }


def competitor_from(row: Row) -> Competitor:
    details = row["country"], row["team"], row["official"], tuple(row["categories"])
    return Competitor(
        row["number"],
        row["name"],
        *details,
        Participation(row["participation"]),
        row["id"],
        row["latin_name"] or "",
        row["code"] or "",
        row["club"] or "",
        row["born"] or "",
    )


def _judgement_json(judgement: Judgement) -> Row:
    stored = {"mark": judgement.mark, "answers": list(judgement.answers)}
    return stored | ({"edition": judgement.edition} if judgement.edition else {})


def paper_row(paper: Paper) -> Row:
    return {
        "deleted": False,
        "round_id": paper.round_id,
        "entrant_id": paper.entrant_id,
        "status": paper.status.value,
        "marks": dict(paper.marks),
        "total": paper.total,
        "entered": asdict(paper.entered) if paper.entered else None,
        "checked": _check_json(paper.check) if paper.check else None,
        "reconciled": paper.reconciled or None,
        "adjustment": asdict(paper.adjustment) if paper.adjustment else None,
        "time_left": paper.time_left or None,
        "errors": paper.errors or None,
        "minor_mistake": paper.minor_mistake or None,
        "judged": {key: _judgement_json(judgement) for key, judgement in paper.judged.items()},
        "shifted_from": paper.shifted_from or None,
        "outdated_total": paper.outdated_total or None,
    }


class StoredPaper(NamedTuple):
    """The columns that a paper is made from. A large event has too many papers to make a dictionary of each row."""

    round_id: str
    entrant_id: str
    status: str
    marks: Row
    total: int | None
    entered: Row | None
    checked: Row | None
    reconciled: str | None
    adjustment: Row | None
    time_left: int | None
    minor_mistake: bool | None
    judged: Row | None
    shifted_from: str | None
    outdated_total: bool | None
    errors: int | None

    def as_paper(self) -> Paper:
        """A merge can leave one laptop's marks under another's status. The status decides what counts."""
        status, entered = _STATUSES[self.status], Stamp(**self.entered) if self.entered else None
        if status in WITHOUT_A_BOOKLET:
            return Paper(self.round_id, self.entrant_id, status, entered=entered)
        minutes, seconds = divmod(self.time_left or 0, 60)
        return Paper(
            self.round_id,
            self.entrant_id,
            status,
            self.marks if status is Status.MARKED else {},
            self.total,
            entered,
            _check_from(self.checked) if self.checked else None,
            self.reconciled or "",
            Adjustment(**self.adjustment) if self.adjustment else None,
            minutes,
            bool(self.minor_mistake),
            _judgements_from(self.judged) if self.judged else {},
            self.shifted_from or "",
            bool(self.outdated_total),
            seconds,
            self.errors or 0,
        )


def _judgements_from(stored: Row) -> dict[str, Judgement]:
    return {key: Judgement(**_from_json(each)) for key, each in stored.items()}


def paper_from(row: Row) -> Paper:
    return StoredPaper._make(row[column] for column in StoredPaper._fields).as_paper()


def _text_columns(name: str, text: str) -> dict[str, Any]:
    """Users' text goes in the column of this name, and a phrase in the one beside it."""
    if isinstance(text, Phrase):
        return {name: "", f"{name}_phrase": as_stored(text)}
    return {name: text, f"{name}_phrase": None}


def text_from(row: Row, name: str) -> str:
    text: str = from_stored(row.get(f"{name}_phrase")) or row.get(name) or ""
    return text


def command_row(command: Command) -> dict[str, Any]:
    return vars(command) | _text_columns("subject", command.subject) | _text_columns("reason", command.reason)


def command_from(row: Row) -> Command:
    values = {field.name: row[field.name] for field in fields(Command)}
    values.update(action=Action(row["action"]), step=Step(row["step"]))
    values.update(subject=text_from(row, "subject"), reason=text_from(row, "reason"))
    return Command(**values)


def _protest_row(protest: Protest) -> Row:
    return (
        asdict(protest)
        | {"deleted": False, "ruling": protest.ruling.value}
        | _text_columns("effect", protest.effect)
    )


def _protest_from(row: Row) -> Protest:
    about = row["round_id"], row["entrant_id"], row["part_key"], row["claim"], Stamp(**row["logged"])
    decided = Stamp(**row["decided"]) if row["decided"] else None
    return Protest(*about, Ruling(row["ruling"]), row["note"], decided, text_from(row, "effect"), row["id"])


def _request_json(request: Request) -> Row:
    """A print of the changed slips is recorded as one of them all."""
    return {key: value for key, value in asdict(request).items() if key != "changed_only"}


def _printout_row(printout: Printout) -> Row:
    return asdict(printout) | {
        "deleted": False,
        "request": _request_json(printout.request),
        "slips": dict(printout.slips) or None,
        "lines": {who: list(line) for who, line in printout.lines.items()},
        "basis": printout.basis and _as_json(printout.basis),
        "recipe": None if printout.recipe is Recipe.ENGLISH_TEXT else printout.recipe.value,
    }


def _printed_result_from(stored: str | list[Any]) -> PrintedResult:
    """The first two formats stored it as text, such as "976.5, rank 2"."""
    if isinstance(stored, list):
        return PrintedResult(*stored)
    score, _, rank = stored.partition(", rank ")
    return PrintedResult(score, int(rank) if rank.isdigit() else None)


def _printout_from(row: Row) -> Printout:
    lines = {who: _printed_result_from(line) for who, line in row["lines"].items()}
    content = row["version"], row["digest"], lines, row["final"]
    recipe = Recipe(row["recipe"] or Recipe.ENGLISH_TEXT)
    return Printout(
        Request(**row["request"]),
        *content,
        Stamp(**row["printed"]),
        row["id"],
        _basis_from(row["basis"]),
        recipe,
        row["slips"] or {},
    )


# The tables that an Event holds by identity, under the same names.
COLLECTIONS: dict[str, tuple[Callable[[Any], Row], Callable[[Row], Any]]] = {
    "competitors": (_competitor_row, competitor_from),
    "protests": (_protest_row, _protest_from),
    "printouts": (_printout_row, _printout_from),
}
