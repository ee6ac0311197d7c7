"""A doubled or dropped key, and what the panel then advises. In the key strings, ⏎ is Enter and ⌫ Backspace."""

import json
from dataclasses import replace

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from app.domain.kinds import Items
from app.domain.papers import cover_sum
from app.domain.points import show_points
from app.domain.rounds import Round
from app.marking.draft import Draft, draft_of, offer_draft
from app.marking.keys import Key
from app.review.tasks import tasks
from app.scoring.results import Results
from app.services import papers

from .builders import event_of, pts, puzzle, ticks
from .test_entry import STAMP, finished_marks, press, typed

# The booklet says 1 0 1 0 0 1, which is 110. With the second key doubled, the marks add up to 60.
ROUND = ticks(10, 20, 40, 50, 35, 60)
DOUBLED = "1001001⌫⏎110⏎"


def choices(entry):
    return [choice.key for choice in entry.question.choices]


def test_a_surplus_key_is_evidence_against_every_other_explanation():
    entry = typed(ROUND, DOUBLED)
    assert (
        entry.question.detail
        == "One key too many was typed. It could be a doubled key (2). Key the marks again from 3."
    )


def test_keying_again_as_advised_saves_the_right_marks_without_a_flag():
    entry = typed(ROUND, DOUBLED + "/1001⏎⏎")
    assert (finished_marks(entry), entry.finished.shifted_from) == (list("rwrwwr"), "")


def patched():
    entry = typed(ticks(10, 20, 40, 50, 50, 60), DOUBLED + "-+++1⇥⏎⏎")
    assert entry.mark_list.sum == pts(110)
    return entry


def test_a_patch_after_a_surplus_key_can_only_be_keyed_again_or_saved_flagged():
    entry = patched()
    assert entry.question.headline == "Not saved: the marks from 3 on may be one place off"
    assert choices(entry) == ["/", "*", Key.BACK]
    assert press(entry, "⏎⏎").finished is None
    assert press(entry, "*").finished.shifted_from == entry.mark_list.parts[2].key


def test_without_a_surplus_key_every_explanation_is_offered_and_a_patch_can_be_vouched_for():
    entry = typed(ticks(10, 20, 40, 20), "11⏎50⏎")
    assert entry.question.detail == (
        "It could be a dropped key (2, 4), or one wrong mark worth 20 (4). Key the marks again from 2."
    )
    press(entry, "-++1⏎⏎")
    assert entry.finished is None
    assert press(entry, "+").finished.shifted_from == ""


def test_a_surplus_key_is_asked_about_where_no_total_is_typed():
    assert typed(ROUND, "1001001⌫⏎⏎").question.headline.endswith("may be one place off")


def test_a_total_that_agreed_by_chance_is_kept_while_the_marks_are_keyed_again():
    entry = typed(ticks(10, 20, 20, 20), "10010⌫⏎30⏎" + "/10⏎⏎")
    assert (finished_marks(entry), entry.finished.total) == (list("rwrw"), pts(30))


def test_a_doubled_last_key_and_a_mistyped_total_cost_no_question():
    assert typed(ROUND, "1010011⌫⏎110⏎").finished
    assert typed(ROUND, "101001⏎100⏎⌫110⏎").finished


def test_the_evidence_survives_in_a_draft():
    first = typed(ticks(10, 20, 40, 50, 50, 60), DOUBLED + "-")
    second = typed(first.results.event)
    offer_draft(second, Draft(**json.loads(json.dumps(vars(draft_of(first))))))
    assert press(second, "+" + "+++1⇥⏎⏎").question.headline.endswith("may be one place off")


def test_a_flagged_paper_stays_a_task_through_a_later_patch_until_it_is_checked(desks):
    desk = desks(event_of(ticks(10, 20, 40, 50, 50, 60), people=1))
    papers.save_paper(desk, typed(desk.event, DOUBLED + "*+").finished)
    assert [task.topic for task in tasks(desk.results)] == ["Total differs"]
    later = typed(desk.event, "+" + "++++1⏎⏎")
    papers.save_paper(desk, later.finished, later.seen_digest)
    assert [task.topic for task in tasks(desk.results)] == ["Marks may be shifted"]
    papers.check_paper(desk, later.finished)
    assert tasks(desk.results) == []


def test_keying_a_flagged_paper_again_clears_the_flag():
    entry = press(patched(), "*")
    event = entry.results.event.with_papers([replace(entry.finished, entered=STAMP)])
    assert Results(event).rounds[event.rounds[0].id].shifted
    assert typed(event, "+101001⏎⏎").finished.shifted_from == ""


# Whatever the panel advises


@st.composite
def booklets(draw):
    """A round, with or without a counted puzzle, and one key for each of its marks."""
    values = draw(st.lists(st.sampled_from([10, 15, 20, 25, 40]), min_size=3, max_size=14))
    puzzles = [puzzle(f"Puzzle {n}", value) for n, value in enumerate(values, 1)]
    if draw(st.booleans()):
        puzzles[draw(st.integers(0, len(values) - 1))] = puzzle("Count", Items(4, pts(5)))
    keys = "".join(draw(st.sampled_from("110.")) for _ in puzzles)
    return Round("Round 1", tuple(puzzles)), keys


def follow_advice(entry, right_keys, right_marks, choose):
    """A tired marker, who takes any way that is offered but never claims to have compared marks that differ."""
    sheet = entry.mark_list
    for _ in range(12):
        if entry.finished:
            return
        offered = {choice.label: choice.key for choice in entry.question.choices}
        ways = [label for label in offered if label.startswith(("Key again", "Save anyway", "Yes"))]
        ways += ["I compared every one"] * ("I compared every one" in offered and sheet.marks == right_marks)
        ways += ["patch"] * 3 * bool(entry.suspects)
        way = choose(ways)
        if way == "patch":
            at = choose(entry.suspects)
            entry.click(at)
            no_points = "." if right_keys[at] == "." else "0"
            all_points = "*" if at in counted(sheet) else "1"
            press(entry, no_points if sheet.marks.get(sheet.parts[at].key) == "r" else all_points)
            press(entry, "⇥⏎⏎")
            continue
        entry.press(offered[way])
        if way.startswith("Key again"):
            press(entry, right_keys[sheet.cursor :] + "⏎⏎")


def counted(sheet):
    return [at for at, part in enumerate(sheet.parts) if isinstance(part.kind, Items)]


@settings(max_examples=400)
@given(booklets(), st.data())
def test_following_the_panel_after_a_slip_never_saves_wrong_marks_unflagged(booklet, data):
    round_, keys = booklet
    right = typed(round_, keys + "⏎").mark_list.marks
    total, at = show_points(cover_sum(round_, right)), data.draw(st.integers(0, len(keys) - 1))
    slipped = keys[:at] + keys[at] * data.draw(st.sampled_from([0, 2])) + keys[at + 1 :]
    entry = typed(round_, slipped.rstrip(".") if data.draw(st.booleans()) else slipped)
    surplus = bool(entry.stop)
    press(entry, "⌫" * surplus + "⏎")
    # With no surplus key and the same sum there is no sign of the slip, and the score is right.
    assume(surplus or entry.mark_list.sum != cover_sum(round_, right))
    follow_advice(press(entry, total + "⏎"), keys, right, lambda options: data.draw(st.sampled_from(options)))
    saved = entry.finished
    assert saved is None or saved.marks == right or saved.shifted_from or saved.total_differs(round_)
