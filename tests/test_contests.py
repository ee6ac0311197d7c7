"""The rules of school, national and crossword contests, through files, documents, history and merging.

Their arithmetic is in `test_scoring_properties.py`, and in the worked examples of docs/scoring.md.
"""

import json
import shutil
from dataclasses import replace
from datetime import datetime, time, timedelta
from pathlib import Path

import pytest
import xlsxwriter

from app import search
from app.domain.births import BirthCategory
from app.domain.bonus import Bonus
from app.domain.competitors import Competitor
from app.domain.finish import Finish
from app.domain.kinds import ShareOfBest
from app.domain.papers import Adjustment
from app.domain.refusal import Refusal
from app.domain.rounds import Round
from app.domain.rules import PlayOffStarts
from app.reports.ceremony import Stage, slides
from app.reports.drawing.hall import hall_pages
from app.reports.drawing.play_off import countdown_words
from app.reports.honours import honours
from app.reports.site.pages import site_files
from app.review.awards import outcomes
from app.review.tasks import Fix, tasks
from app.scoring.play_off import play_offs
from app.scoring.results import Results
from app.services import competitors, copies, events, finalising, papers, printouts, rounds
from app.services.document_kinds import DOCUMENTS
from app.spellings import Group

from .builders import ROOT, changed, event_of, paper, pts, puzzle, report_json, ticks, who, with_totals, write
from .laptops import merge, merge_both_ways, save, saved, settle, sides, sql, titles
from .world import made, pages, squeezed

DIVISIONS = "Juniors", "Seniors"
UNDER_18 = BirthCategory("Under 18", "2008-09-01")


def school(**rules):
    """Juniors: Ann 200, Ben 100. Seniors: Cy 200, Di 125."""
    people = [
        Competitor(n, name, team=club, categories=(division,), code=code, club=club, born=born)
        for n, (name, code, division, club, born) in enumerate(
            [
                ("Ann", "J1", "Juniors", "Hill School", "2013-07-19"),
                ("Ben", "J2", "Juniors", "Lake School", "2012-11-23"),
                ("Cy", "S1", "Seniors", "Hill School", "2009-03-27"),
                ("Di", "S2", "Seniors", "Lake School", "2007-05-29"),
            ],
            1,
        )
    ]
    listed = Round("Shared"), Round("Easy", only=("Juniors",)), Round("Hard", only=("Seniors",))
    event = event_of(*listed, people=people, divisions=DIVISIONS, scale=pts(100), decimals=0, **rules)
    return with_totals(event, [40, 20, 80, 60], [10, 5], [None, None, 50, 25])


def placed(event):
    return [(s.competitor.name, s.rank, s.shown_total) for s in Results(event).standings]


def to_do(desk, fix):
    return [task.text for task in tasks(desk.results) if task.fix is fix]


def import_people(cli, text, *options, status=0):
    return cli("import", "event.tally", "competitors", write("people.csv", text), *options, status=status)


def import_marks(cli, text, *options, status=0, round_=1):
    file = write("marks.csv", text)
    return cli("import", "event.tally", "marks", file, "--round", round_, *options, status=status)


# Definitions


@pytest.mark.parametrize("template", ["school", "national", "crossword"])
def test_a_template_says_that_it_is_our_own_and_survives_being_exported(template, cli):
    assert "not the official rules" in events.template_file(template).read_text(encoding="utf-8")
    assert cli("new", "event.tally", "--template", template).err == ""
    cli("report", "event.tally", "setup", "-o", "again.toml")
    one, other = (events.defined_event(file) for file in (events.template_file(template), Path("again.toml")))
    assert one.rules == other.rules
    assert [(r.terms, r.only, [p.kind for p in r.parts]) for r in one.rounds] == [
        (r.terms, r.only, [p.kind for p in r.parts]) for r in other.rounds
    ]


def test_a_limit_that_is_a_date_survives_being_exported():
    events.export_definition(school(birth_categories=(UNDER_18,)), Path("again.toml"))
    assert events.defined_event(Path("again.toml")).rules.birth_categories == (UNDER_18,)


ROUND = '[[rounds]]\nname = "A"\n'


