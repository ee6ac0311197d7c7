import os
import subprocess
import sys
from pathlib import Path

import pytest

from app.cli import display, main, maintenance

from .builders import ROOT, event_of, every_kind, pdf_pages, report_json, scores, write

HEADER = "Number,1,2a,2b,3,4,5,6,7,Total,Status\n"


@pytest.fixture
def event(desks):
    desks(event_of(every_kind(), people=4)).close()
    return "event.tally"


def test_from_a_definition_to_standings(cli):
    write("e.toml", 'name = "Spring Open"\n[[rounds]]\nname = "Tapa Night"\n')
    cli("new", "event.tally", "--from", "e.toml")
    cli("import", "event.tally", "competitors", write("p.csv", "Name,Country\nAnn,Peru\n升目川,Japan\n"))
    cli(
        "import",
        "event.tally",
        "marks",
        write("m.csv", "Number,Total\n1,780\n2,800\n"),
        "--round",
        "tapa night",
    )
    assert cli("report", "event.tally", "standings").out.splitlines()[-2:] == [
        "   1    2  升目川  Japan    1.000       1  1.000",
        "   2    1  Ann     Peru     0.975       1  0.975",
    ]
    row = report_json(cli, "standings")["rows"][1]
    assert (
        row.items()
        >= {"rank": 2, "number": 1, "team": None, "rounds": [{"score": "780", "points": "0.975"}]}.items()
    )


def test_a_marks_table_takes_every_kind_of_cell(cli, event):
    rows = "1,30,✓,✗,8,4,9,rrww rrww,2.5,,\n2,,0,10,?,,✗,RW,,,\n3,,,,,,,,,95,\n4,,,,,,,,,,absent\n"
    cli("import", event, "marks", write("m.csv", HEADER + rows), "--round", 1)
    report = report_json(cli, "round", "--round", 1)
    assert [(row["number"], row["score"], row["status"], row["puzzles"]) for row in report["rows"]] == [
        (1, "236.5", "marked", ["30", "20", "45", "120", "14", "5", "2.5"]),
        (3, "95", "total", [None] * 7),
        (2, "10", "marked", ["0", "10", None, "0", "0", "0", "0"]),
        (4, "0", "absent", [None] * 7),
    ]
    assert report["best"] == "236.5"


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        ("2,31", ["row 3", "“1”", "“31”", "0 to 30"]),
        ("2,30,,,9", ["row 3", "“3”", "“9”", "0 to 8"]),
        ("77,30", ["row 3", "“Number”", "“77”", "add the competitor"]),
        ("1,0", ["row 3", "row 2"]),
        ("2,,,,,,,,,,gone", ["row 3", "“gone”", "absent or sat out"]),
    ],
)
def test_a_bad_row_is_named_and_nothing_changes(cli, event, bad, words):
    before = Path(event).read_bytes()
    message = cli(
        "import", event, "marks", write("m.csv", f"{HEADER}1,30\n{bad}\n"), "--round", 1, status=1
    ).err
    assert [word for word in words if word not in message] == []
    assert Path(event).read_bytes() == before


def test_a_saved_paper_is_replaced_only_when_asked_and_undo_brings_it_back(cli, event, desks):
    def import_total(total, *options, status=0):
        return cli(
            "import",
            event,
            "marks",
            write("m.csv", f"Number,Total\n1,{total}"),
            "--round",
            1,
            *options,
            status=status,
        )

    import_total(500)
    assert "1 unchanged" in import_total(500).out
    assert "--replace" in import_total(50, status=1).err
    import_total(50, "--replace")
    assert scores(desks()) == {1: "50"}
    assert "Import marks: m.csv" in cli("undo", event).out
    assert scores(desks()) == {1: "500"}


def test_namesakes_are_two_people_and_importing_twice_changes_nothing(cli):
    cli("new", "event.tally")
    for _ in range(2):
        cli(
            "import",
            "event.tally",
            "competitors",
            write("p.csv", "Name,Country\nWei Lindaro,China\nWei Lindaro,Canada\n"),
        )
    assert [(r["number"], r["country"]) for r in report_json(cli, "competitors")["rows"]] == [
        (1, "China"),
        (2, "Canada"),
    ]


