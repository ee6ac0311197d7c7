"""What the results site holds, what it never holds, and how its folder is replaced."""

import re
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

from app.domain.kinds import AnswerKey
from app.domain.refusal import Refusal, StorageTrouble
from app.domain.rounds import Round
from app.scoring.results import Results
from app.services import papers, protests
from app.services.demo.grids import give_solutions
from app.services.finalising import finalise
from app.services.own_files import LIST_OF_FILES
from app.services.site import write_site

from .builders import changed, event_of, paper, pts, puzzle, ticks, who, with_totals, write
from .laptops import saved
from .world import world

NOON = datetime(2030, 5, 4, 12)
SITE = Path("site")


def files():
    return {
        path.relative_to(SITE).as_posix(): path.read_bytes() for path in SITE.rglob("*") if path.is_file()
    }


def site_of(event, now=NOON):
    write_site(Results(event), SITE, now)
    return {name: content.decode() for name, content in files().items() if name.endswith(".html")}


def words(page):
    return " ".join(re.sub("<[^>]*>", " ", page.partition("<main>")[2]).split())


def test_it_has_the_standings_categories_teams_rounds_and_competitors_and_every_link_leads_somewhere():
    pages = site_of(world())
    assert set(pages) == {
        *["index.html", "category-official.html", "category-under-18.html", "teams.html", "countries.html"],
        *(f"round-{n}.html" for n in (1, 2, 3)),
        *(f"competitors/{n}.html" for n in range(1, 7)),
    }
    links = {
        (SITE / name).parent / link
        for name, text in pages.items()
        for link in re.findall('(?:href|src)="([^"]+)', text)
        if link != "data:,"
    }
    assert {link.resolve() for link in links} == {
        (SITE / name).resolve() for name in files() if name != LIST_OF_FILES
    }
    assert "Puzzle 1 ✓ 60/60 2 Puzzle 2 ✗ 0/40" in words(pages["competitors/3.html"])


def test_the_chart_has_the_rank_after_each_round_that_has_papers():
    event = with_totals(
        event_of(*(Round(f"Round {n}") for n in (1, 2, 3, 4)), scoring="sum"), [1, 5, 3], [3, 0, 0], [9, 0, 0]
    )
    page = site_of(event)["competitors/1.html"]
    assert 'aria-label="R1: 3, R2: 2, R3: 1"' in page
    heights = [float(height) for height in re.findall(r'cy="([0-9.]+)', page)]
    assert heights[0] > heights[1] > heights[2]


def test_every_page_follows_the_events_language_and_says_whether_it_is_final(desks, cli):
    desk = desks(replace(world(), language="hu"))
    assert {('lang="hu"' in page, "IDEIGLENES" in page) for page in site_of(desk.event).values()} == {
        (True, True)
    }
    finalise(desk)
    cli("site", "event.tally", SITE, "--language", "en")
    pages = [content for name, content in files().items() if name.endswith(".html")]
    assert {(b">FINAL<" in page, b"PROVISIONAL" in page) for page in pages} == {(True, False)}


def test_it_never_shows_keys_answers_solutions_notes_markers_or_protests(desks):
    event = event_of(
        Round("Round 1", (puzzle("Code", AnswerKey(pts(5), ("QXKEY",)), note="QXNOTE"), puzzle("Loop", 10)))
    )
    desk = desks(event)
    desk.station.set_marker("QXMARKER")
    for number, answer in (1, "aQXKEY"), (2, "aQXWRONG"):
        papers.save_paper(desk, paper(event, number, [answer, "r"]))
    papers.check_paper(desk, saved(desk, 1))
    give_solutions(desk, event.rounds[0].id)
    protests.log_protest(desk, event.rounds[0].id, who(event, 2).id, "", "QXCLAIM")
    protests.uphold(desk, desk.event.protests_in_force[0], "QXRULING", points=pts(2))
    assert "Adjusted +2" in words(site_of(desk.event)["competitors/2.html"])
    assert [name for name, content in files().items() if re.search(b"(?i)qx|protest|PNG", content)] == []


@pytest.mark.parametrize(
    "details", [{"continuous": True}, {"starts": datetime(2030, 5, 4, 11), "minutes": 100}]
)
def test_a_round_that_some_have_yet_to_solve_shows_its_scores_alone(details):
    event = event_of(ticks(17, 20, **details), ticks(10, name="Round 2"), people=2)
    event = event.with_papers([paper(event, 1, "rw")])
    assert write_site(Results(event), SITE, NOON) == [
        "Some have yet to solve Round 1, so the site leaves out those puzzles."
    ]
    pages = site_of(event)
    assert ("Solver 1 17" in words(pages["round-1.html"]), "round-2.html" in pages) == (True, False)
    assert [name for name, page in pages.items() if "Puzzle" in page or "✗" in page] == []
    assert "Puzzle 2" in site_of(event.with_papers([paper(event, 2, "rr")]))["round-1.html"]


def test_a_continuous_round_stays_secret_when_the_event_runs_late():
    event = event_of(
        ticks(10, starts=datetime(2030, 5, 4, 9), minutes=60),
        ticks(10, name="Night", continuous=True),
        people=2,
    )
    assert "Puzzle" not in site_of(event.with_papers([paper(event, 1, "r", round_=2)]))["round-2.html"]


def test_every_name_stays_text_and_none_becomes_a_path():
    name = '"><i x="../../con'
    event = event_of(Round(name, (puzzle(name, 10),), name), people=2)
    event = changed(
        replace(event, name=name, place=name),
        1,
        name=name,
        latin_name=name,
        country=name,
        team=name,
        categories=(name, "ス", "す"),
    )
    pages = site_of(event.with_papers([paper(event, 1, "r")]))
    assert [address for address, page in pages.items() if "<i x" in page or 'x="..' in page] == []
    assert sorted(address for address in pages if "category" in address) == [
        "category-i-x-con.html",
        "category-su-2.html",
        "category-su.html",
    ]


def test_an_empty_event_has_a_site_too():
    assert list(site_of(event_of(people=0))) == ["index.html"]


def test_writing_it_again_removes_its_own_old_pages_and_nobody_elses():
    site_of(event_of(people=3))
    theirs = {"CNAME": b"mine", "about.html": b"mine", "competitors/photo.png": b"mine"}
    for name, content in theirs.items():
        write(SITE / name, content)
    write("outside.html", "mine")
    write(SITE / LIST_OF_FILES, files()[LIST_OF_FILES] + b"../outside.html\n")
    site_of(event_of(people=2))
    assert theirs.items() <= files().items()
    assert ("competitors/3.html" in files(), Path("outside.html").exists()) == (False, True)
    assert list(SITE.glob(".*")) == []


def test_someone_elses_index_page_is_never_replaced():
    SITE.mkdir()
    write(SITE / "index.html", "mine")
    with pytest.raises(Refusal, match=r"did not write.*index\.html"):
        site_of(world())
    assert files() == {"index.html": b"mine"}


def test_a_file_that_cannot_be_replaced_leaves_the_old_site_whole():
    site_of(event_of(people=3))
    (SITE / "competitors/3.html").unlink()
    (
        SITE / "competitors/3.html"
    ).mkdir()  # it is the last to be moved in, and a file cannot take a folder's place
    before = files()
    with pytest.raises(StorageTrouble, match="is as it was"):
        site_of(replace(event_of(people=3), name="Another name"))
    assert files() == before


def test_a_folder_that_is_a_file_is_refused(desks, cli):
    desks(world())
    assert "choose another folder" in cli("site", "event.tally", "event.tally", status=1).err
