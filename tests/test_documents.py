import io
import re
from dataclasses import replace
from datetime import datetime
from itertools import product

import pytest
from PIL import Image
from pypdf import PdfReader

from app.domain.competitors import Participation
from app.domain.kinds import Items
from app.domain.papers import Adjustment, Status
from app.domain.printouts import Request
from app.domain.rounds import Round
from app.reports.drawing.canvas import PageSetup
from app.review.printouts import on_the_wall
from app.scoring.results import Results
from app.services import competitors, documents, events, finalising, papers, protests, rounds
from app.services.document_kinds import DOCUMENTS
from app.services.printouts import record_printed, take_down
from app.services.spoilers import spoiler_warnings

from .builders import (
    changed,
    event_of,
    every_kind,
    paper,
    pdf_pages,
    pts,
    puzzle,
    report_json,
    ticks,
    who,
    with_totals,
)
from .world import LONG_NAME, made, pages, squeezed, world


def logo():
    file = io.BytesIO()
    Image.new("RGBA", (50, 20), "red").save(file, "PNG")
    return file.getvalue()


def correct(desk, number, total, round_=2):
    new = paper(desk.event, number, round_=round_, total=total)
    saved = desk.event.paper(new.round_id, new.entrant_id)
    papers.save_paper(desk, new, saved.digest if saved else "")


def stale(desk):
    return {sheet.title: sheet.changes for sheet in on_the_wall(desk.results) if sheet.changes}


def test_every_document_prints_on_both_papers_with_no_character_missing(desks):
    desk = desks(replace(world("升目川 Győző"), logo=logo()))
    protests.log_protest(desk, desk.event.rounds[0].id, who(desk.event, 3).id, "", "Look again")
    protests.uphold(desk, desk.event.protests_in_force[0], "Agreed", points=pts(5))
    for kind, (paper_size, size) in product(DOCUMENTS, [("a4", (595, 842)), ("letter", (612, 792))]):
        pdf = made(desk, kind, DOCUMENTS[kind].needs_round).as_pdf(PageSetup(paper_size))
        boxes = (page.mediabox[2:] for page in PdfReader(io.BytesIO(pdf.content)).pages)
        sizes = {tuple(sorted(map(round, box))) for box in boxes}
        assert (kind, sizes, pdf.warnings) == (kind, {(720, 1280) if kind == "slides" else size}, [])


def test_every_document_of_an_event_without_competitors_is_still_a_page(desks):
    desk, kinds = desks(event_of(ticks(10), people=0)), DOCUMENTS.keys() - {"personal"}
    assert [kind for kind in kinds if not pages(desk, kind, DOCUMENTS[kind].needs_round)[0]] == []


@pytest.mark.parametrize(
    "kind", ["certificates", "cards", "stickers", "slips", "sheets", "personal", "announcer", "book"]
)
def test_a_long_name_is_whole_where_it_is_handed_over_or_read_out(kind):
    text = pages(world(LONG_NAME), kind, DOCUMENTS[kind].needs_round)[0]
    assert LONG_NAME in text
    assert "…" not in text


def test_a_long_name_is_whole_on_every_slide():
    shown = [text for text in pages(world(LONG_NAME), "slides") if "Maria" in text]
    assert [LONG_NAME in text for text in shown] == [True] * 4


@pytest.mark.parametrize(
    ("kind", "wanted"),
    [
        ("teams", "1 South Cy, Di 580 280 300"),
        ("results", "1 South Cy, Di 580"),
        ("book", "Best team: South"),
        ("book", "2 North Ann, Ben 570"),
        ("standings", "Ann Norway North 270"),
        ("personal", "1st with Team South"),
        ("certificates", "South Cy, Di 1st place of 1 official team, with a total of 580"),
    ],
)
def test_the_teams_are_in_every_document_of_results(kind, wanted):
    assert squeezed(wanted) in squeezed("".join(pages(world(), kind)))


def test_an_event_without_them_shows_no_teams_categories_or_tie_breaks():
    text = " ".join(pages(with_totals(event_of(Round("Round 1")), [3, 2, 1]), "book"))
    assert re.findall("(?i)team|official|decided|dropped|bonus", text) == []