@pytest.mark.parametrize(
    ("definition", "said"),
    [
        (ROUND + "bonus = { per_minute = 10, by_place = [50] }", "two bonus rules at once"),
        (
            ROUND + "bonus = { per_minute = 10, per_error = 5, by_the_second = true }",
            "two bonus rules at once",
        ),
        (
            ROUND + "bonus = { per_minute = 10, per_error = 5, minor_mistake = 0.5 }",
            "two bonus rules at once",
        ),
        (ROUND + "bonus = { by_place = [30, 50] }", "from the highest down"),
        (ROUND + "bonus = { by_the_second = true }", "per_minute is missing"),
        (ROUND + "best_puzzles = 0", "best_puzzles: it cannot be 0"),
        (ROUND + 'only = ["Juniors"]', "would be no division"),
        (ROUND + 'puzzles = [{ name = "P", share_of = 20 }]', "share_of needs best"),
        ('rules = { divisions = ["A", "a"] }', "twice"),
        ("rules = { team_best = 0 }", "team_best: it cannot be 0"),
        ('rules = { team_tie_breaks = ["round:3"] }', "needs a round 3"),
        ("play_off = { finalists = 1, longest_delay = 60 }", "finalists: it cannot be 1"),
        ("play_off = { finalists = 4 }", "longest_delay is missing"),
        ('[[categories]]\nname = "U"', "no first or last birth"),
        ('[[categories]]\nname = "U"\nborn_from = "2008"', "without quotation marks"),
        ('[[categories]]\nname = "U"\nborn_from = 18', "no year or date"),
        ('[[categories]]\nname = "U"\nborn_from = 2010\nborn_until = 2008', "ends before it begins"),
    ],
)
def test_a_rule_that_cannot_apply_is_refused_and_makes_no_event(cli, definition, said):
    assert (
        said in cli("new", "event.tally", "--name", "N", "--from", write("e.toml", definition), status=1).err
    )
    assert not Path("event.tally").exists()


# Divisions


def test_someone_cannot_be_put_into_two_divisions(cli, desks):
    desk = desks(school())
    refusal = import_people(cli, 'Number,Name,Division\nJ3,Ed,"Juniors, Seniors"\n', status=1).err
    assert "row 2: Ed would be in several divisions: Juniors, Seniors" in refusal
    with pytest.raises(Refusal, match="several divisions"):
        competitors.change_competitor(desk, replace(who(desk.event, 1), categories=DIVISIONS))
    assert placed(desks().event) == placed(school())


def test_someone_in_no_division_or_in_two_is_a_task_and_sets_no_best_score(desks):
    desk = desks(changed(changed(school(), 1, categories=()), 3, categories=("Seniors", "Guests")))
    events.change_rules(desk, divisions=(*DIVISIONS, "Guests"))
    assert placed(desk.event) == [("Ben", 1, "200"), ("Di", 1, "200"), ("Ann", None, "0"), ("Cy", None, "0")]
    assert to_do(desk, Fix.ENTRY) == [
        "No. J1 Ann is in no division, and has no rank until one is chosen.",
        "No. S1 Cy is in several divisions, Seniors, Guests, and has no rank until one is chosen.",
    ]
    assert to_do(desk, Fix.PILE) == []


def test_a_list_names_a_division_in_any_spelling_and_one_that_names_none_changes_none(cli, desks):
    desks(school())
    import_people(cli, "Number,Name,Category\nJ1,Ann,Girls\nJ2,Ben,senior\nS3,Ed,JUNIORS\n")
    assert [each.categories for each in desks().event.roster] == [
        ("Girls", "Juniors"),
        ("Seniors",),
        ("Seniors",),
        ("Seniors",),
        ("Juniors",),
    ]


def test_a_paper_for_another_divisions_round_is_refused(cli, desks):
    desk = desks(school())
    assert (
        "row 2: Easy is only for Juniors" in import_marks(cli, "Number,Total\nS1,5\n", round_=2, status=1).err
    )
    with pytest.raises(Refusal, match="Easy is only for Juniors"):
        save(desk, 3, round_=2, total=5)
    with pytest.raises(Refusal, match="Shared is only for Juniors"):
        rounds.change_round(desk, replace(desk.event.rounds[0], only=("Juniors",)))