@pytest.mark.parametrize(
    "kind", [["standings"], ["results"], ["competitors"], ["round", "--round", 1], ["puzzles", "--round", 1]]
)
def test_every_report_comes_as_a_table_json_and_pdf(cli, event, kind):
    cli("import", event, "marks", write("m.csv", "Number,1\n1,30"), "--round", 1)
    wanted = "Battleships" if kind[0] == "puzzles" else "Solver 1"
    cli("report", event, *kind, "-o", "out.pdf", "--paper", "Letter")
    cli("report", event, *kind, "-o", "out.json")
    assert wanted in cli("report", event, *kind).out
    assert wanted in pdf_pages("out.pdf")[0]
    assert wanted in Path("out.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["report", "event.tally", "round"], 2, "needs --round"),
        (["report", "event.tally", "round", "--round", 9], 1, "no round “9”"),
        (["report", "event.tally", "standings", "-o", "out.doc"], 1, "out.doc"),
        (["report", "event.tally", "standings", "-o", "nowhere/out.pdf"], 1, "could not be written"),
        (["report", "event.tally", "standings", "-o", "event.tally"], 1, "the event itself"),
        (["import", "event.tally", "competitors", "nothing.csv"], 1, "cannot be read"),
        (["new", "other.tally", "--template", "x"], 1, "24hpc-2025"),
        (["new", "nowhere/other.tally"], 1, "cannot be made"),
        (["demo", "event.tally", "--no-window"], 1, "never overwritten"),
        (["demo", "--competitors", 0], 1, "1 or more"),
        (["missing.tally"], 1, "no event file"),
        (["reprot", "event.tally"], 2, "invalid choice"),
    ],
)
def test_refusals_and_usage_mistakes_say_what_to_do(cli, event, words, status, message):
    assert message in cli(*words, status=status).err


def test_an_unexpected_error_is_logged_and_shows_no_traceback(capsys, monkeypatch, station):
    monkeypatch.setitem(maintenance.COMMANDS, "undo", lambda options: 1 / 0)
    assert main(["undo", "event.tally"]) == 1
    assert "Traceback" not in capsys.readouterr().err
    assert "ZeroDivisionError" in (station.folder / "errors.log").read_text()


linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display or Qt's libraries")


@linux
def test_with_no_display_the_demo_writes_its_pdfs_and_says_where():
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, ROOT / "main.py", "demo", "--competitors", "5"]
    done = subprocess.run(command, env=bare, capture_output=True, text=True, check=True)
    files = [line.strip() for line in done.stdout.splitlines() if line.endswith(".pdf")]
    assert ["Standings" in pdf_pages(file)[0] for file in files] == [True, True]


@linux
def test_a_missing_qt_library_is_named_as_its_package(cli, monkeypatch):
    monkeypatch.setitem(display.QT_LIBRARIES, "libnot-there.so.0", "libnot-there0")
    assert "sudo apt-get install libnot-there0" in cli(status=1).err


def test_the_main_job_opens_no_network_connection():
    job = """
import sys
sys.addaudithook(lambda name, _: name.startswith("socket.") and name != "socket.gethostname" and print("NETWORK", name))
from app.cli import main
assert main(["demo", "e.tally", "--no-window", "--competitors", "5"]) == 0
assert main(["export", "e.tally", "out"]) == main(["check", "e.tally"]) == 0
"""
    printed = subprocess.check_output([sys.executable, "-c", job], env=os.environ | {"PYTHONPATH": str(ROOT)})
    assert b"intact" in printed
    assert b"NETWORK" not in printed


def test_minutes_beside_a_total_that_includes_the_bonus_are_refused(cli):
    write(
        "event.toml", 'name = "Open"\n[[rounds]]\nname = "Relay"\ntotal = 150\nbonus = { per_minute = 20 }\n'
    )
    cli("new", "event.tally", "--from", "event.toml")
    cli("import", "event.tally", "competitors", write("people.csv", "Name\nAnn\n"))
    importing = "import", "event.tally", "marks", "marks.csv", "--round", "1"
    write("marks.csv", "Name,Total,Minutes left\nAnn,210,3\n")
    assert "Take the bonus out of the total" in cli(*importing, status=1).err
    write("marks.csv", "Name,Total,Minutes left\nAnn,150,3\n")
    cli(*importing)
    assert report_json(cli, "standings")["rows"][0]["rounds"][0]["score"] == "210"