def test_a_certificate_says_when_a_place_is_shared_and_what_else_was_won():
    (text,) = pages(event := (world()), "certificates", competitor_id=who(event, 3).id)
    assert squeezed("3rd place, shared of 6 competitors, with a total of 140") in squeezed(text)
    assert "2nd in the official ranking · 1st with Team South · best of Greece" in text


def test_a_personal_report_has_each_round_with_its_bonus_and_the_total():
    (text,) = pages(event := (world()), "personal", competitor_id=who(event, 1).id)
    assert "2 right · Time bonus for 7 minutes +70 170 170 1 of 6 170" in text
    assert "Total of No. 1 Ann 270" in text


def test_a_slip_shows_what_was_entered_for_each_puzzle_and_why_the_score_differs_from_their_sum():
    event = event_of(every_kind(), people=2)
    marks = ["r", "p10", "w", "n7", "b", "v12", "aRRWR", "p3"]
    event = event.with_papers([replace(paper(event, 2, marks), adjustment=Adjustment(pts(-2), "Late"))])
    (text,) = pages(event, "slips", 1)
    for wanted in (
        "Solver 2 ",
        "90 points",
        "Differences (7 of 8)",
        "Fewest (value 12)",
        "Bubbles (RRWR)",
        "-2 (Late)",
    ):
        assert wanted in text
    assert "Solver 1" not in text


def test_those_who_sit_out_get_no_marking_sheet_and_no_sticker():
    event = event_of(ticks(10))
    event = event.with_papers([paper(event, 2, status=Status.SAT_OUT)])
    for kind in "sheets", "stickers":
        assert re.findall(r"Solver \d", pages(event, kind, 1)[0]) == ["Solver 1", "Solver 3"]


def test_a_marking_sheet_says_that_1_is_right_only_where_something_is_ticked():
    event = event_of(ticks(10), Round("Words", (puzzle("Grid", Items(70, pts(10))),)))
    assert ["1right" in squeezed(pages(event, "sheets", at)[0]) for at in (1, 2)] == [True, False]


def test_a_printed_protest_keeps_its_whole_claim(desks):
    desk, claim = (
        desks(world()),
        "The loop is clear in the second grid, although the first attempt was crossed out.",
    )
    protests.log_protest(desk, desk.event.rounds[0].id, who(desk.event, 3).id, "", claim)
    assert claim in pages(desk, "protests")[0]


def test_the_statistics_count_the_same_papers_in_the_heading_and_for_each_puzzle(cli, desks):
    desks(changed(world(), 2, participation=Participation.DISQUALIFIED))
    data = report_json(cli, "statistics", "--round", 1)
    assert [(row["solved"], row["wrong"], row["blank"]) for row in data["rows"]] == [(3, 1, 1), (2, 2, 1)]
    assert sum(band["papers"] for band in data["spread"]) == 5


def test_a_best_score_with_a_bonus_is_not_given_out_of_a_smaller_one():
    assert "Best score 170 (the puzzles give 100)" in pages(world(), "round", 1)[0]


def test_a_round_is_captioned_by_its_name_or_where_that_is_only_a_number_by_its_author():
    event = event_of(Round("Round 1", author="Owls"), Round("Sprint", author="Larks"), Round("Round 3"))
    columns = made(event, "standings").tables[0].columns
    assert [column.full_header for column in columns[-3:]] == ["R1 Owls", "R2 Sprint", "R3"]


def test_the_legend_explains_only_the_signs_that_are_used():
    event = with_totals(event_of(Round("A"), Round("B"), people=2, best_rounds=1), [3, 2], [3, None])
    assert "Shaded: round winner ? not entered yet [ ] dropped" in pages(event, "standings")[0]


def test_an_option_that_a_document_would_ignore_is_wrong_usage(cli):
    assert (
        "no --scores-only"
        in cli("report", "event.tally", "slips", "--round", 1, "--scores-only", status=2).err
    )


# Standings after a round