def test_a_paper_stops_counting_when_its_owner_changes_division_and_is_never_lost(desks):
    desk = desks(school())
    competitors.change_competitors(desk, [who(desk.event, 1).id], add_category="Seniors")
    assert ("Ann", 3, "50") in placed(desk.event)
    assert to_do(desk, Fix.ENTRY) == [
        "No. J1 Ann, Easy does not count: that round is not for their division."
    ]
    assert titles(desk) == []
    desk.undo()
    assert placed(desks().event) == placed(school())


@pytest.mark.parametrize(
    "rename",
    [
        lambda desk: events.change_rules(desk, divisions=("Kids", "Seniors")),
        lambda desk: competitors.use_one_spelling(desk, Group.CATEGORY, ["Juniors"], "Kids"),
    ],
)
def test_a_renamed_division_keeps_its_people_its_rounds_and_their_finality(desks, rename):
    desk = desks(school())
    finalising.finalise(desk, desk.event.rounds[1].id)
    rename(desk)
    assert (desk.event.rules.divisions, desk.event.rounds[1].only) == (("Kids", "Seniors"), ("Kids",))
    assert placed(desk.event) == placed(school())
    assert desk.results.is_final(desk.event.rounds[1].id)


def test_a_change_of_division_reopens_a_final_round_and_makes_its_sheet_stale(desks):
    desk = desks(school())
    shared = desk.event.rounds[0].id
    finalising.finalise(desk, shared)
    printouts.record_printed(desk, made(desk, "round", 1))
    with desk.because("Wrong year"):
        competitors.change_competitors(desk, [who(desk.event, 2).id], add_category="Seniors")
    assert not desk.results.is_final(shared)
    assert len(to_do(desk, Fix.PRINT)) == 1


def test_each_division_is_printed_on_its_own_pages_with_its_own_rounds():
    juniors, seniors = pages(school(), "standings")
    assert all(word in juniors for word in ("Juniors: Standings", "J1", "Hill School", "Easy"))
    assert not any(word in juniors for word in ("Cy", "Hard"))
    assert all(word in seniors for word in ("Seniors: Standings", "Cy", "Hard"))
    assert [("Best score 40" in page, "Best score 80" in page) for page in pages(school(), "round", 1)] == [
        (True, False),
        (False, True),
    ]
    assert (
        made(school(), "standings").as_csv().splitlines()[3] == "1,S1,Cy,Seniors,Hill School,200,2,100,,100"
    )


def test_each_division_has_its_own_prizes_podium_certificates_and_hall_pages():
    results = Results(school(team_best=1))
    assert [
        (each.title, [p.standing.competitor.name for p in each.prizes]) for each in outcomes(results)
    ] == [
        ("Teams", ["Hill School", "Lake School"]),
        ("Juniors: The top 2", ["Ann", "Ben"]),
        ("Seniors: The top 2", ["Cy", "Di"]),
    ]
    assert [slide.prize for slide in slides(results) if slide.stage is Stage.PODIUM] == [
        "Juniors: Congratulations",
        "Seniors: Congratulations",
    ]
    assert squeezed("Seniors: 1st place of 2 competitors") in squeezed(pages(school(), "certificates")[2])
    assert [page.title for page in hall_pages(results)] == [
        "Juniors: Standings",
        "Juniors: Easy",
        "Seniors: Standings",
        "Seniors: Hard",
        "Teams",
    ]


def test_the_working_stays_within_the_division(cli, desks):
    desks(school())
    assert cli("why", "event.tally", "j2").out.splitlines()[2:] == [
        "Division: Juniors",
        "Shared: 20 (entered as a total) = 20.",
        "    The best score is 40: 20 ÷ 40 × 100 → 50.",
        "Easy: 5 (entered as a total) = 5.",
        "    The best score is 10: 5 ÷ 10 × 100 → 50.",
        "Total: 50 + 50 = 100",
        "Rank: 2, with 1 competitor ahead.",
        "Behind: Ann: 200 against 100.",
        "Team Lake School: Rank 2.",
    ]


# Codes and clubs


