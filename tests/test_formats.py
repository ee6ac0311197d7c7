"""An event file of each format, made when that format was new, opens whole."""

import shutil
import tomllib

import pytest

from app.domain.kinds import KINDS
from app.domain.points import show_points
from app.models.databases.database import FORMAT_VERSIONS
from app.review.awards import outcomes
from app.services import copies, history, solutions

from .builders import ROOT
from .laptops import history_of, sides, titles

DATA = ROOT / "tests" / "data"


def round_summary(desk, round_):
    event, scores = desk.event, desk.results.rounds[round_.id].scores
    labels = [each.label for puzzle in round_.puzzles for each in (puzzle, *puzzle.parts) if each.label]
    pictures = solutions.pictures_of(desk, round_)
    cut = [[each.page, list(each.box), len(pictures[each.picture])] for each in round_.solutions.values()]
    finishes = [list(paper.finish) for paper in event.pile(round_.id).values() if paper.extra_seconds]
    since_format_1 = {"labels": labels, "solutions": cut, "only": list(round_.only), "finishes": finishes}
    return {key: value for key, value in since_format_1.items() if value} | {
        "name": round_.name,
        "when": round_.when,
        "terms": round_.terms,
        "final": desk.results.is_final(round_.id),
        "kinds": [type(part.kind).__name__ for part in round_.parts],
        "void": [puzzle.name for puzzle in round_.puzzles if puzzle.void],
        "papers": {
            event.competitor(id_).name: [
                paper.status,
                [paper.marks[part.key] for part in round_.parts if paper.marks],
                show_points(scores.get(id_, 0)),
            ]
            for id_, paper in event.pile(round_.id).items()
        },
    }


def set_up_summary(event):
    latin_names = [who.latin_name for who in event.roster if who.latin_name]
    rules = event.rules
    since_format_3 = {
        "language": event.language,
        "latin_names": latin_names,
        "codes_clubs_and_births": [each for c in event.roster if any(each := [c.code, c.club, c.born])],
        "divisions": list(rules.divisions),
        "contest_rules": [
            str(each) for each in (*rules.birth_categories, rules.about_teams, rules.play_off_starts) if each
        ],
    }
    return {key: value for key, value in since_format_3.items() if value not in ("en", [])} | {
        "name": event.name,
        "place": event.place,
        "rules": str(event.rules),
        "competitors": [
            [c.number, c.name, c.country, c.team, c.official, list(c.categories), c.participation]
            for c in event.roster
        ],
        "breaks": [[each.name, each.starts, each.minutes] for each in event.breaks],
        "logo_bytes": len(event.logo),
        "play_off": [event.competitor(id_).number for id_ in event.play_off],
    }


def work_summary(desk):
    event, commands = desk.event, {line.command for line in history_of(desk)}
    papers = [paper for pile in event.piles.values() for paper in pile.values()]
    since_format_5 = {
        "awards": [
            [each.title, each.award.sponsor, [prize.standing.competitor.number for prize in each.prizes]]
            for each in (outcomes(desk.results) if event.ceremony else [])
        ],
        "slips": [len(p.slips) for p in event.printouts.values() if p.slips],
    }
    return {key: value for key, value in since_format_5.items() if value} | {
        "rounds": [round_summary(desk, round_) for round_ in event.rounds],
        "checked": [event.whose(paper.round_id, paper.entrant_id) for paper in papers if paper.checked],
        "adjustments": [str(paper.adjustment) for paper in papers if paper.adjustment],
        "protests": [
            [event.competitor(p.entrant_id).number, p.claim, p.ruling, p.note]
            for p in event.protests_in_force
        ],
        "printouts": [
            [p.request.kind, event.round(p.request.round_id).name, p.version, p.final]
            for p in sorted(event.printouts.values(), key=lambda each: each.request.kind)
        ],
        "conflicts": titles(desk),
        "first_conflict": sides(desk),
        "commands": len(commands),
        "markers": history.markers(desk),
        "stations": sorted({command.station for command in commands}),
        "redo": str(desk.next_redo()),
    }


def written_down(version):
    return tomllib.loads((DATA / f"{version}.toml").read_text(encoding="utf-8"))


@pytest.mark.on_file_and_server
@pytest.mark.parametrize("version", FORMAT_VERSIONS)
def test_a_file_of_each_format_opens_whole_and_can_be_worked_on(version, desks, places, station, tmp_path):
    copies.copy_event(
        shutil.copy(DATA / f"{version}.tally", tmp_path / "sample.tally"), places("event.tally")
    )
    station.remember("station", "main-desk")
    desk = desks()
    assert set_up_summary(desk.event) | work_summary(desk) == written_down(version)
    desk.redo()
    assert "Late Entrant" not in [each.name for each in desk.event.roster]
    copies.check_integrity(desk)


def test_the_newest_sample_has_every_kind_of_puzzle():
    kinds = {kind for round_ in written_down(FORMAT_VERSIONS[-1])["rounds"] for kind in round_["kinds"]}
    assert kinds == {kind.__name__ for kind in KINDS.values()}
