"""Timetables as they are published. Every text here is invented."""

import io
from contextlib import suppress
from datetime import date, datetime, time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from xlsxwriter import Workbook

from app.domain.refusal import Refusal
from app.domain.rounds import Round
from app.services.imports import preview_timetable

from .builders import event_of, report_json, write

SATURDAY = date(2030, 5, 4)


def planned(text, event=None, first_date=SATURDAY):
    event = event or event_of(people=0)
    plan = preview_timetable(event, "timetable", text, first_date).plan
    plan.check()
    return plan.applied_to(event), plan


def rounds_of(event):
    return [(each.name, each.when) for each in event.rounds]


@pytest.mark.parametrize(
    "text",
    [
        "SATURDAY 22:00–23:40  Round 1\n23:40-00:10 Soup\nSUNDAY 00:10–01:50 Round 2",
        "22:00 - 23:40 Round 1\n23:40 - 0:10 Soup\n0:10 - 1:50 Round 2",
        "Saturday, 4 May 2030\n22.00–23.40 Round 1\n23.40–00.10 Soup\n\nSunday, May 5th\n00.10–01.50 Round 2",
        "Round 1: 10 - 11:40 pm\nSoup: 11:40 pm - 12:10 am\nRound 2: 12:10 - 1:50",
        "Day 1\n22:00 Round 1 (100 minutes)\n23:40 Soup (30 min)\nDay 2\n00:10 Round 2, 100 min",
        "Date\tStart\tEnd\tWhat\n04.05.2030\t22:00\t23:40\tRound 1\n"
        "04.05.2030\t23:40\t00:10\tSoup\n05.05.2030\t00:10\t01:50\tRound 2",
        "Round\tStarts\tMinutes\n1\t2030-05-04 22:00:00\t100\nSoup\t2030-05-04 23:40:00\t30\n2\t2030-05-05 00:10:00\t100",
        "| Time | Event | Room |\n|---|---|---|\n| 22:00–23:40 | Round 1 | Hall |\n"
        "| 23:40–00:10 | Soup | Bar |\n| 00:10–01:50 | Round 2 | Hall |",
        "Exported: 2031-01-02 10:15\nWhat\tEnd\tStart\tDate\nRound 1\t23:40\t22:00\t47607\nSoup\t00:10\t23:40\t47607\n"
        "Round 2\t01:50\t00:10\t47608",
        "Samstag\n22h00 - 23h40 Round 1\n23h40 - 00h10 Soup\nSonntag\n00h10 - 01h50 Round 2",
        "１. ２２：００～２３：４０ Round 1\n２. ２３：４０～２４：１０ Soup\n３. ２４：１０～２５：５０ Round 2",
    ],
)
def test_a_night_reads_alike_in_any_layout(text):
    event, plan = planned(text)
    assert rounds_of(event) == [("Round 1", "Sat 4 May, 22:00–23:40"), ("Round 2", "Sun 5 May, 00:10–01:50")]
    assert [(b.name, b.starts, b.minutes) for b in event.breaks] == [
        ("Soup", datetime(2030, 5, 4, 23, 40), 30)
    ]
    assert plan.warnings == []
    assert str(planned(text, event)[1]) == "0 added, 0 changed, 3 unchanged"


BY_AUTHOR = """FRIDAY 19:00–20:30 DINNER
SATURDAY 09:00 OFFICIAL START   (the rounds, by author)
09:00–10:40 ANN VELL
10:50–12:30 TEAM NORTH
12:40–14:20 BO ORRO, CY TAMM
CONTINUOUSLY NIGHT OWLS
SUNDAY 11:00–ONWARDS FINAL CEREMONY"""


def test_rounds_listed_by_their_authors_are_told_from_meals():
    event, _ = planned(BY_AUTHOR)
    assert [(r.name, r.author, r.continuous) for r in event.rounds] == [
        ("Round 1", "Ann Vell", False),
        ("Round 2", "Team North", False),
        ("Round 3", "Bo Orro, Cy Tamm", False),
        ("Round 4", "Night Owls", True),
    ]
    assert [(b.name, b.starts.day, b.minutes) for b in event.breaks] == [
        ("Dinner", 3, 90),
        ("Official Start", 4, None),
        ("Final Ceremony", 5, None),
    ]


