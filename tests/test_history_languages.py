"""The history holds codes and values, so each reader gets it in their own language."""

import re
import shutil

import pytest

from app.language import speaking
from app.review.printouts import on_the_wall
from app.services import events, papers

from .builders import ROOT, event_of, ticks
from .laptops import history_of, save, sql


def worked_on(desk):
    papers.remove_paper(desk, save(desk, 1, "rw"))
    save(desk, 2, "rr")
    events.change_rules(desk, decimals=2)
    return desk


def as_read(desk, language):
    with speaking(language):
        return [(str(line.command), line.about, line.change) for line in history_of(desk)]


@pytest.mark.parametrize("reader", ["en", "hu", "ja"])
def test_the_history_reads_the_same_whichever_language_it_was_made_in(desks, reader):
    in_english = worked_on(desks(event_of(ticks(10, 20)), name="english.tally"))
    with speaking("ja"):
        in_japanese = worked_on(desks(event_of(ticks(10, 20)), name="japanese.tally"))
    assert as_read(in_japanese, reader) == as_read(in_english, reader)
    stored = str(
        sql("select * from commands", "japanese.tally") + sql("select * from changes", "japanese.tally")
    )
    assert not re.search(r"[ぁ-鿿]|\\u[3-9]", stored)


def test_what_undo_would_take_back_is_said_in_the_readers_language(desks):
    desk = worked_on(desks(event_of(ticks(10, 20))))
    with speaking("hu"):
        in_hungarian = str(desk.next_undo())
    assert ("szabály" in in_hungarian, "rules" in str(desk.next_undo())) == (True, True)


@pytest.mark.parametrize("language", ["hu", "ja"])
def test_sheets_that_the_release_printed_still_match_in_another_language(desks, tmp_path, language):
    shutil.copy(ROOT / "tests/data/tallyroom_1_copy.tally", tmp_path / "event.tally")
    desk = desks()
    matching = {sheet.id for sheet in on_the_wall(desk.results) if not sheet.changes}
    events.set_language(desk, language)
    with speaking(language):
        assert {sheet.id for sheet in on_the_wall(desk.results) if not sheet.changes} == matching
    assert len(matching) == 7
    assert all(about for _, about, _ in as_read(desk, language))
