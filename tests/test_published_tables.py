"""Results tables shaped as championships publish them. Every name and figure is invented."""

import pytest

from .builders import report_json, write

GRAND_PRIX = """\
#,Name,Country,Nick,GP_t1 position,GP_t1 points,GP_t1 rank. points,GP_t2 position,GP_t2 points,GP_t2 rank. points,Points
1.,Ann Arrow,Norway,aa,1,100,"1,000.5",2,50,400,150
2.,Max,,,2,20,200.1,1,100,800,120
#,Name,Country,Nick,GP_t1 Pos,GP_t1 Points,GP_t1 Rank. Points,GP_t2 Pos,GP_t2 Points,GP_t2 Rank. Points,Points
2.,Ann Arrow,Japan,,2,20,200.1,1,100,800,120
4.,Cy Cell,Greece,,-,-,-,3,12.5,100,12.5
"""


@pytest.fixture
def imported(cli):
    def rows(table, *options, preset="wpc"):
        cli("new", "event.tally", "--name", "Open", "--preset", preset)
        cli("import", "event.tally", "scores", write("table.csv", table), *options)
        return report_json(cli, "standings")["rows"]

    return rows


def round_scores(row):
    return [paper and paper["score"] for paper in row["rounds"]]


@pytest.mark.parametrize(
    ("pattern", "totals"),
    [
        ("GP_t* points", ["150", "120", "120", "12.5"]),
        ("GP_t* rank. points", ["1400.5", "1000.1", "1000.1", "100"]),
    ],
)
def test_a_pattern_takes_the_columns_that_it_fits_best(imported, pattern, totals):
    rows = imported(GRAND_PRIX, "--rounds", pattern, "--column", "#=ignore", preset="gp")
    assert [row["total"] for row in rows] == totals
    assert [row["name"] for row in rows] == ["Ann Arrow", "Max", "Ann Arrow", "Cy Cell"]


def test_a_table_with_unknown_round_headers_is_refused_with_the_patterns_that_would_do(cli):
    cli("new", "event.tally", "--name", "Open")
    refusal = cli("import", "event.tally", "scores", write("t.csv", GRAND_PRIX), status=1).err
    assert '--rounds "GP_t* rank. points"' in refusal


@pytest.mark.parametrize(
    ("table", "wanted"),
    [
        ("Name,Part I,Part II,Part IV,Total\nAnn,1,2,3,6", ["1", "2", "3"]),
        ("Name,R 10,R 2,R 1,Total\nAnn,3,2,1,6", ["1", "2", "3"]),
        ('Name,R1,R2,R3\nAnn,[100],(20.5),"[1,200]"', ["100", "20.5", "1200"]),
        ("Name,R1,R2,R3\nAnn,N/A,-,0", [None, None, "0"]),
        ("Name,R1,R2\nAnn,710.8000000000001,99.99999999999999", ["710.8", "100"]),
        ("Name,R1,R1 bonus,R1 rank,R2\nAnn,110,10,1,50", ["110", "50"]),
    ],
)
def test_round_columns_and_their_cells_are_read_as_published(imported, table, wanted):
    assert round_scores(imported(table)[0]) == wanted


def test_a_real_fourth_decimal_is_still_refused(cli):
    cli("new", "event.tally", "--name", "Open")
    assert (
        "33.3333"
        in cli("import", "event.tally", "scores", write("t.csv", "Name,R1\nAnn,33.3333"), status=1).err
    )


@pytest.mark.parametrize("header", ["Off.", "Off. rank", "Official position"])
def test_a_column_of_official_ranks_says_who_is_official(imported, header):
    rows = imported(f"Pos,{header},First name,Last name,R1\n1,-,Ann,Arrow,9\n2,1,Ben,Box,8")
    assert [(row["name"], row["official_rank"]) for row in rows] == [("Ann Arrow", None), ("Ben Box", 1)]


def test_rounds_keep_their_published_numbers_in_the_standings(imported, cli):
    imported("Name,R1,R2,R10\nAnn,1,2,3")
    assert (
        cli("report", "event.tally", "standings", "--format", "csv")
        .out.splitlines()[0]
        .endswith(",R1,R2,R10")
    )