def test_codes_are_listed_in_their_order_and_found_as_typed(cli, desks):
    desks(event_of(Round("A"), people=0))
    import_people(cli, "Number,Name\nA10,Ann\nB-2,Ben\nA2,Cy\n5E1,Di\n")
    event = desks().event
    assert [each.start_number for each in event.roster] == ["5E1", "A2", "A10", "B-2"]
    found = {
        query: [each.name for each in search.find(event.roster, query)]
        for query in ("a2", "b 02", "Ａ１", "2", "51")
    }
    assert found == {"a2": ["Cy"], "b 02": ["Ben"], "Ａ１": ["Ann"], "2": ["Cy", "Ben"], "51": ["Di"]}


def test_a_table_never_means_the_number_that_was_given_out_behind_a_code(cli, desks):
    desks(school())
    assert "no competitor has the number “1”" in import_marks(cli, "Number,Total\n1,5\n", status=1).err
    assert "j-01 is in row 2 too" in import_people(cli, "Number,Name\nJ1,Ann\nj-01,Ed\n", status=1).err


def test_a_plain_number_is_free_although_it_was_given_out_behind_a_code(cli, desks):
    desks(school())
    import_people(cli, "Number,Name,Division\n1,Ed,Juniors\n")
    rows = report_json(cli, "competitors")["rows"]
    assert [(row["number"], row["code"]) for row in rows] == [
        (1, None),
        (5, "J1"),
        (2, "J2"),
        (3, "S1"),
        (4, "S2"),
    ]


def test_a_lone_code_among_plain_numbers_is_pointed_out(cli, desks):
    desks(event_of(people=0))
    assert "row 4 “1O”" in import_people(cli, "Number,Name\n8,Ann\n9,Ben\n1O,Cy\n").err


def test_two_laptops_that_give_out_one_code_have_a_conflict_and_two_codes_have_none(cli, desks):
    desk = desks(school())
    cli("backup", "event.tally", "other.tally")
    other = desks(name="other.tally")
    for laptop, code, name in (desk, "J3", "Ed"), (other, "S3", "Flo"), (other, "j3", "Gus"):
        competitors.add_competitor(laptop, competitors.new_competitor(laptop.event, code, name))
    merge(desk, other)
    assert [title.casefold()[-22:] for title in titles(desk)] == ["were both given no. j3"]
    settle(desk, "Ed keeps it")
    assert desk.event.find_entrant("J4").name == "Gus"
    assert len({each.number for each in desk.event.roster}) == 7


def test_schools_are_the_teams_where_a_teams_best_count_and_tell_namesakes_apart(cli, desks):
    desks(event_of(Round("A"), people=0, team_best=3))
    import_people(cli, "Name,School\nAnn,Hill School\nAnn,Lake School\nBen,hill school\n")
    import_marks(cli, "Name,School,Total\nAnn,Lake School,7\n")
    desk = desks()
    assert [(s.competitor.name, s.shown_total) for s in desk.results.team_standings] == [
        ("Lake School", "1.000"),
        ("Hill School", "0.000"),
    ]
    assert to_do(desk, Fix.NAMESAKE) == []


# Births


@pytest.mark.parametrize(
    ("cells", "read"),
    [
        (["2008", "2008.0", "2008年", "-", ""], ["2008", "2008", "2008", "", ""]),
        (
            ["2008-04-03", "2008. 04. 03.", "3.4.2008", "3 April 2008", "Apr 3, 2008", "2008/4/3 0:00"],
            ["2008-04-03"] * 6,
        ),
        (["03/04/2008", "25/12/2007"], ["2008-04-03", "2007-12-25"]),
        (["03/04/2008", "12/25/2007"], ["2008-03-04", "2007-12-25"]),
    ],
)
def test_births_are_read_as_people_write_them(cli, desks, cells, read):
    desks(event_of(people=0, birth_categories=(UNDER_18,)))
    import_people(
        cli, "Name;Date of birth\n" + "".join(f"Solver {at};{cell}\n" for at, cell in enumerate(cells))
    )
    assert [each.born for each in desks().event.roster] == read


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("03/04/2008", "could be 2008-04-03 or 2008-03-04"),
        *((c, "no year or date") for c in ("3/4/08", "39541", "2008-02-30", "0208")),
    ],
)
def test_an_unclear_birth_is_refused_where_a_category_depends_on_it(cli, desks, cell, said):
    desks(event_of(people=0, birth_categories=(UNDER_18,)))
    refusal = import_people(cli, f"Name,Born\nAnn,{cell}\n", status=1).err
    assert all(words in refusal for words in ("row 2, column “Born”", said))
    assert desks().event.roster == ()


