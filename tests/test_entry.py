"""The marking loop's keys and guards, without a window. In the key strings, ⏎ is Enter and ⌫ Backspace."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.domain.kinds import Items, Judged, Whole
from app.domain.papers import Status, cover_sum
from app.domain.points import show_points
from app.domain.rounds import Round
from app.domain.stamps import Stamp
from app.marking.checks import BlindCheck
from app.marking.draft import draft_of, offer_draft
from app.marking.keys import Key
from app.marking.paper_entry import PaperEntry
from app.scoring.results import Results

from . import strategies
from .builders import event_of, every_kind, paper, pts, puzzle, ranked, ticks, who

NAMED = {"⏎": Key.ENTER, "⌫": Key.BACK, "⎋": Key.ESCAPE, "⇥": Key.LAST, "⌦": Key.UNMARK}
STAMP = Stamp("Day shift", "2030-06-01T12:00:00", 1)


def typed(source, keys="", number=1, **rules):
    event = event_of(source, **rules) if isinstance(source, Round) else source
    return press(PaperEntry(Results(event), event.rounds[0].id, who(event, number)), keys)


def press(entry, keys):
    for key in keys:
        if not entry.finished:
            entry.press(NAMED.get(key, key))
    return entry


def finished_marks(entry):
    return [entry.finished.marks.get(part.key) for part in entry.mark_list.parts]


def with_saved(round_, marks=None, **details):
    event = event_of(round_)
    return event.with_papers([replace(paper(event, 1, marks, **details), entered=STAMP)])


def test_a_paper_that_was_saved_against_its_cover_says_so_when_it_is_opened():
    event = with_saved(ticks(30, 40), ["r", "r"], total=80)
    assert "Its marks add up to 70, but its cover says 80." in typed(event).question.detail


def test_one_key_a_mark_and_enter_leaves_the_rest_blank():
    entry = typed(ticks(10, 20, 30, 40, 50, 60, 70), "10., ⏎10⏎")
    assert finished_marks(entry) == ["r", "w", "b", "b", "b", "b", "b"]
    assert entry.finished.total == pts(10)


def test_every_kind_is_entered_from_the_keypad():
    entry = typed(every_kind(), "*12,5⏎" + "01" + "*" + "10⏎" + "9⏎+" + "1" + "2.5⏎" + "⏎580⏎")
    assert finished_marks(entry) == ["p12.5", "w", "r", "n8", "n10", "v9", "r", "p2.5"]


def test_the_total_is_optional_by_default():
    assert typed(ticks(10, 20), "11⏎⏎").finished.total is None


@pytest.mark.parametrize("keys", ["111", "17", "1x", "*99⏎", "*⏎"])
def test_a_refused_key_stops_entry_until_it_is_cleared(keys):
    entry = typed(ticks(10, 20), keys)
    marks = dict(entry.mark_list.marks)
    press(entry, "1⏎30⏎+*")
    assert (bool(entry.stop), entry.finished, entry.mark_list.marks, entry.refused_keys) == (
        True,
        None,
        marks,
        8,
    )
    assert not press(entry, "⌫").stop
    assert entry.mark_list.marks == marks


@pytest.mark.parametrize(("keys", "saved"), [("⏎⏎", False), ("..⏎⏎", False), ("⏎0⏎", True), ("0⏎⏎", True)])
def test_an_empty_paper_needs_a_typed_zero(keys, saved):
    assert bool(typed(ticks(10, 20), keys).finished) is saved


def test_backspace_takes_back_a_digit_a_mark_and_the_rest_being_blank():
    assert finished_marks(typed(ticks(10, 20, 30), "10⌫1⏎⌫*25⌫⏎⏎32⏎")) == ["r", "r", "p2"]


def test_backspace_in_a_correction_restores_the_saved_mark():
    entry = typed(with_saved(ticks(10, 20), ["r", "r"]), "+0⌫")
    assert (list(entry.mark_list.marks.values()), entry.changed) == (["r", "r"], False)


def test_a_skipped_part_is_not_marked_yet_rather_than_blank():
    assert finished_marks(typed(ticks(10, 20, 30, 40), "+1⇥⏎⏎")) == [None, "r", None, None]


def test_a_figure_still_being_typed_is_summed_and_taken_when_the_cursor_moves():
    entry = typed(Round("R", (puzzle("Essay", Judged(pts(70))), puzzle("Vama", 30))), "45")
    assert entry.mark_list.sum == pts(45)
    entry.click_mark(1, "r")
    assert finished_marks(press(entry, "⏎75⏎")) == ["p45", "r"]


def test_in_an_answer_every_printable_key_is_itself():
    entry = typed(every_kind())
    entry.set_modes(totals_only=False, typing_answers=True)
    entry.click(6)
    assert finished_marks(press(entry, "-1+*. /0⏎⏎⏎"))[6] == "a-1+*. /0"


def test_a_differing_total_does_not_save_and_names_a_doubled_key():
    entry = typed(ticks(10, 20, 40, 80, 160), "1001⏎50⏎")
    assert entry.finished is None
    assert entry.question.headline == "Not saved: the marks add up to 90, the cover says 50"
    assert entry.question.detail == "It could be a doubled key (2). Key the marks again from 3."


def test_a_differing_total_names_a_dropped_key():
    assert typed(ticks(10, 20, 40, 80, 160), "101⏎90⏎").question.detail.startswith(
        "It could be a dropped key (2, 3). Key the marks again from 2."
    )


def test_a_differing_total_names_the_puzzles_worth_the_difference():
    entry = typed(ticks(10, 35, 40, 35), "1010⏎85⏎")
    assert entry.question.detail == "It could be one wrong mark worth 35 (2, 4)."
    assert finished_marks(press(entry, "-1⏎⏎")) == ["r", "r", "r", "w"]


def test_enter_never_gets_past_a_differing_total():
    assert typed(ticks(10, 20), "11⏎35⏎⏎⏎⌫⏎⏎").finished is None


def test_overriding_is_a_separate_key_and_flags_the_paper():
    entry = typed(ticks(10, 20), "11⏎35⏎*")
    assert entry.finished.total_differs(entry.mark_list.round)


def test_typing_on_blind_cannot_answer_a_question():
    assert typed(ticks(10, 20), "11⏎35⏎" + "2⏎*5⏎1⏎25⏎").finished is None


def test_a_required_total_cannot_be_skipped():
    assert "total is missing" in typed(ticks(10, 20), "11⏎⏎", require_total=True).stop


def test_a_new_best_value_asks_for_one_more_key_and_an_equal_one_does_not():
    event = with_saved(Round("R", (puzzle("Fewest", ranked(14, 11)),)), ["v9"])
    assert typed(event, "8⏎", 2).question.headline == "8 is a new best for Fewest (it was 9)"
    assert [finished_marks(typed(event, keys, 2)) for keys in ("8⏎+⏎⏎", "9⏎⏎⏎", "8⏎⌫10⏎⏎⏎")] == [
        ["v8"],
        ["v9"],
        ["v10"],
    ]


def test_a_paper_for_someone_who_sits_the_round_out_asks_for_one_more_key():
    event = with_saved(ticks(10), status=Status.SAT_OUT)
    assert typed(event).question.headline == "Solver 1 sits this round out"
    assert (typed(event, "1⏎⏎").finished, finished_marks(typed(event, "+1⏎⏎"))) == (None, ["r"])


def test_a_total_above_the_rounds_points_is_refused():
    assert "more than the 1000 points" in typed(Round("R", stated_total=pts(1000)), "5500⏎").stop


def test_marks_given_later_are_checked_against_the_total_that_stood_in():
    event = with_saved(ticks(10, 20), total=30)
    assert (typed(event, "+10⏎⏎").finished, typed(event, "+11⏎⏎").finished.status) == (None, Status.MARKED)


def test_absent_asks_before_it_replaces_marks():
    entry = typed(ticks(10, 20), "1")
    entry.record_no_paper(Status.ABSENT)
    assert entry.finished is None
    assert press(entry, "+").finished.status is Status.ABSENT


def test_marks_follow_their_puzzles_when_the_list_is_reordered_meanwhile():
    entry = typed(ticks(10, 20, 40), "1")
    event, round_ = entry.results.event, entry.mark_list.round
    entry.follow(Results(event.with_round(replace(round_, puzzles=round_.puzzles[::-1]))))
    assert finished_marks(press(entry, "0⏎10⏎")) == [None, "w", "r"]


def keys_for(kind, mark):
    if mark in ("b", "w"):
        return "." if mark == "b" else "0" if isinstance(kind, Whole) else "/"
    if isinstance(kind, Whole):
        return "1" if mark == "r" else f"*{mark[1:]}⏎"
    return mark[1:] + ("" if isinstance(kind, Items) and kind.items <= 9 else "⏎")


def careful_keys(event, marks):
    """What a marker without a slip types: the marks, and then the ending with any keys that it asks for."""
    round_ = event.rounds[0]
    each = [keys_for(part.kind, mark) for part, mark in zip(round_.parts, marks, strict=True)]
    while each and each[-1] == ".":
        each.pop()
    entry, body = typed(event), ""
    for keys in each:
        body += keys + "+" * bool(press(entry, keys).question)
        press(entry, "+" * bool(entry.question))
    ending = f"⏎{show_points(cover_sum(round_, paper(event, 1, marks).marks))}⏎"
    again = [
        keys_for(p.kind, mark) for p, mark in zip(round_.parts, marks, strict=True) if p.kind.depends_on_field
    ]
    ending += "".join(again)
    return body, ending + "+" * bool(press(entry, ending).question)


def saved_score(entry):
    event = entry.results.event.with_papers([entry.finished])
    return Results(event).rounds[entry.finished.round_id].scores[entry.competitor.id]


@st.composite
def marked_papers(draw):
    only_ticks = strategies.rounds(st.builds(Whole, strategies.points), most=10)
    event = event_of(draw(strategies.rounds() | only_ticks), require_total=True)
    rival, mine = (
        [draw(strategies.marks_for(p.kind, False)) for p in event.rounds[0].parts] for _ in range(2)
    )
    return event.with_papers([paper(event, 2, rival)]), mine


@settings(max_examples=300)
@given(marked_papers())
def test_with_the_total_required_no_dropped_or_doubled_mark_key_changes_a_saved_score(marked):
    event, marks = marked
    body, ending = careful_keys(event, marks)
    careful = typed(event, body + ending)
    assert finished_marks(careful) == marks
    for at in range(len(body)):
        for slipped in body[:at] + body[at + 1 :], body[: at + 1] + body[at:]:
            entry = typed(event, slipped + ending)
            assert entry.finished is None or saved_score(entry) == saved_score(careful), slipped + ending


def test_marks_that_land_in_the_total_and_spell_the_sum_are_noticed():
    # The * of "*10⏎" is dropped, so its Enter ends the paper and the next two marks are read as a total of 10.
    assert typed(ticks(10, 50, 50), "10⏎" + "10" + "⏎60⏎", require_total=True).finished is None


def test_the_key_meant_for_a_new_best_does_not_vouch_for_a_total():
    # The Enter of "*1⏎" is doubled, so the ranked value 1 is read as the total, which happens to be the sum.
    round_ = Round(
        "R", (puzzle("Loop", Whole(pts(5))), puzzle("Fewest", ranked(14, 11)), *ticks(5, 5).puzzles)
    )
    assert typed(round_, "*1⏎⏎" + "1⏎+" + ".1", require_total=True).finished is None


def test_a_doubled_digit_in_a_ranked_value_is_caught_by_typing_it_again():
    event = replace(
        with_saved(Round("R", (puzzle("Fewest", ranked(14, 11)),)), ["v9"]),
        rules=event_of(require_total=True).rules,
    )
    assert "not what was entered" in typed(event, "112⏎" + "⏎0⏎" + "12⏎", 2).stop


@pytest.mark.parametrize(("marks", "keys"), [(["r", "r"], "+⏎"), (None, "110⏎")])
def test_a_lone_total_asks_before_it_replaces_marks_or_when_it_looks_like_marks(marks, keys):
    entry = typed(with_saved(ticks(100, 20), marks, total=120) if marks else ticks(100, 20))
    entry.set_modes(totals_only=True, typing_answers=False)
    assert press(entry, keys).finished is None
    assert press(entry, "+").finished.status is Status.TOTAL


def test_a_total_far_above_the_best_asks_where_the_round_has_no_maximum():
    event = with_saved(Round("R"), total=400)
    assert (typed(event, "4550⏎", 2).finished, typed(event, "455⏎", 2).finished.total) == (None, pts(455))


def test_a_disputed_total_stays_with_the_draft():
    first = typed(ticks(10, 20), "11⏎99⏎-")
    later = typed(first.results.event)
    offer_draft(later, draft_of(first))
    assert "the cover says" in press(later, "+⏎⏎").question.headline


def test_a_zero_never_runs_into_the_marks_after_it():
    assert typed(Round("R", (puzzle("Words", Items(12, pts(4))), puzzle("Vama", 5, 5))), "011⏎").stop


def test_parts_passed_over_with_the_mouse_are_blank():
    entry = typed(ticks(10, 20, 40))
    entry.click_mark(1, "r")
    assert finished_marks(press(entry, "⏎⏎")) == ["b", "r", "b"]


@given(*[st.text("10.", min_size=4, max_size=4)] * 2)
def test_a_blind_check_confirms_exactly_the_marks_that_were_saved(saved, keyed):
    event = event_of(ticks(10, 10, 20, 40))
    event = event.with_papers([paper(event, 1, saved.translate(str.maketrans("10.", "rwb")))])
    check = BlindCheck(Results(event), event.rounds[0].id, who(event, 1))
    for key in *keyed, Key.ENTER, *show_points(cover_sum(event.rounds[0], check.saved_marks)), Key.ENTER:
        check.press(key)
    assert (check.only_checked, check.finished is not None) == (saved == keyed,) * 2
