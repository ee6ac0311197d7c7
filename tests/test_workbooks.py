"""XLSX and ODS files, with what only a workbook can hold."""

import io
import re
import zipfile
from contextlib import suppress
from datetime import date

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from app.domain import limits
from app.domain.points import show_points
from app.domain.refusal import Refusal

from .builders import event_of, every_kind, marks_of
from .test_table_reading import NAMES, imported, refusal

MARKED = event_of(every_kind())
SHEET = "xl/worksheets/sheet1.xml"


def xlsx(*, then=None, **sheets):
    """`then` adds to the first sheet."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "default_date_format": "d-mmm"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
        if then:
            then(book.worksheets()[0])
    return file.getvalue()


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def ods_cell(value):
    """Text that starts with < is the cell's own XML."""
    if isinstance(value, date):
        return f'<table:table-cell office:value-type="date" office:date-value="{value}"/>'
    if isinstance(value, int | float):
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
    if not value or value.startswith("<"):
        return value or "<table:table-cell/>"
    return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'


def ods(*, repeat=1, **sheets):
    def table(name, rows):
        start = f'<table:table-row table:number-rows-repeated="{repeat}">'
        cells = "".join(f"{start}{''.join(map(ods_cell, row))}</table:table-row>" for row in rows)
        rest = '<table:table-cell table:number-columns-repeated="1024"/>'
        padding = f'<table:table-row table:number-rows-repeated="1048000">{rest}</table:table-row>'
        return f'<table:table table:name="{name}">{cells}{padding}</table:table>'

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{''.join(map(table, sheets, sheets.values()))}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


both_formats = pytest.mark.parametrize("workbook", [xlsx, ods])


@both_formats
def test_a_workbooks_numbers_are_exact_whatever_they_look_like(workbook):
    rows = [
        ["Spring Open"],
        [""],
        ["Number", "Name", "R1", "R2"],
        [7, "Győző", 1.068, 0.1 + 0.2],
        ["Total", "", 1, 0],
    ]
    read = imported("scores", workbook(Results=rows), decimal="comma")
    assert (str(read.event.roster[0]), read.scores) == ("No. 7 Győző", {"R1": ["1.068"], "R2": ["0.3"]})


@both_formats
def test_the_sheet_is_found_by_its_content_or_its_name_or_else_chosen(workbook):
    ann, bo = [["Name"], ["Ann"]], [["Name"], ["Bo"]]
    found = imported("competitors", workbook(Notes=[["Bring pencils"]], List=ann))
    assert (found.names, "not “Notes”" in found.warnings) == (["Ann"], True)
    assert imported("competitors", workbook(Staff=bo, Competitors=ann)).names == ["Ann"]
    assert "“Old”, “New”. Choose one (--sheet)" in refusal("competitors", workbook(Old=bo, New=ann))
    assert imported("competitors", workbook(Old=bo, New=ann), sheet="new").names == ["Ann"]


@both_formats
def test_marks_come_from_the_sheet_of_their_round(workbook):
    content = workbook(R2=[["Number", 1], [1, 0]], R1=[["Number", 1], [1, 30]])
    assert marks_of(imported("marks", content, MARKED), 1)[0] == "r"


@both_formats
@pytest.mark.parametrize("answer", [date(2025, 1, 2), 1234567890123456789])
def test_an_answer_that_became_a_date_or_lost_digits_is_refused(workbook, answer):
    assert "Format the column as text" in refusal(
        "marks", workbook(Marks=[["Number", 6], [1, answer]]), MARKED
    )


def test_merged_headers_and_merged_countries_belong_to_every_cell_that_they_cover():
    def merge(sheet):
        for cells, text in ("A1:A2", "Name"), ("B1:B2", "Country"), ("C1:D1", "Rounds"), ("B3:B4", "Peru"):
            sheet.merge_range(cells, text)

    rows = [[], ["", "", "R1", "R2"], ["Ann", "", 5, 6], ["Bo", "", 7, 8], ["Cy", "", 9]]
    read = imported("scores", xlsx(Results=rows, then=merge))
    assert [competitor.country for competitor in read.event.roster] == ["Peru", "Peru", ""]
    assert read.scores == {"R1": ["5", "7", "9"], "R2": ["6", "8"]}


