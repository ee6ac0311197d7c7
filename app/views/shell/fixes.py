"""Where each line of the to-do list leads."""

from collections.abc import Callable
from functools import partial

from ...domain.protests import Ruling
from ...marking.methods import MarkingMethod
from ...review.tasks import Fix, Task
from ...services.conflicts import compare
from ..overview.finalising import FinaliseDialog, ReopenDialog
from ..overview.spelling_dialog import SpellingDialog
from ..setup.competitor_dialog import CompetitorDialog
from ..setup.merge_competitors_dialog import MergeCompetitorsDialog
from ..setup.play_off_dialog import PlayOffDialog
from ..widgets.conflict_dialog import ConflictDialog
from .workspace import Workspace


def go_to_fix(workspace: Workspace, task: Task) -> None:
    fixes: dict[Fix, Callable[[], object]] = {
        Fix.CONFLICT: partial(_to_conflict, workspace, task),
        Fix.FINALISE: lambda: FinaliseDialog(workspace, workspace.live, task.round_id).open(),
        Fix.PROTEST: partial(_to_protest, workspace, task),
        Fix.PAPER: partial(workspace.open_paper, task.round_id, task.entrant_id),
        Fix.ANSWER_KEY: partial(_to_outdated_marks, workspace, task),
        Fix.SHIFT: partial(workspace.check_paper, task.round_id, task.entrant_id),
        Fix.REOPEN: lambda: ReopenDialog(workspace, workspace.live, task.round_id).open(),
        Fix.LOOK: partial(workspace.check_paper, task.round_id, task.entrant_id),
        Fix.COMPETITOR: partial(workspace.overview.show_papers_of, task.entrant_id),
        Fix.ENTRY: partial(_to_entry, workspace, task),
        Fix.JURY_ORDER: lambda: PlayOffDialog(workspace, workspace.live.desk).open(),
        Fix.PLAY_OFF: partial(_to_play_off, workspace),
        Fix.SPELLING: partial(_to_spelling, workspace, task),
        Fix.NAMESAKE: partial(_to_merging, workspace, task),
        Fix.PILE: partial(workspace.open_pile, task.round_id),
        Fix.CHECK: partial(workspace.open_pile, task.round_id, MarkingMethod.BY_EYE),
        Fix.PRINT: partial(workspace.show_page, "printing"),
        Fix.PUZZLES: partial(_to_setup, workspace, task),
        Fix.RULES: partial(_to_setup, workspace, task),
    }
    fixes[task.fix]()


def _to_conflict(workspace: Workspace, task: Task) -> None:
    assert task.conflict
    ConflictDialog(workspace, compare(workspace.live.desk, task.conflict)).open()


def _to_entry(workspace: Workspace, task: Task) -> None:
    desk = workspace.live.desk
    CompetitorDialog(workspace, desk, desk.event.competitor(task.entrant_id)).open()


def _to_play_off(workspace: Workspace) -> None:
    workspace.show_page("ceremony")
    workspace.ceremony.setCurrentWidget(workspace.ceremony.play_off)


def _to_spelling(workspace: Workspace, task: Task) -> None:
    assert task.spellings
    SpellingDialog(workspace, workspace.live.desk, task.spellings).open()


def _to_merging(workspace: Workspace, task: Task) -> None:
    desk = workspace.live.desk
    two = [desk.event.competitor(id_) for id_ in (task.other_entrant_id, task.entrant_id)]
    MergeCompetitorsDialog(workspace, desk, two).open()


def _to_outdated_marks(workspace: Workspace, task: Task) -> None:
    workspace.open_pile(task.round_id, MarkingMethod.PUZZLE, task.puzzle_id)
    if first := workspace.mark.loop.next_in_pile():
        workspace.mark.open_paper(task.round_id, first.id)


def _to_protest(workspace: Workspace, task: Task) -> None:
    workspace.show_page("protests")
    about = task.round_id, task.entrant_id, Ruling.OPEN
    found = [
        p.id
        for p in workspace.live.desk.event.protests_in_force
        if (p.round_id, p.entrant_id, p.ruling) == about
    ]
    workspace.protests.table.select(*found[:1])


def _to_setup(workspace: Workspace, task: Task) -> None:
    workspace.show_page("setup")
    setup = workspace.setup
    setup.tabs.setCurrentWidget(setup.rounds if task.round_id else setup.rules)
    setup.rounds.show_round(task.round_id)
