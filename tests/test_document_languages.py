"""Only a document's words follow its language: never a figure, a key or a version."""

import json
import re
from dataclasses import replace
from unittest import mock

import pytest

from app.domain.bonus import Bonus
from app.domain.competitors import Competitor
from app.domain.kinds import AnswerKey, Items, Judged
from app.domain.papers import Adjustment, Status
from app.domain.printouts import Request
from app.domain.rounds import Round
from app.importers.options import Options, Subject
from app.importers.plan import Outcome
from app.importers.source import Source
from app.language import speaking
from app.language.alphabet import alphabetical
from app.reports.drawing.canvas import PageSetup
from app.reports.pdf import fonts
from app.scoring.results import Results
from app.services import documents, imports
from app.services.desk import Desk
from app.services.document_kinds import DOCUMENTS

from .builders import event_of, paper, pdf_pages, pts, puzzle, ranked, ticks, with_totals
from .pseudo_language import PSEUDO, is_disguised, pseudo_language, untranslated_words
from .window.scenes import make_events
from .world import made, pages, world

OTHER_LANGUAGES = ["hu", "ja"]


@pytest.fixture(scope="module")
def events_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("events")
    with pseudo_language():
        make_events(folder)
    return folder


def requests_for(kind, event):
    rounds = [round_.id for round_ in event.rounds] if "round_id" in DOCUMENTS[kind].takes else []
    return [Request(kind, id_) for id_ in (rounds if DOCUMENTS[kind].needs_round else ["", *rounds[:1]])]


@pytest.mark.parametrize("kind", DOCUMENTS)
@pytest.mark.parametrize("event", ["full", "final"])
def test_no_document_has_english_left_or_its_own_words_cut(kind, event, events_folder, station):
    drawn, cut, fitted = [], [], fonts.fitted

    def watched(text, *fit):
        shown, size = fitted(text, *fit)
        drawn.append(text)
        if shown != text and is_disguised(text.removeprefix(shown[:-1])):
            cut.append(text)
        return shown, size

    with (
        pseudo_language(),
        Desk.open(events_folder / event, station) as desk,
        mock.patch.object(fonts, "fitted", watched),
    ):
        for request in requests_for(kind, desk.event):
            report = documents.report(desk, request)
            report.as_pdf(PageSetup())
            drawn += [report.as_text(), report.as_csv()]
    assert report.language == PSEUDO
    without_version_codes = re.sub(r"\([0-9a-f]{4}\)", "", " ".join(drawn))
    assert set(untranslated_words(without_version_codes)) - {"Tallyroom", "Ctrl"} == set()
    assert cut == []


@pytest.mark.parametrize("kind", DOCUMENTS)
def test_json_is_the_same_in_every_language_and_every_column_has_a_key(kind, desks):
    desk = desks(world())
    request = requests_for(kind, desk.event)[0]
    english, *others = (documents.report(desk, request, code).as_json() for code in ["en", *OTHER_LANGUAGES])
    assert others == [english, english]
    assert not any("" in row for row in json.loads(english).get("rows", []))


def test_a_document_is_in_the_events_language_whatever_the_windows():
    event = replace(world(), language="hu")
    with speaking("ja"):
        (text,) = pages(event, "standings")
    assert ("Norvégia" in text, "Helyezés" in text, "Rank" in text) == (True, True, False)


def test_people_read_a_decimal_comma_and_programs_a_point():
    report = made(replace(with_totals(event_of(Round("R")), [30, 7.5]), language="hu"), "standings")
    for_people = pdf_pages(report.as_pdf(PageSetup()).content)[0], report.as_html(), report.as_text()
    assert [("0,250" in text, "0.250" in text) for text in for_people] == [(True, False)] * 3
    assert ("0.250" in report.as_csv(), "0.250" in report.as_json()) == (True, True)


def test_the_full_stop_of_an_abbreviation_is_no_decimal_point_and_awards_stay_apart():
    event = event_of(Round("R", (puzzle("Fewest", ranked(14, 11.5, 8)),)))
    event = replace(event.with_papers([paper(event, 1, status=Status.ABSENT)]), language="hu")
    assert "hi," not in made(event, "standings").as_text()
    assert "14; 11,5; 8" in made(event, "puzzles", 1).as_text()


def test_a_sheet_has_one_version_code_in_every_language():
    results = Results(world())
    versions = [
        documents.of_results(results, Request("standings"), code).tables[0].version
        for code in ["en", "hu", "ja"]
    ]
    assert len(set(versions)) == 3
    assert len({re.search("[0-9a-f]{4}", version)[0] for version in versions}) == 1


def test_warnings_are_for_whoever_makes_the_document():
    event = event_of(ticks(10, 20))
    event = replace(event.with_papers([paper(event, 1, "rr", total=25)]), language="ja")
    assert "The marks differ from the handwritten total" in made(event, "round", 1).warnings[0]