def test_an_unclear_birth_is_left_out_with_a_warning_where_none_does(cli, desks):
    desks(event_of(people=0))
    assert "row 2 “03/04/2008”" in import_people(cli, "Name,Born\nAnn,03/04/2008\n").err
    assert desks().event.roster[0].born == ""


def test_those_whose_birth_cannot_tell_are_not_in_the_category_and_are_listed(desks):
    event = changed(changed(school(birth_categories=(UNDER_18,)), 1, born="2008"), 2, born="")
    desk = desks(changed(event, 4, categories=("Seniors", "Under 18")))
    assert [s.competitor.name for s in desk.results.in_category("Under 18")] == ["Cy", "Di"]
    assert to_do(desk, Fix.ENTRY) == [
        "No. S2 Di was put into Under 18, but was not born within its limits.",
        "These are not in Under 18, as their birth is unknown or too vague to tell: No. J1 Ann, No. J2 Ben.",
    ]


def test_the_entry_list_imports_back_without_fixing_a_category_by_birth(cli, desks):
    before = desks(school(birth_categories=(UNDER_18,))).event.roster
    cli("report", "event.tally", "competitors", "-o", "list.csv")
    cli("import", "event.tally", "competitors", "list.csv")
    assert desks().event.roster == before


def test_no_document_and_no_page_of_the_site_has_a_birth(desks):
    desk = desks(school(birth_categories=(UNDER_18,), play_off_starts=PlayOffStarts(2, 60)))
    texts = [content.decode() for _, content in site_files(desk.results, (), "now")]
    for kind in DOCUMENTS:
        report = made(desk, kind, 1)
        texts += [report.as_json(), report.as_csv(), *pages(desk, kind, 1)]
    assert [
        each.born
        for each in desk.event.roster
        if any(each.born in text or each.born[:4] in text.split() for text in texts)
    ] == []


# Time left and errors


def timed(bonus=None, minutes=30, **rules):
    bonus = bonus or Bonus(pts(10), by_the_second=True)
    return event_of(ticks(80, 40, bonus=bonus, minutes=minutes), people=4, scoring="sum", **rules)


@pytest.mark.parametrize(
    "cell", ["7:30", "07:30", "0:07:30", "00:07:29.98", "12:07:30 AM", "0.005208333", "７：３０"]
)
def test_a_time_left_is_read_as_people_and_spreadsheets_write_it(cli, desks, cell):
    desks(timed())
    import_marks(cli, f"Number,1,2,Time left\n1,80,40,{cell}\n")
    assert saved(desks(), 1).time_left == 450


def test_a_workbooks_times_and_dates_are_read(cli, desks):
    desks(timed(birth_categories=(UNDER_18,)))
    with xlsxwriter.Workbook("in.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Number", "Name", "Born", 1, 2, "Time left"])
        for row, (value, look) in enumerate(
            [(time(0, 7, 30), "mm:ss"), (timedelta(seconds=61), "[h]:mm:ss")], 1
        ):
            sheet.write_row(row, 0, [row, f"Solver {row}", "", 80, 40])
            sheet.write_datetime(row, 2, datetime(2008, 4, 3), book.add_format({"num_format": "dd/mm/yyyy"}))
            sheet.write_datetime(row, 5, value, book.add_format({"num_format": look}))
    cli("import", "event.tally", "competitors", "in.xlsx")
    cli("import", "event.tally", "marks", "in.xlsx", "--round", 1)
    desk = desks()
    assert [(who(desk.event, n).born, saved(desk, n).time_left) for n in (1, 2)] == [
        ("2008-04-03", 450),
        ("2008-04-03", 61),
    ]


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("30:01", "30:01 cannot be left in Round 1. Give 0:00 to 30:00."),
        ("07:30:00", "write 0:07:30 instead"),
        *((cell, "is not a time") for cell in ("7", "7.30", "7:3", "7:60", "-1:00")),
    ],
)
def test_an_impossible_time_left_is_refused_and_changes_nothing(cli, desks, cell, said):
    desks(timed())
    assert said in import_marks(cli, f"Number,1,2,Time left\n1,80,40,{cell}\n2,80,40,\n", status=1).err
    assert not any(desks().event.piles.values())


