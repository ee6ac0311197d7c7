from datetime import datetime

import pytest

from app.domain.kinds import KINDS, AnswerKey, Incomplete, Items, Judged, ShareOfBest, Whole
from app.domain.refusal import Refusal
from app.scoring.results import Results
from app.services import events
from app.services.demo import demo_event

from .builders import pts, ranked, write

ROUND = 'name = "E"\n[[rounds]]\nname = "First"\n'


def defined(text):
    return events.defined_event(write("event.toml", text))


@pytest.mark.parametrize(
    ("terms", "kinds"),
    [
        ("points = 2.1", [Whole(2100)]),
        ("parts = [20, [25, 25], { name = 'big', points = 30 }]", [Whole(pts(n)) for n in (20, 25, 25, 30)]),
        ("items = 6, each = 50, all = 400, miss = -10", [Items(6, pts(50), pts(400), pts(-10))]),
        ("awards = [14, 11], best = 'highest', ties = 'skip'", [ranked(14, 11, best="highest", ties="skip")]),
        ("points = 5, answers = ['030']", [AnswerKey(pts(5), ("030",))]),
        ("up_to = 7", [Judged(pts(7))]),
    ],
)
def test_every_kind_of_puzzle_can_be_defined(terms, kinds):
    event = defined(ROUND + f'puzzles = [{{ name = "P", {terms} }}]')
    assert [part.kind for part in event.rounds[0].parts] == kinds


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('nmae = "E"', "event.toml: “nmae” is not a known key. Did you mean name?"),
        ("", "name is missing"),
        ("name = 3", "name: “3” will not do here"),
        ('name = "E', "not valid TOML"),
        ('name = "E"\npreset = "x"', "no preset “x”"),
        ('name = "E"\n[rules]\nscale = 0', "[rules]: scale: it cannot be 0"),
        (ROUND + "total = true", "round 1 (First): total: “true” will not do here"),
        (ROUND + "total = inf", "not a number"),
        (ROUND + "starts = 09:00:00", "date and time"),
        (ROUND + 'puzzles = [{ name = "Vama", pionts = 3 }]', "puzzle 1 (Vama): “pionts” is not a known key"),
        (ROUND + 'puzzles = [{ name = "Vama", points = 3, each = 1 }]', "beside points: “each”"),
        (
            ROUND + 'puzzles = [{ name = "Vama", points = 3, parts = [1, 2] }]',
            "points cannot stand beside parts",
        ),
        (ROUND + 'puzzles = [{ name = "Vama", items = 3 }]', "items needs each"),
        (ROUND + 'puzzles = [{ name = "Vama", points = 3, answers = [30012] }]', "text in quotation marks"),
    ],
)
def test_a_mistake_is_named_with_its_place(text, message):
    with pytest.raises(Refusal) as refusal:
        defined(text)
    assert message in str(refusal.value)


def test_the_2025_template_has_the_published_lists_and_times():
    event = events.defined_event(events.template_file("24hpc-2025"))
    rounds = event.rounds
    assert [(len(r.puzzles), len(r.parts), r.listed_total // 1000) for r in rounds[:6]] == [
        *((17, 24, 1000), (30, 30, 1000), (30, 33, 1000)),
        *((24, 24, 975), (0, 0, 0), (2, 2, 1000)),
    ]
    assert [r.name for r in rounds if r.sum_warning] == ["Round 4"]
    assert (rounds[8].starts, rounds[12].when) == (datetime(2025, 9, 30), "Tue 30 Sep, 07:20–09:00")
    assert ([r.continuous for r in rounds], event.rules.rounds_each) == ([False] * 13 + [True], 13)


def test_the_demo_is_labelled_invented_and_uses_every_kind_of_the_24hpc():
    event = demo_event(finished=True)
    results = Results(event)
    assert "invented" in event.name
    assert {type(part.kind) for round_ in event.rounds for part in round_.parts} == set(KINDS.values()) - {
        Incomplete,
        ShareOfBest,
    }
    assert {round_.listed_total for round_ in event.rounds} == {0, pts(1000)}
    assert (len(event.roster), set(results.paper_counts.values())) == (130, {13})
    assert all(pts(600) < result.best <= pts(1000) for result in results.rounds.values())


def test_the_demo_follows_its_seed():
    def outcome(seed):
        return [(s.competitor.name, s.total) for s in Results(demo_event(20, seed)).standings]

    assert outcome(1) == outcome(1) != outcome(2)