def with_every_sort_of_paper():
    kinds = (
        puzzle("A", 30),
        puzzle("B", 20, 35.5),
        puzzle("C", Items(4, pts(5))),
        puzzle("D", AnswerKey(pts(5), ("012",))),
        puzzle("E", Judged(pts(7))),
    )
    event = event_of(Round("R", kinds, minutes=30, bonus=Bonus(pts(10), pts(0.6))), people=6)
    papers = [
        replace(paper(event, 1, "rwr"), minutes_left=3, minor_mistake=True),
        replace(paper(event, 2, "rrr"), adjustment=Adjustment(pts(-2.5), "Late")),
        paper(event, 3, "bbbbbb"),
        paper(event, 4, total=12.5),
        paper(event, 5, status=Status.ABSENT),
        paper(event, 6, status=Status.SAT_OUT),
    ]
    return event, event.with_papers(papers)


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
@pytest.mark.parametrize("format_", ["csv", "xlsx"])
def test_marks_exported_in_any_language_import_back(language, format_):
    empty, event = with_every_sort_of_paper()
    content, _ = made(replace(event, language=language), "marks", 1).content(format_, PageSetup())
    table, preview = imports.preview_table(
        empty, Subject.MARKS, Source("marks", content), Options(), event.rounds[0].id
    )
    assert (None in table.uses, preview.plan.problems) == (False, [])
    assert [(p.digest, p.adjustment) for p in preview.plan.papers] == [
        (p.digest, p.adjustment) for p in event.pile(event.rounds[0].id).values()
    ]


@pytest.mark.parametrize("language", ["en", *OTHER_LANGUAGES])
def test_an_entry_list_in_any_language_imports_back_with_its_latin_names(language):
    people = [
        Competitor(1, "ليلى حسن", "EGY", "Nile", latin_name="Laila Hassan"),
        Competitor(2, "Ben", "NOR", official=False, categories=("U18",)),
    ]
    event = replace(event_of(Round("R"), people=people), language=language)
    source = Source("list", made(event, "competitors").as_csv())
    new = imports.preview_table(event_of(Round("R"), people=0), Subject.COMPETITORS, source, Options())[
        1
    ].plan.competitors
    assert [replace(who, id="") for who in new] == [replace(who, id="") for who in people]
    again = imports.preview_table(event, Subject.COMPETITORS, source, Options())[1].plan
    assert {item.outcome for item in again.items} == {Outcome.UNCHANGED}


def test_the_announcer_gets_the_latin_spelling_only_where_there_is_one():
    people = [Competitor(1, "נועה לוי", latin_name="Noa Levi"), Competitor(2, "Ben")]
    event = with_totals(event_of(Round("R"), people=people), [20, 10])
    rows = json.loads(made(event, "announcer").as_json())["rows"]
    assert [(row["name"], row["latin_name"]) for row in rows] == [("Ben", None), ("נועה לוי", "Noa Levi")]
    assert "latin_name" not in made(world(), "announcer").as_json()


def drawn_order(text):
    return [run.spelled or run.text for run in fonts.runs(text) if run.text.strip()]


def test_right_to_left_names_are_drawn_from_the_right_and_leave_their_neighbours_in_place():
    assert drawn_order("נועה לוי") == ["לוי", "נועה"]
    assert [piece.strip() for piece in drawn_order("1st ليلى حسن, נועה 560")] == [
        "1st",
        "حسن",
        "ليلى",
        ",",
        "נועה",
        "560",
    ]
    assert drawn_order("קבוצה 12") == ["12", "קבוצה"]
    assert fonts.runs("לוי")[0].text == "לוי"[::-1]


def test_arabic_letters_are_joined():
    (word,) = fonts.runs("حسن")
    assert set(word.text).isdisjoint(fonts.runs(letter)[0].text for letter in "حسن")


def test_japanese_wraps_without_spaces_and_no_line_begins_with_a_stop():
    text = "これは長い文です。「引用」も、句読点も行頭には来ません。" * 2
    for room in range(30, 120, 10):
        lines = fonts.wrapped(text, 10, room)
        assert ("".join(lines), len(lines) > 3) == (text, True)
        assert [
            line for line in lines if line[0] in "、。」" or line[-1] == "「" or fonts.width(line) * 10 > room
        ] == []


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", ["Csaba", "Czeglédi", "Ödön", "Oszkár", "Zsófi", "Zubor"]),
        ("hu", ["Ábel", "Adél", "Czeglédi", "Csaba", "Oszkár", "Ödön", "Zubor", "Zsófi"]),
        ("ja", ["Zed", "アメリカ", "いとう", "ガーナ", "カナダ", "ハンガリー", "日本"]),
    ],
)
def test_names_are_sorted_as_the_language_does(language, names):
    with speaking(language):
        assert sorted(names[1:] + names[:1], key=alphabetical) == names
