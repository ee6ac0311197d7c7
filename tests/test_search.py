import pytest

from app import search
from app.domain.competitors import Competitor

PEOPLE = [
    Competitor(62, "Łukasz Żurawiec", "Poland"),
    Competitor(21, "Søren Gitterweiß", "Germany"),
    Competitor(2, "Đuro Izgaralı", "Croatia"),
    Competitor(7, "Fűzvölgyi Gergely", "Hungary"),
    Competitor(8, "Wei Lindaro", "China"),
    Competitor(9, "Wei Lindaro", "Canada"),
    Competitor(10, "Милица Петљић"),
    Competitor(11, "升目川 蓮"),
]


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ("2", [2, 21]),
        ("002", [2, 21]),
        ("luk", [62]),
        ("ZUR luk", [62]),
        ("soren gitterweiss", [21]),
        ("duro izgarali", [2]),
        ("fűz", [7]),
        ("ger", [7]),
        ("lindaro", [8, 9]),
        ("wei can", [9]),
        ("мил", [10]),
        ("mili", [10]),
        ("目", [11]),
        ("?", []),
    ],
)
def test_search_ignores_case_accents_and_name_order_and_an_exact_number_is_first(query, numbers):
    assert [competitor.number for competitor in search.find(PEOPLE, query)] == numbers