def test_times_and_errors_are_unused_columns_in_an_event_without_their_rules(cli, desks):
    desks(event_of(ticks(80, 40)))
    assert (
        "not used: “Time left”, “Errors”"
        in import_marks(cli, "Number,1,2,Time left,Errors\n1,80,40,soon,few\n").err
    )


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_times_and_errors_import_back_unchanged_and_stay_where_a_table_lacks_them(cli, desks, ending):
    event = timed(Bonus(pts(25), per_error=pts(25)), tie_breaks=("time-left",))
    desks(event.with_papers([paper(event, 1, "rw").with_finish(Finish(451, errors=2))]))
    cli("report", "event.tally", "marks", "--round", 1, "-o", f"marks.{ending}")
    assert (
        "0 changed, 1 unchanged" in cli("import", "event.tally", "marks", f"marks.{ending}", "--round", 1).out
    )
    import_marks(cli, "Number,2\n1,20\n", "--replace")
    assert saved(desks(), 1).finish == Finish(451, errors=2)


@pytest.mark.on_file_and_server
def test_two_laptops_times_conflict_as_a_whole_and_the_history_shows_them(desks, places):
    desk = desks(timed())
    copies.copy_event(desk.place, places("other.tally"))
    other = desks(name="other.tally")
    for laptop, seconds in (desk, 450), (other, 480):
        papers.save_paper(laptop, paper(laptop.event, 1, "rr").with_finish(Finish(seconds)))
    merge_both_ways(desk, other)
    assert sides(desk) == {"Time left": ["7:30", "8:00"]}
    settle(desk, "8:00")
    assert desk.results.standings[0].shown_total == "200"
    assert "Time left: 7:30 → 8:00" in made(desk, "history").as_text()


@pytest.mark.on_file_and_server
def test_every_new_rule_is_stored_worded_in_the_history_and_undone(desks):
    desk = desks(event_of(Round("A")))
    before = desk.event.rules
    new = {
        "divisions": DIVISIONS,
        "birth_categories": (UNDER_18,),
        "team_best": 3,
        "team_tie_breaks": ("time-left",),
        "play_off_starts": PlayOffStarts(4, 600),
    }
    events.change_rules(desk, **new)
    assert desks().event.rules == replace(before, **new)
    history = made(desk, "history").as_text()
    assert all(
        words in history
        for words in ("Juniors, Seniors", "born 2008-09-01 or later", "time left", "10:00 after")
    )
    desk.undo()
    assert desks().event.rules == before


def test_the_released_formats_minutes_become_seconds_in_its_history_and_its_conflicts_too(desks):
    shutil.copy(ROOT / "tests/data/tallyroom_1.tally", "event.tally")
    ((paper_id,),) = sql("select id from papers where minutes_left = 3")
    versions = [
        {"value": minutes, "stamp": {"by": "", "at": "2030-05-04T09:00:00", "revision": 1}}
        for minutes in (3, 5)
    ]
    sql(
        "insert into clashes (record_id, field, record_table, versions) "
        f"values ('{paper_id}', 'minutes_left', 'papers', '{json.dumps(versions)}')"
    )
    desk = desks()
    assert [
        [version.value for version in clash.versions]
        for clash in desk.event.clashes
        if clash.field == "time_left"
    ] == [[180, 300]]
    assert sql(
        "select count(*) from changes where new_values || old_values || replaces like '%minutes_left%'"
    ) == [(0,)]
    assert (saved(desk, 1, 2).minutes_left, saved(desk, 1, 2).time_left) == (3, 180)


def test_why_this_rank_names_the_finishing_place_within_the_division(cli, desks):
    people = [Competitor(n, f"Solver {n}", categories=(DIVISIONS[n == 4],)) for n in (1, 2, 3, 4)]
    round_ = ticks(10, minutes=30, bonus=Bonus(by_place=(pts(50), pts(30))))
    event = event_of(round_, people=people, divisions=DIVISIONS, scoring="sum")
    minutes_left = {1: 9, 2: 9, 3: 5, 4: 2}
    desks(
        event.with_papers(
            replace(paper(event, n, "r"), minutes_left=left) for n, left in minutes_left.items()
        )
    )
    for number, award, place in (2, 50, 1), (3, 30, 2), (4, 50, 1):
        assert f"{award} (bonus for place {place} in the" in cli("why", "event.tally", number).out


