"""What a full field takes on A4, how small its figures get, and slips for only some."""

import io
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from pypdf import PdfReader

from app.domain.printouts import Request
from app.domain.refusal import Refusal
from app.reports.drawing.canvas import PageSetup
from app.services import papers, printouts, rounds
from app.services.demo import demo_event

from .builders import changed, event_of, paper, pdf_pages, pts, report_json, ticks, who
from .laptops import save, saved
from .world import LONG_NAME, made, pages, world


@cache
def full_field(marks=0):
    """The sample, or one round of this many marks in which all 130 have a paper."""
    event = demo_event(finished=True)
    if marks:
        event = event_of(ticks(*[25] * marks), people=event.roster)
        event = event.with_papers(
            paper(event, n, ("rwb" * 99)[n % 3 :] if n % 7 else "r" * 99) for n in range(1, 131)
        )
    return changed(event, 1, name=LONG_NAME)


def sizes_of_figures(content):
    sizes = set()

    def note(text, matrix, text_matrix, font, size):
        if any(character.isdigit() for character in text) and "Puzzle " not in text:
            sizes.add(round(size, 2))

    for page in PdfReader(io.BytesIO(content)).pages:
        page.extract_text(visitor_text=note)
    return sizes


@pytest.mark.parametrize(
    ("marks", "kind", "round_", "details", "most"),
    [
        (0, "standings", 0, True, 3),
        (0, "round", 7, True, 4),
        (0, "round", 10, True, 4),
        (44, "round", 1, True, 4),
        (0, "round", 7, False, 2),
        (44, "round", 1, False, 2),
    ],
)
def test_130_competitors_take_few_pages_with_no_figure_under_8_points(marks, kind, round_, details, most):
    report = made(full_field(marks), kind, round_, details=details)
    content = report.as_pdf(PageSetup()).content
    assert len(pdf_pages(content)) == report.page_count(PageSetup()) <= most
    assert min(sizes_of_figures(content)) >= 8


@pytest.mark.parametrize("count", [1, 41, 42, 43, 66, 67, 68, 69, 70, 71, 137])
def test_every_row_is_printed_once_wherever_the_pages_break(count):
    event = event_of(ticks(10), people=[f"Solver{n}x" for n in range(count + 1)])
    event = event.with_papers(paper(event, n, "r") for n in range(2, count + 2))
    text = " ".join(pages(event, "round", 1))
    assert [text.count(f"Solver{n}x 10 1.000") for n in range(1, count + 1)] == [1] * count
    assert text.count("Not entered yet: Solver0x") == 1


def test_a_small_field_and_large_print_have_large_type(cli, desks):
    desks(full_field())
    cli("report", "event.tally", "standings", "--large-print", "-o", "large.pdf")
    small = made(world(), "standings").as_pdf(PageSetup()).content
    large = Path("large.pdf").read_bytes()
    assert len(pdf_pages(large)) > 6
    assert {13} <= sizes_of_figures(small) & sizes_of_figures(large)


@pytest.mark.parametrize(("kind", "most"), [("slips", 15), ("sheets", 30)])
def test_slips_and_marking_sheets_share_their_pages(kind, most):
    report = made(full_field(), kind, 7)
    assert report.page_count(PageSetup()) <= most < report.page_count(PageSetup(large_print=True))


def marked():
    event = event_of(ticks(10, 10, 20), people=4)
    return event.with_papers(paper(event, n, "rwb") for n in (1, 2, 3))


def on_slips(source, **wishes):
    text = " ".join(pages(source, "slips", 1, **wishes))
    return [n for n in range(1, 5) if f"Solver {n}" in text]


def print_slips(desk, **wishes):
    printouts.record_printed(desk, made(desk, "slips", 1, **wishes))


def test_one_competitors_slip_is_theirs_alone_in_every_format_and_puts_nothing_on_the_wall(desks, cli):
    desk = desks(marked())
    assert on_slips(desk, competitor_id=who(desk.event, 2).id) == [2]
    assert [row["number"] for row in report_json(cli, "slips", "--round", 1, "--competitor", 2)["rows"]] == [
        2
    ]
    print_slips(desk, competitor_id=who(desk.event, 2).id)
    assert not desk.event.printouts
    assert (
        "no marked paper"
        in cli("report", "event.tally", "slips", "--round", 1, "--competitor", 4, status=1).err
    )


def test_changed_slips_are_those_whose_own_marks_or_score_differ_from_the_last_print(desks):
    desk = desks(marked())
    assert on_slips(desk, changed_only=True) == [1, 2, 3]
    print_slips(desk)
    save(desk, 4, "rrr")  # which moves everyone's rank and share
    save(desk, 2, "wrb")  # the same score from other marks
    assert on_slips(desks(), changed_only=True) == [2, 4]
    print_slips(desk, changed_only=True)
    with pytest.raises(Refusal, match="No slip has changed"):
        on_slips(desk, changed_only=True)
    rounds.set_void(desk, desk.event.rounds[0].id, desk.event.rounds[0].puzzles[2], True)
    assert 4 in on_slips(desk, changed_only=True)


def test_slips_that_an_earlier_format_recorded_are_compared_by_their_scores(desks):
    desk = desks(marked())
    print_slips(desk)
    papers.adjust_paper(desk, saved(desk, 3), pts(5), "misprint")
    (printout,) = desk.event.printouts.values()
    assert printout.request == Request("slips", desk.event.rounds[0].id)
    event = replace(desk.event, printouts={printout.id: replace(printout, slips={})})
    assert on_slips(event, changed_only=True) == [3]
