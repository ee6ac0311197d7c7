"""Every page, tab, menu and dialog of the window, each as a scene that can be put on the screen alone.

`test_pseudo_language.py` examines them. For pictures of them in a language, or of those whose names contain a word:

    python -m tests.window.scenes hu FOLDER [WORD]

The events' own names are Cyrillic, so that a Latin word on the screen can only be the program's.
"""

import shutil
import sys
import tempfile
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer, QTranslator
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from app.domain.awards import Award, AwardFor, Ceremony
from app.domain.births import BirthCategory
from app.domain.bonus import Bonus
from app.domain.competitors import Competitor, Participation
from app.domain.event import Event
from app.domain.finish import Finish
from app.domain.kinds import AnswerKey, Incomplete, Items, Judged, ShareOfBest
from app.domain.papers import Paper, Status
from app.domain.printouts import Request
from app.domain.rounds import Round
from app.domain.rules import PlayOffStarts, Rules
from app.domain.stamps import Stamp
from app.domain.timetable import Break
from app.importers.source import Source
from app.language import interface_language
from app.marking.methods import MarkingMethod
from app.review.tasks import Fix
from app.services import awards, copies, documents, events, finalising, merging, papers, printouts, protests
from app.services.demo.grids import booklet_for, give_solutions
from app.services.desk import Desk
from app.services.document_kinds import DOCUMENTS
from app.services.station import Station
from app.views.ceremony.award_dialog import AwardDialog
from app.views.mark.move_dialogs import MovePileDialog
from app.views.mark.paper_dialogs import AdjustDialog, VersionsDialog
from app.views.overview.accept_dialog import AcceptDialog
from app.views.overview.finalising import FinaliseDialog, ReopenDialog
from app.views.printing.logo import LogoDialog
from app.views.protests.dialogs import ProtestDialog, RejectDialog, UpholdDialog
from app.views.results.explain_rank import explain_rank
from app.views.setup.competitor_dialog import CompetitorDialog
from app.views.setup.play_off_dialog import PlayOffDialog
from app.views.setup.puzzle_dialog import PuzzleDialog
from app.views.setup.rename_dialog import RenameDialog
from app.views.setup.round_dialog import RoundDialog
from app.views.setup.several_competitors_dialog import SeveralCompetitorsDialog
from app.views.setup.sitting_out_dialog import SittingOutDialog
from app.views.setup.team_dialog import TeamDialog
from app.views.setup.timetable_tab import BreakDialog, ShiftDialog
from app.views.shell.about import show_about
from app.views.shell.marker_card import show_marker_card
from app.views.shell.window import MainWindow
from app.views.shell.window_language import apply_language
from app.views.widgets.background import Job
from tests.builders import paper, pts, puzzle, ranked
from tests.pseudo_language import PSEUDO, disguised, pseudo_language

ROOM = 1366, 700  # a 1366×768 screen less its title bar and task bar
_MORNING = datetime(2025, 9, 29, 9)
_FILE_NAMES = {
    "empty": "новый.tally",
    "full": "кубок.tally",
    "final": "итог.tally",
    "apart": "копия.tally",
    "contest": "школа.tally",
}


# The events


def _people():
    return [
        Competitor(1, "Анна Белова", "Норвегия", "Север"),
        Competitor(2, "Борис Ветров", "Норвегия", "Север", official=False, categories=("Юниоры",)),
        Competitor(3, "Вера Громова", "Греция", "Юг"),
        Competitor(4, "Глеб Донской", "Греция", "Юг", categories=("Юниоры",)),
        Competitor(5, "ليلى منصور", "Египет"),
        Competitor(6, "נועה ברק", "Израиль", participation=Participation.WITHDRAWN),
        Competitor(7, "Жанна Зимина", "Греция.", participation=Participation.DISQUALIFIED),
        Competitor(8, "Анна Белова", "Норвегия"),
    ]