@pytest.mark.parametrize(
    ("bonus", "marks", "words"),
    [
        (None, "r", "Time left: 7:30."),
        (Bonus(pts(10)), "r", "Time left: 7:30."),
        (Bonus(pts(10), by_the_second=True), "w", "Time left: 7:30."),
        (Bonus(pts(10), by_the_second=True), "r", "time bonus, 7:30 left"),
    ],
)
def test_why_this_rank_gives_a_time_left_that_breaks_ties_once(cli, desks, bonus, marks, words):
    event = event_of(ticks(10, minutes=30, bonus=bonus), scoring="sum", tie_breaks=("time-left",))
    early = paper(event, 1, marks).with_finish(Finish(450))
    desks(event.with_papers([replace(early, adjustment=Adjustment(pts(5), "Fire alarm at 17:30"))]))
    why = cli("why", "event.tally", 1).out
    assert words in why
    assert why.count(" 7:30") == 1


# The best puzzles, and teams


def test_a_dropped_puzzle_is_shown_as_dropped_and_is_not_in_the_covers_total(cli, desks):
    event = event_of(ticks(80, 40, 30, best_puzzles=2, stated_total=pts(120)), scoring="sum")
    desk = desks(event)
    assert not save(desk, 1, "rrr", total=120).total_differs(event.rounds[0])
    assert event.rounds[0].warnings == []
    assert made(desk, "round", 1).as_csv().splitlines()[1].endswith("120,80,40,[30]")
    assert report_json(cli, "round", "--round", 1)["rows"][0]["dropped"] == [3]
    assert "[30]" in pages(desk, "slips", 1)[0]
    assert b"[30]/30" in dict(site_files(desk.results, (), "now"))["competitors/1.html"]
    assert "30 (puzzle 3) − 30 (dropped: puzzle 3) = 120" in cli("why", "event.tally", 1).out
    with pytest.raises(Refusal, match="more than the 120 points"):
        save(desk, 2, total=150)


def test_a_teams_working_names_who_counts_and_what_split_the_tie(cli, desks):
    people = [Competitor(n, f"S{n}", team=team) for n, team in enumerate(["North"] * 2 + ["South"], 1)]
    event = event_of(
        Round("A"), Round("B"), people=people, scoring="sum", team_best=1, team_tie_breaks=("last-round",)
    )
    desks(with_totals(event, [70, 5, 40], [20, 45, 50]))
    working = cli("why", "event.tally", "North").out
    assert "S2: [50]  Dropped: not among their best 1." in working
    assert "South: both have 90, and the tie-break “last round” gives 50 against 20." in working
    rows = report_json(cli, "teams")["rows"]
    assert [(row["counting"], row["decided_by"]) for row in rows] == [
        ([3], "last round"),
        ([1], "last round"),
    ]


# Play-offs


def test_the_finishing_order_sets_the_ranks_of_its_own_division_from_the_command_line(cli, desks):
    desks(school(play_off_starts=PlayOffStarts(2, 90)))
    assert cli("play-off", "event.tally", "J2", "Ann").out.startswith("1  No. J2 Ben\n2  No. J1 Ann\n")
    cli("play-off", "event.tally", "S2", "S1")
    assert [(name, rank) for name, rank, _ in placed(desks().event)] == [
        ("Ben", 1),
        ("Ann", 2),
        ("Di", 1),
        ("Cy", 2),
    ]
    assert [(row["code"], row["delay"]) for row in report_json(cli, "play-off")["rows"]] == [
        ("J1", 0),
        ("J2", 90),
        ("S1", 0),
        ("S2", 90),
    ]
    assert "only one of their division" in cli("play-off", "event.tally", "J1", "S1", status=1).err
    cli("play-off", "event.tally", status=2)
    cli("play-off", "event.tally", "--clear")
    assert placed(desks().event) == placed(school())