def test_rounds_that_the_event_has_are_found_by_author_or_else_by_place_with_a_warning():
    rounds = (
        Round("Morning", author="Di Kesk"),
        Round("Pair", author="Cy Tamm and Bo Orro"),
        Round("North", author="Team North"),
    )
    event, plan = planned(BY_AUTHOR, event_of(*rounds))
    assert [(r.name, r.starts and r.starts.hour) for r in event.rounds] == [
        ("Morning", 9),
        ("Pair", 12),
        ("North", 10),
        ("Round 4", None),
    ]
    assert plan.warnings == ["Line 3, “Ann Vell”, was taken as Morning, going by its place."]


@pytest.mark.parametrize(
    ("text", "first_date", "reason"),
    [
        ("09:00 Round 1", None, "--date"),
        ("04/05/2030 09:00 Round 1", None, "not plainly one date"),
        ("Monday 09:00 Round 1", SATURDAY, "none of its days is Saturday"),
        ("Saturday 09:00 Round 1\nMonday 5 May 09:00 Round 2", SATURDAY, "line 2"),
        ("Round 1\nRound 2", SATURDAY, "no line gives both a time"),
        ("09:00 Tea\n" * 3000, SATURDAY, "limit"),
    ],
)
def test_what_is_unclear_is_refused_with_the_remedy(text, first_date, reason):
    with pytest.raises(Refusal, match=reason):
        planned(text, first_date=first_date)


def test_a_date_in_the_text_or_the_event_needs_no_option():
    assert planned("13/05/2030 09:00 Round 1", first_date=None)[0].rounds[0].starts == datetime(
        2030, 5, 13, 9
    )
    late = event_of(Round("Round 1", starts=datetime(2030, 5, 4, 9), minutes=100))
    assert rounds_of(planned("09:30 Round 1", late, None)[0]) == [("Round 1", "Sat 4 May, 09:30–11:10")]


def test_doubtful_lines_are_named():
    _, plan = planned("14:00 Round 1\nBring a pen\n10:00 Round 2")
    assert plan.warnings == [
        "These give no time, and were left out: line 2 “Bring a pen”.",
        "These start before the line above them, so check their days: line 3.",
    ]


def test_a_workbook_is_imported_and_taken_back_and_the_export_reads_back(cli):
    content = io.BytesIO()
    with Workbook(content) as book:
        sheet, clock = book.add_worksheet(), book.add_format({"num_format": "hh:mm"})
        for row, (starts, ends, what) in enumerate(
            [(time(23), time(0, 40), "Round 1"), (time(1), time(2), "Soup")]
        ):
            sheet.write_row(row, 0, [starts, ends], clock)
            sheet.write(row, 2, what)
    cli("new", "event.tally")
    cli("import", "event.tally", "timetable", write("times.xlsx", content.getvalue()), "--date", "2030-05-04")
    rows = report_json(cli, "timetable")["rows"]
    assert [(row["starts"], row["minutes"]) for row in rows] == [
        ("2030-05-04T23:00:00", 100),
        ("2030-05-05T01:00:00", 60),
    ]
    cli("report", "event.tally", "timetable", "-o", "out.csv")
    assert "0 added, 0 changed, 2 unchanged" in cli("import", "event.tally", "timetable", "out.csv").out
    cli("undo", "event.tally")
    assert report_json(cli, "timetable")["rows"] == []


PIECES = "9:00~23:59~24:00~0.10~12~-~–~am~pm~Monday~31 Feb~2030-13-45~5 May~Day 99~"
PIECES += "Round 1~Round 0~Tea~continuous~999 min~0 min~\n~\n~\t"


@given(
    st.lists(st.sampled_from(PIECES.split("~")), max_size=20).map(" ".join) | st.text(max_size=40),
    st.sampled_from([SATURDAY, None, date.max, date.min]),
)
def test_any_text_is_read_or_refused(text, first_date):
    with suppress(Refusal):
        event, _ = planned(text, first_date=first_date)
        assert event.rounds or event.breaks