def night(**rules):
    """Solver N sits out round N, and solves the continuous round in that slot."""
    timed = [Round(f"Round {n}") for n in (1, 2, 3)]
    event = event_of(*timed, Round("Extra", continuous=True), rounds_each=3, **rules)
    event = with_totals(event, [None, 80, 40], [100, None, 50], [60, 60, None], [30, 60, 120])
    return event.with_papers(paper(event, n, round_=n, status=Status.SAT_OUT) for n in (1, 2))


@pytest.mark.parametrize(
    ("after", "totals"),
    [(1, ["1.000", "1.000", "0.500"]), (2, ["1.500", "2.000", "1.000"]), (3, ["2.250", "2.500", "2.000"])],
)
def test_the_continuous_round_counts_from_the_slot_in_which_it_was_solved(cli, desks, after, totals):
    desk = desks(night())
    rows = sorted(report_json(cli, "standings", "--round", after)["rows"], key=lambda row: row["number"])
    assert [row["total"] for row in rows] == totals
    (text,) = pages(desk, "standings", after)
    assert f"Standings after Round {after}" in text
    assert f"{3 * after} of {3 * after} papers in" in text


def test_a_tie_break_on_a_later_round_decides_nothing_yet(cli, desks):
    desks(night(tie_breaks=("round:2",)))
    assert [row["rank"] for row in report_json(cli, "standings", "--round", 1)["rows"]] == [1, 1, 3]


def test_team_standings_after_a_round_leave_out_later_team_rounds(cli, desks):
    desks(world())
    rows = report_json(cli, "teams", "--round", 2)["rows"]
    assert [(row["name"], row["total"]) for row in rows] == [("North", "470"), ("South", "280")]


# No stale sheet on the wall

SHEETS = [
    ("standings", 0),
    ("standings", 2),
    ("round", 2),
    ("slips", 2),
    ("teams", 0),
    ("countries", 0),
    ("announcer", 0),
]


def print_all(desk):
    for kind, round_ in SHEETS:
        record_printed(desk, made(desk, kind, round_))


def on_first_pages(desk, pattern):
    return [re.search(pattern, pages(desk, kind, round_)[0])[0] for kind, round_ in SHEETS]


def test_a_results_sheet_keeps_its_version_until_it_changes_and_all_are_reprinted_in_one_go(desks):
    print_all(desk := desks(world()))
    assert stale(desk) == {}
    assert set(on_first_pages(desk, r"Version \d")) == {"Version 1"}
    correct(desk, 1, 95)
    assert len(stale(desk)) == len(SHEETS)
    again = documents.together(desk.results, [sheet.printout.request for sheet in on_the_wall(desk.results)])
    printed = pdf_pages(again.as_pdf(PageSetup()).content)
    assert ["Version 2" in text for text in printed] == [True] * len(SHEETS)
    record_printed(desk, again)
    assert stale(desk) == {}


def test_finalising_makes_every_sheet_final_and_its_printout_stale(desks):
    print_all(desk := desks(world()))
    assert set(on_first_pages(desk, "FINAL|PROVISIONAL")) == {"PROVISIONAL"}
    finalising.finalise(desk)
    assert list(stale(desk).values()) == ["now final"] * len(SHEETS)
    assert set(on_first_pages(desk, "FINAL|PROVISIONAL")) == {"FINAL"}


def test_only_the_sheets_that_a_change_touches_go_stale_and_they_say_what_changed(desks):
    desk = desks(world())
    record_printed(desk, made(desk, "results"))
    correct(desk, 6, 70)
    assert stale(desk).keys() >= {"Standings", "Classics"}
    assert stale(desk).keys().isdisjoint({"Sprint", "Relay"})
    assert stale(desk)["Standings"] == "Flo (was 10, rank 6; now 70, rank 5)"
    desk.undo()
    assert stale(desk) == {}


def rename(desk):
    competitors.change_competitor(desk, replace(who(desk.event, 2), name="Benedek"))


def withdraw(desk):
    competitors.change_competitor(desk, replace(who(desk.event, 6), participation=Participation.WITHDRAWN))


def rename_round(desk):
    rounds.change_round(desk, replace(desk.event.rounds[0], name="Dash"))