def finals(*totals):
    return with_totals(
        event_of(Round("A"), people=len(totals), scoring="sum", play_off_starts=PlayOffStarts(3, 60)), totals
    )


def test_a_play_off_is_a_task_from_the_last_paper_until_its_order_is_in(desks):
    event = finals(90, 80, 70, 70, 10)
    lacking = event.with_papers(without=[event.paper(event.rounds[0].id, who(event, 5).id)])
    assert Fix.PLAY_OFF not in [task.fix for task in tasks(Results(lacking))]
    desk = desks(event)
    events.set_play_off(desk, [who(event, n).id for n in (4, 3)])
    assert "No. 1 Solver 1, No. 2 Solver 2, No. 4 Solver 4 is not in yet" in to_do(desk, Fix.PLAY_OFF)[0]
    events.set_finishing_order(desk, order := [who(event, n).id for n in (4, 1, 2)])
    assert (tasks(desk.results), play_offs(desk.results)[0].finishing_order) == ([], order)


@pytest.mark.parametrize(
    ("marks", "errors", "said"),
    [("rr", 1, "loses bonus for errors"), ("rw", 0, "has no errors"), ("rr", 0, ""), ("rw", 2, "")],
)
def test_errors_that_the_marks_do_not_bear_out_are_a_task(marks, errors, said):
    event = timed(Bonus(pts(20), per_error=pts(20)))
    event = event.with_papers([paper(event, 1, list(marks)).with_finish(Finish(360, errors=errors))])
    found = [task.text for task in tasks(Results(event)) if task.topic == "Errors"]
    assert [said in text for text in found] == [True] * bool(said)


def test_only_a_team_s_counting_members_share_its_place_on_their_certificates():
    event = school(team_best=1)
    with_a_team = {id_ for id_, lines in honours(Results(event)).items() if "with Team" in " ".join(lines)}
    assert with_a_team == {id_ for ids in Results(event).teams.counting.values() for id_ in ids}
    assert len(with_a_team) == 2


def test_the_working_of_a_share_names_the_value_and_the_best(cli, desks):
    event = event_of(Round("A", (puzzle("Packing", ShareOfBest(pts(100), "highest")),)), people=2)
    desks(event.with_papers([paper(event, 1, ["v40"]), paper(event, 2, ["v60"])]))
    assert "66.667 (puzzle 1: 40, where the best is 60)" in cli("why", "event.tally", 1).out


def test_a_tie_for_the_last_place_is_a_task_until_an_order_settles_it(cli, desks):
    desk = desks(finals(90, 80, 70, 70, 10))
    assert to_do(desk, Fix.JURY_ORDER)[0].startswith(
        "No. 3 Solver 3, No. 4 Solver 4 are tied for the last place"
    )
    assert "Tied for the last place" in cli("report", "event.tally", "play-off").err
    events.set_play_off(desk, [who(desk.event, n).id for n in (4, 3)])
    assert to_do(desk, Fix.JURY_ORDER) == []
    assert play_offs(desk.results)[0].finishing_order == []
    assert [row["number"] for row in report_json(cli, "play-off")["rows"]] == [1, 2, 4]
    assert "not in the order, and keep their places: No. 4" in cli("play-off", "event.tally", 2, 1, 3).err


def test_the_sheet_of_starts_goes_stale_with_a_total_but_not_with_the_finishing_order(desks):
    desk = desks(finals(90, 80, 70, 10))
    printouts.record_printed(desk, made(desk, "play-off"))
    events.set_finishing_order(desk, [who(desk.event, n).id for n in (3, 2, 1)])
    save(desk, 4, total=11)
    assert to_do(desk, Fix.PRINT) == []
    save(desk, 2, total=85)
    assert len(to_do(desk, Fix.PRINT)) == 1


@pytest.mark.parametrize(
    ("elapsed", "shown"),
    [
        (None, ("The finalists", "")),
        (-10, ("Next start: Solver 1", "0:10")),
        (0, ("Next start: Solver 2", "0:30")),
        (59, ("Next start: Solver 3", "0:01")),
        (75, ("Everyone has started", "1:15")),
    ],
)
def test_the_countdown_runs_to_each_start_in_turn(elapsed, shown):
    assert countdown_words(play_offs(Results(finals(90, 80, 70)))[0], elapsed) == shown