def _rounds():
    every_kind = (
        puzzle("Петля", 30, note="Хватит чёрных клеток."),
        puzzle("Корабли", 20, 35.5),
        puzzle("Отличия", Items(8, pts(5), all=pts(45), miss=pts(-1))),
        puzzle("Минимум", ranked(14, 11.5, 8)),
        puzzle("Пузыри", AnswerKey(pts(5), ("123", "321"))),
        puzzle("Эссе", Judged(pts(7))),
    )
    two = (puzzle("Змея", 60), puzzle("Мосты", 40))
    return (
        Round(
            "Смесь",
            every_kind,
            "Авторы",
            pts(150),
            _MORNING,
            100,
            protests_until=_MORNING + timedelta(hours=4),
        ),
        Round(
            "Спринт",
            two,
            starts=_MORNING + timedelta(hours=1),
            minutes=30,
            bonus=Bonus(pts(10), pts(0.6)),
            wrong_answer=pts(-5),
        ),
        Round("Классика", continuous=True),
        Round("Эстафета", team=True),
        Round("Финал", (puzzle("Загадка", Incomplete("неясно")),)),
    )


def _full_event():
    rules = Rules(
        rounds_each=3, second_check=True, best_rounds=3, tie_breaks=("last-round",), best_of_country=True
    )
    lunch = Break("Обед", _MORNING + timedelta(hours=3), 45)
    event = Event("Открытый кубок", "Эгер", rules, _rounds(), breaks=(lunch,), language=interface_language())
    event = event.with_competitors(_people())
    relay = [Paper(event.rounds[3].id, team, Status.TOTAL, total=pts(100)) for team in event.teams]
    stamp = Stamp("Ночная смена", _MORNING.isoformat(), 0)
    return event.with_papers(
        replace(each, entered=stamp)
        for each in [
            *(paper(event, n, marks, round_=2) for n, marks in enumerate(["rr", "rw", "rb", "wr", "br"], 1)),
            *(paper(event, n, round_=3, total=100 - 7.5 * n) for n in range(1, 9)),
            paper(event, 1, "rrw", total=99),
            paper(event, 2, total=40),
            paper(event, 3, status=Status.ABSENT),
            *relay,
        ]
    )


