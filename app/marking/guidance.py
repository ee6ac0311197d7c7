"""What the prompt says while a paper is open."""

from dataclasses import replace

from ..domain import marks
from ..domain.marks import Verdict
from ..domain.papers import dropped_from_cover
from ..domain.points import local_points
from ..domain.refusal import listed
from ..domain.rounds import ListedPart
from ..domain.text import join_with_dots
from ..language import tr, tr_context, tr_count
from .keys import Key
from .mark_list import Expecting, MarkList
from .message import KeyLabels, Message, MessageKind, join_sentences
from .open_paper import OpenPaper
from .repair import can_shift


def stop_message(why: str) -> Message:
    detail = tr("Entry has stopped. Nothing typed since has been taken.")
    return Message(why, detail, ((Key.BACK, tr("Clear this and go on")),), MessageKind.STOP)


def open_paper_message(entry: OpenPaper, *, drafts_are_safe: bool) -> Message:
    if entry.stop:
        return stop_message(entry.stop)
    if waiting := entry.question or entry.follow_up:
        return replace(waiting.message, takes_digits=not entry.question)
    takes_digits = entry.mark_list.expecting not in (Expecting.TICK, Expecting.DIGIT, Expecting.END)
    message = replace(_at_cursor(entry), takes_digits=takes_digits)
    if drafts_are_safe:
        return message
    return replace(
        message, detail=tr("No draft can be written, so finish this paper before closing the program.")
    )


def _at_cursor(entry: OpenPaper) -> Message:
    mark_list = entry.mark_list
    if mark_list.part:
        return _at_part(entry, mark_list.part)
    if not entry.is_whole_paper:
        return Message(tr("End of the puzzle"), "", ((Key.ENTER, tr("Save")), *_backwards()))
    if mark_list.expecting is Expecting.END:
        keys = (Key.ENTER, tr("Go to the total")), *_backwards()
        return Message(tr("End of the paper"), _unmarked(mark_list), keys)
    return _at_total(entry)


def _backwards() -> KeyLabels:
    return (Key.BACK, tr("Take back")), ("-", tr("Previous"))


def _at_part(entry: OpenPaper, part: ListedPart) -> Message:
    headline = f"{part.label}   {part.title}"
    if asked := _what_is_asked(entry.mark_list.expecting, part):
        headline += f" – {asked}   {entry.mark_list.typed_for_display}_"
    worth = tr("{points} points", points=local_points(part.kind.maximum))
    return Message(headline, join_with_dots(worth, part.kind.terms, part.puzzle.note), _keys_at_part(entry))


def _what_is_asked(expecting: Expecting, part: ListedPart) -> str:
    return {
        Expecting.DIGIT: tr("how many?"),
        Expecting.COUNT: tr("how many?"),
        Expecting.NUMBER: tr("value?") if part.kind.depends_on_field else tr("points?"),
        Expecting.POINTS: tr("partial points?"),
        Expecting.ANSWER: tr("answer?"),
    }.get(expecting, "")


def _keys_at_part(entry: OpenPaper) -> KeyLabels:
    right, wrong = tr_context("a mark", "Right"), tr_context("a mark", "Wrong")
    blank, partial = tr_context("a mark", "Blank"), tr_context("a mark", "Partial")
    enter, all_found = (
        (Key.ENTER, _what_enter_does(entry)),
        ("*", tr_context("a mark: every item found", "All")),
    )
    take_back, previous = _backwards()
    moving = take_back, previous, ("+", tr("Next"))
    shifting = ("+", tr("Insert a mark")), ("-", tr("Remove a mark"))
    keys: dict[Expecting, KeyLabels] = {
        Expecting.TICK: (("1", right), ("0", wrong), (".", blank), ("*", partial), enter, *moving),
        Expecting.DIGIT: (all_found, (".", blank), enter, *moving),
        # Beside these two stand the digits on screen, which have their own key to take one back.
        Expecting.COUNT: (enter, all_found, (".", blank), *moving[1:]),
        Expecting.NUMBER: (enter, ("/", wrong), (".", blank), *moving[1:]),
        Expecting.POINTS: (enter, take_back, *(shifting if can_shift(entry.mark_list) else ())),
        Expecting.ANSWER: (enter, ("/", wrong), take_back),
    }
    return keys[entry.mark_list.expecting]


def _what_enter_does(entry: OpenPaper) -> str:
    mark_list = entry.mark_list
    if mark_list.typed or mark_list.expecting is Expecting.POINTS:
        return tr_context("accept what was typed or chosen", "Take it")
    if mark_list.expecting is Expecting.ANSWER:
        return tr_context("a mark", "Blank")
    if not entry.is_whole_paper:
        return tr("Save")
    return tr("Rest are blank") if mark_list.unmarked else tr("Go to the total")


def _unmarked(mark_list: MarkList) -> str:
    labels = [part.label for part in mark_list.unmarked]
    return tr("Not marked yet: {parts}", parts=listed(labels, most=len(labels))) if labels else ""


def _at_total(entry: OpenPaper) -> Message:
    mark_list, save = entry.mark_list, (Key.ENTER, tr("Save"))
    headline = tr("Total on the cover:   {typed}_", typed=mark_list.typed_for_display)
    bonus = tr("Leave the time bonus out.") if entry.round.bonus else ""
    if mark_list.as_total:
        return Message(headline, join_sentences(_what_the_total_is_for(entry), bonus), (save,))
    detail = join_sentences(
        _what_the_total_is_for(entry),
        tr("Leave ranked puzzles out.") if mark_list.has_ranked_parts else "",
        _dropped_puzzles(mark_list),
        tr("Count void puzzles, as the cover does.") if mark_list.has_void_parts else "",
        bonus,
        _unmarked(mark_list),
    )
    return Message(headline, detail, (save, *_backwards()))


def _dropped_puzzles(mark_list: MarkList) -> str:
    if not (best := mark_list.round.best_puzzles):
        return ""
    labels = dropped_from_cover(mark_list.round, mark_list.marks_on_screen())
    rule = tr_count("The best puzzle counts.", "The best {n} puzzles count.", best)
    if not labels:
        return rule
    named = listed(labels, most=len(labels))
    dropped = tr_count("Dropped: puzzle {labels}.", "Dropped: puzzles {labels}.", len(labels), labels=named)
    return join_sentences(rule, dropped)


def _what_the_total_is_for(entry: OpenPaper) -> str:
    if entry.kept_total is not None:
        return tr("Enter alone keeps {total}.", total=local_points(entry.kept_total))
    if entry.mark_list.as_total:
        return tr("This paper is entered as one total.")
    if entry.total_required:
        return tr("It is checked against the marks.")
    return tr("Type it to have it checked against the marks, or just press Enter.")


def last_mark_in_words(mark_list: MarkList) -> str:
    """The mark just taken, such as "7 of 8 = 35"."""
    part = mark_list.last_marked
    mark = mark_list.marks.get(part.key) if part else None
    if part is None or mark is None:
        return ""
    if part.puzzle.void:
        return tr("void")
    points = part.kind.points_for(mark)
    figure = local_points(points)
    if seen := part.kind.describe(mark):
        return seen if part.kind.depends_on_field else f"{seen} = {figure}"
    words = {Verdict.WRONG: "✗ 0", Verdict.BLANK: tr("blank"), Verdict.RIGHT: f"✓ {figure}"}
    return words.get(marks.verdict(mark, points, part.kind.maximum), figure)