def absent_instead_of_zero(desk):
    saved = desk.event.paper(desk.event.rounds[0].id, who(desk.event, 6).id)
    papers.save_paper(desk, paper(desk.event, 6, status=Status.ABSENT), saved.digest)


def confirm_by_play_off(desk):
    events.set_play_off(desk, [who(desk.event, number).id for number in (1, 2)])


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        *(
            ("standings", each)
            for each in (rename, withdraw, rename_round, absent_instead_of_zero, confirm_by_play_off)
        ),
        ("teams", rename),
        ("announcer", confirm_by_play_off),
    ],
)
def test_a_change_that_shows_on_a_sheet_makes_it_stale_though_no_total_moves(desks, kind, change):
    desk = desks(world())
    record_printed(desk, made(desk, kind))
    change(desk)
    assert len(stale(desk)) == 1


def test_a_change_far_down_the_field_leaves_the_announcers_list_good(desks):
    desk = desks(world())
    record_printed(desk, made(desk, "announcer", top=3))
    correct(desk, 6, 15)
    assert stale(desk) == {}


def test_a_paper_saved_while_a_sheet_prints_makes_it_stale_at_once(desks):
    desk = desks(world())
    report = made(desk, "standings")
    correct(desk, 6, 15)
    record_printed(desk, report)
    assert list(stale(desk)) == ["Standings"]


def test_a_sheet_that_is_taken_down_is_no_longer_watched_and_its_versions_go_on(cli, desks):
    desks(world())
    cli("report", "event.tally", "standings", "-o", "s.pdf", "--record")
    take_down(desk := desks(), Request("standings"))
    correct(desk, 6, 15)
    assert on_the_wall(desk.results) == []
    assert "Version 2" in pages(desk, "standings")[0]


# Spoilers


def half_solved(**details):
    event = event_of(ticks(10, **details), Round("Last", starts=datetime(2030, 1, 2, 7), minutes=100))
    return event.with_papers([paper(event, 1, "r")])


@pytest.mark.parametrize(
    ("details", "hour", "warns"),
    [
        ({"starts": datetime(2030, 1, 1, 9), "minutes": 100}, 10, True),
        ({"starts": datetime(2030, 1, 1, 9), "minutes": 100}, 11, False),
        ({"continuous": True}, 23, True),
        ({}, 10, False),
    ],
)
def test_a_round_that_some_have_yet_to_solve_is_a_spoiler(details, hour, warns):
    event = half_solved(**details)
    warnings = spoiler_warnings(
        Results(event), Request("round", event.rounds[0].id), datetime(2030, 1, 1, hour)
    )
    assert ["Round 1" in warning for warning in warnings] == [True] * warns


def test_only_documents_that_show_points_for_each_puzzle_are_spoilers():
    results, now = Results(half_solved(continuous=True)), datetime(2030, 1, 1)

    def spoilers(**wishes):
        return {kind for kind in DOCUMENTS if spoiler_warnings(results, Request(kind, **wishes), now)}

    assert spoilers(details=False) == {"slips", "statistics", "marks", "book"}
    assert spoilers() - spoilers(details=False) == {"round", "results"}


def test_the_command_line_warns_of_a_spoiler_and_scores_only_gives_none_away(cli, desks):
    event = event_of(ticks(10, continuous=True))
    desks(event.with_papers([paper(event, 1, "r")]))
    assert "yet to solve" in cli("report", "event.tally", "round", "--round", 1, "-o", "r.pdf").err
    assert "yet to solve" in cli("export", "event.tally", "out").err
    assert cli("report", "event.tally", "round", "--round", 1, "-o", "r.pdf", "--scores-only").err == ""
    assert "Puzzle 1" not in pdf_pages("r.pdf")[0]


@pytest.mark.parametrize(("totals", "median"), [([1, 143, 150, 200], "146.5"), ([1, 143, 150], "143")])
def test_the_median_of_an_even_field_lies_between_its_middle_scores(totals, median):
    event = with_totals(event_of(Round("A"), people=4), totals)
    assert f"median {median}," in made(event, "statistics").tables[0].subtitle