def _contest():
    """With every rule of school, national and crossword contests."""
    rules = Rules(
        scoring="sum",
        tie_breaks=("time-left",),
        divisions=("Младшие", "Старшие"),
        birth_categories=(BirthCategory("Дети", "2014"), BirthCategory("Взрослые", "", "2005-08-31")),
        team_best=2,
        team_tie_breaks=("last-round",),
        play_off_starts=PlayOffStarts(3, 300),
    )
    three = puzzle("Змея", 60), puzzle("Мосты", 40), puzzle("Упаковка", ShareOfBest(pts(20), "highest"))
    rounds = (
        Round("Общий", three, minutes=30, bonus=Bonus(pts(10), pts(0.6), by_the_second=True), best_puzzles=2),
        Round(
            "Сетка",
            (puzzle("Слова", Items(30, pts(10))),),
            bonus=Bonus(pts(25), per_error=pts(25)),
            only=("Младшие",),
        ),
        Round("Гонка", (puzzle("Петля", 50),), bonus=Bonus(by_place=(pts(50), pts(30))), only=("Старшие",)),
    )
    schools, names = (
        ("Лицей № 2", "Школа у реки", "Гимназия"),
        [who.name for who in _people()[:7]] + ["Иван Орлов", "Кира Лесная"],
    )
    people = [
        Competitor(
            at + 1,
            name,
            team=schools[at % 3],
            categories=rules.divisions[at // 4 : at // 4 + 1],
            code=f"{'МСЖ'[at // 4]}{at % 4 + 1}",
            club=schools[at % 3],
            born=("2015-02-03", "2010", "2005", "")[at % 4],
        )
        for at, name in enumerate(names)
    ]
    event = Event("Школьный турнир", "Эгер", rules, rounds, language=interface_language()).with_competitors(
        people
    )
    entered = [
        *(
            paper(event, n, ["r", "rw"[n % 2], f"v{10 + n}"]).with_finish(Finish(47 * n))
            for n in (1, 2, 3, 5, 6, 7, 8)
        ),
        *(
            paper(event, n, [f"n{31 - n}"], round_=2).with_finish(Finish(300, errors=n - 1))
            for n in (1, 2, 3)
        ),
        *(paper(event, n, "r", round_=3).with_finish(Finish(20 * n)) for n in (5, 6, 7)),
    ]
    return event.with_papers(
        replace(each, entered=Stamp("Ночная смена", _MORNING.isoformat(), 0)) for each in entered
    )


def _station(folder, marker="Ночная смена"):
    station = Station(folder)
    station.set_marker(marker)
    station.remember("station", "ноутбук")
    return station


def make_events(folder):
    """The files that the scenes open copies of. Their documents are in the language of the window."""
    station, other_station = _station(folder / "home"), _station(folder / "other", "Дневная смена")
    other_station.remember("station", "другой")
    Desk.create(folder / "empty", Event("Новый кубок", language=interface_language()), station).close()
    Desk.create(folder / "contest", _contest(), station).close()
    with Desk.create(folder / "full", _full_event(), station) as desk:
        event, sprint = desk.event, desk.event.rounds[1]
        for who in event.roster[1:3]:
            protests.log_protest(desk, sprint.id, who.id, sprint.parts[1].key, "Ответ верный")
        protests.uphold(desk, next(iter(desk.event.protests.values())), "Согласен", mark="r")
        printouts.record_printed(desk, documents.report(desk, Request("standings")))
        finalising.finalise(desk, event.rounds[2].id)
        copies.copy_event(desk.place, folder / "final")
        copies.copy_event(desk.place, folder / "apart")
        papers.save_paper(desk, paper(event, 8, "rw", round_=2))
        events.set_play_off(desk, [who.id for who in event.roster[:2]])
        with Desk.open(folder / "apart", other_station) as other:
            papers.save_paper(other, paper(event, 8, "wr", round_=2))
            merging.apply_merge(desk, replace(merging.preview_merge(desk, other.place), source="копия"))
            papers.save_paper(other, paper(event, 4, total=70))
    with Desk.open(folder / "final", station) as desk:
        protests.reject(desk, next(p for p in desk.event.protests.values() if not p.decided), "Неверно")
        finalising.finalise(desk)


# The stage


class Stage:
    """A window of its own, on a copy of one of the events."""

    keeps_event = False  # once a scene has prepared it for another

    def __init__(self, events_folder, folder):
        self._events, self.folder = events_folder, folder
        self.window = MainWindow(_station(folder))
        self.window.resize(*ROOM)
        self.window.show()

    def open(self, name="full"):
        if self.keeps_event:
            return self
        self.window.open_event(self.copy(name))
        self.workspace = self.window.workspace
        self.live, self.desk = self.workspace.live, self.workspace.live.desk
        self.event = self.desk.event
        return self

    def copy(self, name):
        return Path(shutil.copy(self._events / name, self.folder / _FILE_NAMES[name]))

    def page(self, name):
        if not self.window.workspace:
            self.open()
        self.workspace.show_page(name)
        QApplication.processEvents()
        return getattr(self.workspace, name)

    def setup_tab(self, name):
        page = self.page("setup")
        page.tabs.setCurrentWidget(tab := getattr(page, name))
        return tab

    def tasks(self, fix):
        return [task for task in self.page("overview").to_do.tasks if task.fix is fix]

    def press(self, *keys):
        """Wherever the keyboard is in the window."""
        for key in keys:
            QTest.keyClick(self.window.focusWidget(), {"⏎": Qt.Key.Key_Enter}.get(key, key))

    def settle(self):
        def is_working():
            jobs = self.window.findChildren(Job)
            return any(timer.isActive() for job in jobs for timer in job.findChildren(QTimer))

        QApplication.processEvents()
        while is_working():
            QTest.qWait(10)
        for _ in range(3):  # a layout may ask for another
            QApplication.processEvents()
        QApplication.sendPostedEvents()  # the layout of whatever a timer has only just changed

    def strike(self):
        for find in QApplication.activePopupWidget, QApplication.activeModalWidget:
            while on_top := find():
                on_top.hide()
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


# The scenes. Each is given a stage that shows the start page.


def _menu(at):
    def scene(stage):
        bar = stage.open().window.menuBar()
        (menu,) = (each for each in bar.findChildren(QMenu) if each.title() == bar.actions()[at].text())
        menu.popup(stage.window.pos())

    return scene


def _form(make, *, submit=False):
    def scene(stage):
        dialog = make(stage.open())
        dialog.open()
        if submit:
            dialog.accept()

    return scene


def _tab(page, at):
    return lambda stage: stage.page(page).tabs.setCurrentIndex(at)


def _fix(fix):
    def scene(stage):
        task = stage.tasks(fix)[0]
        stage.workspace.overview.task_chosen.emit(task)

    return scene


def _results(at, *, charts=False):
    def scene(stage):
        page = stage.page("results")
        page.which.setCurrentIndex(at % page.which.count())
        page.charts.setChecked(charts)

    return scene


def _puzzle(at, round_at=0):
    def make(stage):
        round_ = stage.event.rounds[round_at]
        return PuzzleDialog(stage.window, stage.desk, round_.id, round_.puzzles[at])

    return _form(make)


def _marking(round_at, *keys, method=MarkingMethod.PAPERS):
    def scene(stage):
        round_ = stage.open().event.rounds[round_at]
        stage.workspace.open_pile(
            round_.id, method, round_.puzzles[0].id if method is MarkingMethod.PUZZLE else ""
        )
        QApplication.processEvents()
        stage.press(*keys)

    return scene


def _with_solutions(scene):
    def with_them(stage):
        for round_ in stage.open().event.rounds[:2]:
            give_solutions(stage.desk, round_.id)
        stage.keeps_event = True
        scene(stage)

    return with_them


def _in_a_contest(scene):
    def in_it(stage):
        stage.open("contest").keeps_event = True
        scene(stage)

    return in_it


def _round_form(at):
    return _form(lambda stage: RoundDialog(stage.window, stage.desk, stage.event.rounds[at]))


def _countdown(stage):
    _ceremony(1)(stage)
    stage.workspace.ceremony.play_off.finalists.clicked.emit(
        stage.workspace.ceremony.play_off.finalists.model().index(1, 0)
    )
    stage.workspace.ceremony.play_off.start.click()


def _template(stage):
    stage.window.new_event()
    start = QApplication.activeModalWidget().start
    start.setCurrentIndex(start.findData("template:school"))


def _solutions_preview(stage):
    first, second = stage.open().event.rounds[:2]
    stage.workspace.import_solutions(first.id, Source("решения", booklet_for(second)))


def _swap(stage):
    _marking(1, *"1⏎", Qt.Key.Key_F9)(stage)
    QApplication.activeModalWidget().target.box.setText("2")


def _printing(kind):
    def scene(stage):
        event = stage.open().event
        round_id = event.rounds[1].id if DOCUMENTS[kind].needs_round else ""
        stage.workspace.printing.show_request(Request(kind, round_id))
        stage.page("printing")

    return scene


def _importing(what, text=""):
    def scene(stage):
        dialog = stage.open().workspace.start_import(what, stage.event.rounds[1].id)
        if text:
            dialog.take([Source("список", text)])

    return scene


def _recent_events(stage):
    stage.open().window.close_event()


def _backups(stage):
    copies.back_up_now(stage.open().desk)
    stage.window.choose_backup()


def _trouble(stage):
    stage.open().desk.trouble = "Диск полон."
    stage.live.safety_changed.emit()


def _moved(stage):
    stage.window.station.note_going_on(stage.open().desk.place, stage.folder / "далее.tally", stage.event.id)
    stage.window.show_event(Desk.open(stage.desk.place, stage.window.station))


def _edited_rules(stage):
    stage.setup_tab("rules").form.scale.setFocus()
    stage.press(*"00")


def _switch_with_edited_rules(stage):
    _edited_rules(stage)
    stage.window.choose_language("hu" if interface_language() != "hu" else "ja")


def _removal(tab_name):
    def scene(stage):
        tab = stage.setup_tab(tab_name)
        owner = getattr(tab, "panel", tab)
        owner.table.selectRow(0)
        owner.buttons.remove.click()

    return scene


def _two_chosen(stage):
    table = stage.setup_tab("competitors").table
    table.select(*(who.id for who in stage.event.roster[:2]))


def _refused_figure(stage):
    dialog = RoundDialog(stage.open().window, stage.desk)
    dialog.open()
    dialog.terms.per_minute.setText("0")
    dialog.accept()


def _walk(stage):
    tasks = stage.tasks(Fix.PAPER)
    stage.workspace.task_walk.start(tasks)


def _ceremony(tab, event="full"):
    return lambda stage: stage.open(event).page("ceremony").setCurrentIndex(tab)


def _own_awards(stage):
    by_hand = Award(AwardFor.BY_HAND, name="Лучшая задача")
    listed = Award(AwardFor.ROUND, sponsor="От магазина"), by_hand, Award(AwardFor.OVERALL, places=1)
    awards.set_ceremony(stage.open().desk, Ceremony(listed, one_prize_each=True), None)
    stage.page("ceremony").setCurrentIndex(2)


def _open_protest(stage):
    return next(protest for protest in stage.event.protests.values() if not protest.decided)


def _first_paper(stage):
    return stage.event.paper(stage.event.rounds[1].id, stage.event.roster[0].id)


_PAGES = "overview", "mark", "results", "protests", "printing", "ceremony", "history", "setup"

_OF_A_CONTEST = {
    "overview": lambda s: s.page("overview"),
    "rules": lambda s: s.setup_tab("rules"),
    "competitors": lambda s: s.setup_tab("competitors"),
    "competitor": _form(lambda s: CompetitorDialog(s.window, s.desk, s.event.roster[1])),
    **{f"round-{name}": _round_form(at) for at, name in enumerate(["seconds", "errors", "places"])},
    "share": _puzzle(2),
    "which-code": _marking(0, "1"),
    "two-codes": _marking(0, *"1⏎"),
    "late-entrant": _marking(0, Qt.Key.Key_F7),
    "early": _marking(0, *"4+⏎105⏎⏎60⏎"),
    "time-left": _marking(0, *"4+⏎115⏎⏎100⏎+7.3"),
    "errors": _marking(1, *"4⏎28⏎⏎280⏎+6.00⏎2"),
    "standings": _results(0),
    "round": _results(1),
    "teams": _results(4),
    "starts": _results(-1),
    "why": lambda s: explain_rank(s.window, s.desk.results, s.event.roster[2].id),
    "awards": _ceremony(2),
    "countdown": _countdown,
    "order": _form(lambda s: PlayOffDialog(s.window, s.desk)),
}

SCENES = {
    **{f"contest-{name}": _in_a_contest(scene) for name, scene in _OF_A_CONTEST.items()},
    "contest-rules-offered": lambda s: s.setup_tab("rules").form.contest.show_all(),
    "contest-template": _template,
    "start": lambda s: None,
    "start-recent": _recent_events,
    "start-new-event": lambda s: s.window.new_event(),
    "start-server": lambda s: s.window.choose_server(),
    "start-no-backups": lambda s: s.window.choose_backup(),
    "start-backups": _backups,
    **{f"menu-{name}": _menu(at) for at, name in enumerate(["file", "edit", "view", "language", "help"])},
    "shell-about": lambda s: show_about(s.window),
    "shell-marker": lambda s: s.open().window.change_marker(),
    "shell-card": lambda s: show_marker_card(s.window, None),
    "shell-merge": lambda s: s.open().workspace.file_actions.preview_merge(s.copy("apart")),
    "shell-move": lambda s: s.open().workspace.file_actions.move(),
    "shell-second-folder": lambda s: s.open().workspace.file_actions.choose_second_folder(),
    "shell-trouble": _trouble,
    "shell-moved": _moved,
    "shell-language": _switch_with_edited_rules,
    **{f"empty-{name}": lambda s, name=name: s.open("empty").page(name) for name in _PAGES},
    **{f"overview-{name}": _tab("overview", at) for at, name in enumerate(["rounds", "papers", "checks"])},
    "overview-final": lambda s: s.open("final").page("overview"),
    "overview-walk": _walk,
    "overview-conflict": _fix(Fix.CONFLICT),
    "overview-spelling": _fix(Fix.SPELLING),
    "overview-namesakes": _fix(Fix.NAMESAKE),
    "overview-accept": _form(lambda s: AcceptDialog(s.window, s.desk, s.tasks(Fix.NAMESAKE))),
    "overview-finalise": _form(lambda s: FinaliseDialog(s.window, s.live, "")),
    "overview-reopen": _form(lambda s: ReopenDialog(s.window, s.live, s.event.rounds[2].id), submit=True),
    "mark-pile": _marking(0),
    "mark-paper": _marking(0, *"4⏎110"),
    "mark-saved-paper": _marking(0, *"1⏎"),
    "mark-wrong-total": _marking(1, *"6⏎10⏎55⏎"),
    "mark-final-round": _marking(2, *"1⏎"),
    "mark-insert": _marking(1, *"6⏎10--*+"),
    "mark-can-shift": _marking(0, *"4⏎110---"),
    "mark-total": _marking(0, *"4⏎110⏎"),
    "mark-count": _marking(0, *"4⏎1103"),
    "mark-swap": _swap,
    "mark-solution": _with_solutions(_marking(0, *"4⏎")),
    "mark-solution-enlarged": _with_solutions(_marking(0, *"4⏎1", Qt.Key.Key_Tab)),
    "solutions-empty": lambda s: s.open().workspace.import_solutions(s.event.rounds[0].id),
    "solutions-preview": _solutions_preview,
    "protests-solution": _with_solutions(_form(lambda s: UpholdDialog(s.window, s.desk, _open_protest(s)))),
    "mark-teams": _marking(3),
    "mark-which-round": _marking(0, Qt.Key.Key_F2),
    "mark-which-way": _marking(0, Qt.Key.Key_F10),
    "mark-late-entrant": _marking(0, Qt.Key.Key_F7),
    **{
        f"mark-{method.name.lower()}": _marking(1, *"1⏎", method=method)
        for method in MarkingMethod
        if method is not MarkingMethod.PAPERS
    },
    "mark-more": _marking(1, *"1⏎", Qt.Key.Key_F11),
    "mark-give-away": _marking(1, *"1⏎", Qt.Key.Key_F9),
    "mark-remove": _marking(1, *"1⏎", Qt.Key.Key_F12),
    "mark-adjust": _form(lambda s: AdjustDialog(s.window, s.desk, _first_paper(s))),
    "mark-versions": _form(
        lambda s: VersionsDialog(s.window, s.desk, s.event.rounds[1].id, s.event.roster[1].id)
    ),
    "mark-move-pile": _form(lambda s: MovePileDialog(s.window, s.desk, s.event.rounds[1].id)),
    "results-standings": _results(0),
    "results-round": _results(1),
    "results-bonus": _results(2),
    "results-charts": _results(2, charts=True),
    "results-teams": _results(6),
    "results-category": _results(-2),
    "results-countries": _results(-1),
    "results-why": lambda s: explain_rank(s.open().window, s.desk.results, s.event.roster[1].id),
    "protests": lambda s: s.page("protests"),
    "protests-log": _form(
        lambda s: ProtestDialog(s.window, s.live, s.event.rounds[0].id, s.event.roster[0].id), submit=True
    ),
    "protests-uphold": _form(lambda s: UpholdDialog(s.window, s.desk, _open_protest(s))),
    "protests-reject": _form(lambda s: RejectDialog(s.window, s.desk, _open_protest(s))),
    **{
        f"print-{kind}": _printing(kind)
        for kind in ["standings", "round", "slips", "certificates", "announcer", "history"]
    },
    "print-logo": _form(lambda s: LogoDialog(s.window, s.desk)),
    "ceremony-hall": _ceremony(0),
    "ceremony-awards": _ceremony(2),
    "ceremony-own-awards": _own_awards,
    "ceremony-new-award": _form(lambda s: AwardDialog(s.window, s.event, None, print), submit=True),
    "ceremony-award": _form(
        lambda s: AwardDialog(s.window, s.event, Award(AwardFor.COUNTRY, "Греция"), print)
    ),
    "ceremony-steps": _ceremony(3),
    "ceremony-final": _ceremony(3, "final"),
    "history": lambda s: s.page("history").table.selectRow(0),
    **{
        f"setup-{name}": lambda s, name=name: s.setup_tab(name)
        for name in ["rounds", "rules", "timetable", "details"]
    },
    "setup-competitors": _two_chosen,
    "setup-edited-rules": _edited_rules,
    "setup-round": _refused_figure,
    **{
        f"setup-puzzle-{name}": _puzzle(at)
        for at, name in enumerate(["whole", "parts", "items", "ranked", "answer-key", "judged"])
    },
    "setup-puzzle-incomplete": _puzzle(0, 4),
    "setup-new-puzzle": _form(lambda s: PuzzleDialog(s.window, s.desk, s.event.rounds[0].id), submit=True),
    "setup-remove-puzzle": _removal("rounds"),
    "setup-remove-competitor": _removal("competitors"),
    "setup-competitor": _form(lambda s: CompetitorDialog(s.window, s.desk, s.event.roster[4])),
    "setup-new-competitor": _form(lambda s: CompetitorDialog(s.window, s.desk), submit=True),
    "setup-several-competitors": _form(
        lambda s: SeveralCompetitorsDialog(s.window, s.desk, list(s.event.roster)), submit=True
    ),
    "setup-rename": _form(lambda s: RenameDialog(s.window, s.desk), submit=True),
    "setup-team": _form(lambda s: TeamDialog(s.window, s.desk, "Юг")),
    "setup-sitting-out": _form(lambda s: SittingOutDialog(s.window, s.desk, list(s.event.roster))),
    "setup-play-off": _form(lambda s: PlayOffDialog(s.window, s.desk)),
    "setup-break": _form(lambda s: BreakDialog(s.window, s.desk, None), submit=True),
    "setup-shift": _form(lambda s: ShiftDialog(s.window, s.desk, "Обед", _MORNING)),
    **{
        f"import-{what}": _importing(what)
        for what in ["puzzles", "competitors", "marks", "scores", "timetable"]
    },
    "import-booklet": _importing("puzzles", "1. Змея 60\n2. Мосты 45\n3. Петля 20"),
    "import-entry-list": _importing(
        "competitors", "№\tИмя\tСтрана\n9\tЗоя Ильина\tГреция\n1\tИгорь Котов\tЕгипет"
    ),
    "import-marks-table": _importing("marks", "№\t1\t2\n1\t60\t0\n6\t60\t99"),
    "import-times": _importing("timetable", "2025-09-29\n09:00–10:40 Смесь\n11:00–11:30 Спринт\n12:00 Обед"),
}


# Showing them


class _QtsOwnButtons(QTranslator):
    """Stands in for the translation that Qt has for a real language."""

    def isEmpty(self):
        return False

    def translate(self, context, source, disambiguation=None, n=-1):
        return disguised(source) if context in ("QPlatformTheme", "QTabBar") else source


@contextmanager
def window_language(code):
    """A real language's code, or PSEUDO."""
    before, buttons = interface_language(), _QtsOwnButtons()
    with pseudo_language() if code == PSEUDO else nullcontext():
        apply_language(code)
        if code == PSEUDO:
            QCoreApplication.installTranslator(buttons)
        try:
            yield
        finally:
            QCoreApplication.removeTranslator(buttons)
            apply_language(before)


@contextmanager
def staged(name, events_folder, folder):
    """Gives the menu, dialog or window that the scene leaves on top."""
    stage = Stage(events_folder, folder)
    try:
        SCENES[name](stage)
        stage.settle()
        yield QApplication.activePopupWidget() or QApplication.activeModalWidget() or stage.window
    finally:
        stage.strike()


def each_scene(language, word=""):
    """Yields a name and a widget, which lasts until the next is asked for."""
    with window_language(language), tempfile.TemporaryDirectory() as scratch:
        make_events(Path(scratch))
        for at, name in enumerate(name for name in SCENES if word in name):
            with staged(name, Path(scratch), Path(scratch, str(at))) as widget:
                yield name, widget


if __name__ == "__main__":
    application, (language, pictures, *word) = QApplication([]), sys.argv[1:]
    Path(pictures).mkdir(parents=True, exist_ok=True)
    for scene_name, on_top in each_scene(language, *word):
        QTest.qWait(300)  # for the flash of an alarm to end, and a preview to be drawn
        on_top.grab().save(str(Path(pictures, f"{scene_name}.png")))