def test_a_country_merged_in_an_ods_file_belongs_to_every_row_that_it_covers():
    peru = ods_cell("Peru").replace("cell ", 'cell table:number-rows-spanned="2" ', 1)
    rows = [["Name", "Country"], ["Ann", peru], ["Bo", "<table:covered-table-cell/>"], ["Cy"]]
    read = imported("competitors", ods(Notes=[["Bring pencils"]], List=rows))
    assert [competitor.country for competitor in read.event.roster] == ["Peru", "Peru", ""]


def with_formula(result):
    return xlsx(
        Marks=[["Number", 1, "2a"], [1, 30]], then=lambda sheet: sheet.write("C2", "=B2-10", None, result)
    )


def test_a_formula_counts_as_its_result():
    assert marks_of(imported("marks", with_formula(20), MARKED), 1)[:2] == ["r", "r"]


@pytest.mark.parametrize("formula", [b"<f>B2-10</f><v></v>", b'<f t="shared" si="0"/>'])
def test_a_formula_without_a_result_is_no_blank_mark(formula):
    members = unzipped(with_formula(20))
    members[SHEET] = re.sub(b"<f>.*?</v>", formula, members[SHEET])
    assert "column “2a”: “#FORMULA WITHOUT A RESULT”" in refusal("marks", zipped(members), MARKED)


def test_an_error_is_no_blank_mark():
    error = '<table:table-cell office:value-type="string" office:string-value="" calcext:value-type="error"/>'
    for content in with_formula("#DIV/0!"), ods(Marks=[["Number", 1, "2a"], [1, 30, error]]):
        assert "is a formula that failed" in refusal("marks", content, MARKED)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: zipped({SHEET: bytes(limits.UNPACKED_BYTES + 1)}), "unpacks to more than the limit"),
        (lambda: xlsx(List=[["Name"]], then=lambda sheet: sheet.write("XFD1048576", 1)), "stray cells"),
        (lambda: ods(List=[["Name", "Country"]], repeat=900_000_000), "span more than the limit"),
        (lambda: zipped({SHEET: "<row><c><v>1</v></c></row>" * 200_000}), "more rows than the limit"),
        (lambda: xlsx(List=[["Name"], ["Ann"]])[:-200], "damaged"),
        (lambda: zipped({"letter.txt": "Dear all"}), "not a workbook"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "password"),
        (lambda: xlsx(List=[]), "empty"),
    ],
    ids=["huge", "far cell", "repeated rows", "long", "cut short", "other zip", "locked", "empty"],
)
def test_a_workbook_that_is_huge_or_damaged_is_refused(make, reason):
    assert reason in refusal("competitors", make())


@both_formats
@settings(max_examples=30)
@given(rows=st.lists(st.tuples(st.sampled_from(NAMES), st.integers(0, 5_000_000)), min_size=1, max_size=4))
def test_a_workbook_gives_back_its_names_and_scores(workbook, rows):
    cells = [["Name", "R1"], *([name, points / 1000] for name, points in rows)]
    read = imported("scores", workbook(Results=cells))
    assert read.names == [name for name, _ in rows]
    assert read.scores == {"R1": [show_points(points) for _, points in rows]}


@both_formats
@given(
    place=st.integers(0, 2_000),
    lost=st.integers(0, 20),
    added=st.binary(max_size=3) | st.sampled_from([b"e999", b"NaN", b"-", b"9999", b'"', b"</row>"]),
)
def test_a_damaged_sheet_is_read_or_refused(workbook, place, lost, added):
    members = unzipped(workbook(Results=[["Name", "R1"], ["Ann", 5], ["Bo", 7.5]]))
    name = SHEET if SHEET in members else "content.xml"
    xml = members[name]
    place %= len(xml)
    with suppress(Refusal):
        imported("scores", zipped(members | {name: xml[:place] + added + xml[place + lost :]}))


@both_formats
@pytest.mark.parametrize("figure", [b"1e999", b"NaN", b"1e300"])
def test_a_figure_beyond_any_score_is_refused(workbook, figure):
    members = unzipped(workbook(Results=[["Name", "R1"], ["Ann", 777.5]]))
    content = zipped({name: xml.replace(b"777.5", figure) for name, xml in members.items()})
    assert "row 2, column “R1”" in refusal("scores", content)
