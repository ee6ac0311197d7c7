"""One entry of the history: who did what, where, when and why."""

from dataclasses import dataclass
from enum import StrEnum

from ..language import tr, translatable
from .phrases import reworded
from .stamps import Stamp


class Action(StrEnum):
    """The values are part of the file format."""

    CREATE_EVENT = "create-event"
    CHANGE_EVENT = "change-event"
    ADD_COMPETITOR = "add-competitor"
    CHANGE_COMPETITOR = "change-competitor"
    REMOVE_COMPETITORS = "remove-competitors"
    SWAP_NUMBERS = "swap-numbers"
    ADD_ROUND = "add-round"
    CHANGE_ROUND = "change-round"
    MOVE_ROUND = "move-round"
    REMOVE_ROUND = "remove-round"
    ADD_PUZZLE = "add-puzzle"
    CHANGE_PUZZLE = "change-puzzle"
    MOVE_PUZZLE = "move-puzzle"
    REMOVE_PUZZLE = "remove-puzzle"
    SAVE_PAPER = "save-paper"
    CHECK_PAPER = "check-paper"
    REMOVE_PAPER = "remove-paper"
    MOVE_PAPERS = "move-papers"
    IMPORT_COMPETITORS = "import-competitors"
    IMPORT_MARKS = "import-marks"
    IMPORT_SCORES = "import-scores"
    IMPORT_PUZZLES = "import-puzzles"
    CHANGE_TIMETABLE = "change-timetable"
    SET_SITTING_OUT = "set-sitting-out"
    SAVE_MARKS = "save-marks"
    ADJUST_PAPER = "adjust-paper"
    RESTORE_PAPER = "restore-paper"
    VOID_PUZZLE = "void-puzzle"
    LOG_PROTEST = "log-protest"
    UPHOLD_PROTEST = "uphold-protest"
    REJECT_PROTEST = "reject-protest"
    FINALISE = "finalise"
    REOPEN = "reopen"
    PRINT = "print"
    SET_LOGO = "set-logo"
    SET_PLAY_OFF = "set-play-off"
    RENAME_TEAM = "rename-team"
    MERGE = "merge"
    SETTLE_CONFLICT = "settle-conflict"
    RESCUE_EVENT = "rescue-event"
    NOTE_CONFLICTS = "note-conflicts"
    MERGE_COMPETITORS = "merge-competitors"
    CHANGE_TEAM = "change-team"
    ACCEPT_TASKS = "accept-tasks"
    IMPORT_SOLUTIONS = "import-solutions"
    SWAP_PAPERS = "swap-papers"
    CHANGE_AWARDS = "change-awards"
    CHANGE_COMPETITORS = "change-competitors"

    @property
    def in_words(self) -> str:
        return tr(_ACTION_NAMES[self])


_ACTION_NAMES = {
    Action.CREATE_EVENT: translatable("Create event"),
    Action.CHANGE_EVENT: translatable("Change event"),
    Action.ADD_COMPETITOR: translatable("Add competitor"),
    Action.CHANGE_COMPETITOR: translatable("Change competitor"),
    Action.REMOVE_COMPETITORS: translatable("Remove competitors"),
    Action.SWAP_NUMBERS: translatable("Swap numbers"),
    Action.ADD_ROUND: translatable("Add round"),
    Action.CHANGE_ROUND: translatable("Change round"),
    Action.MOVE_ROUND: translatable("Move round"),
    Action.REMOVE_ROUND: translatable("Remove round"),
    Action.ADD_PUZZLE: translatable("Add puzzle"),
    Action.CHANGE_PUZZLE: translatable("Change puzzle"),
    Action.MOVE_PUZZLE: translatable("Move puzzle"),
    Action.REMOVE_PUZZLE: translatable("Remove puzzle"),
    Action.SAVE_PAPER: translatable("Save paper"),
    Action.CHECK_PAPER: translatable("Check paper"),
    Action.REMOVE_PAPER: translatable("Remove paper"),
    Action.MOVE_PAPERS: translatable("Move papers"),
    Action.IMPORT_COMPETITORS: translatable("Import competitors"),
    Action.IMPORT_MARKS: translatable("Import marks"),
    Action.IMPORT_SCORES: translatable("Import scores"),
    Action.IMPORT_PUZZLES: translatable("Import puzzles"),
    Action.CHANGE_TIMETABLE: translatable("Change timetable"),
    Action.SET_SITTING_OUT: translatable("Set sitting out"),
    Action.SAVE_MARKS: translatable("Save marks"),
    Action.ADJUST_PAPER: translatable("Adjust paper"),
    Action.RESTORE_PAPER: translatable("Restore paper"),
    Action.VOID_PUZZLE: translatable("Void puzzle"),
    Action.LOG_PROTEST: translatable("Log protest"),
    Action.UPHOLD_PROTEST: translatable("Uphold protest"),
    Action.REJECT_PROTEST: translatable("Reject protest"),
    Action.FINALISE: translatable("Finalise"),
    Action.REOPEN: translatable("Reopen"),
    Action.PRINT: translatable("Print"),
    Action.IMPORT_SOLUTIONS: translatable("Import solutions"),
    Action.SWAP_PAPERS: translatable("Swap papers"),
    Action.CHANGE_AWARDS: translatable("Change awards"),
    Action.CHANGE_COMPETITORS: translatable("Change competitors"),
    Action.SET_LOGO: translatable("Set logo"),
    Action.SET_PLAY_OFF: translatable("Set play off"),
    Action.RENAME_TEAM: translatable("Rename team"),
    Action.MERGE: translatable("Merge"),
    Action.SETTLE_CONFLICT: translatable("Settle conflict"),
    Action.RESCUE_EVENT: translatable("Rescue event"),
    Action.NOTE_CONFLICTS: translatable("Note conflicts"),
    Action.MERGE_COMPETITORS: translatable("Merge competitors"),
    Action.CHANGE_TEAM: translatable("Change team"),
    Action.ACCEPT_TASKS: translatable("Accept tasks"),
}


class Step(StrEnum):
    DO = "do"
    UNDO = "undo"
    REDO = "redo"


@dataclass(frozen=True)
class Command:
    id: str
    revision: int
    marker: str
    station: str
    at: str
    reason: str  # this and the subject are users' text or a Phrase: show them `reworded`
    # An undo or a redo keeps the action and subject of the command that it is about.
    action: Action
    subject: str
    step: Step = Step.DO
    reverses: str | None = None

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.marker, self.at, self.revision, self.station)

    def __str__(self) -> str:
        return f"{self.action.in_words}: {reworded(self.subject)}"
