"""The play-off: its countdown on the projector, and the order in which the finalists finish."""

import math
import time
from functools import partial

from PySide6.QtCore import QTimer

from ...domain.finish import duration_text
from ...domain.stamps import digest
from ...domain.text import join_with_dots
from ...language import tr
from ...language.ordinals import ordinal
from ...reports.drawing.play_off import draw_play_off
from ...reports.play_off import play_off_warnings
from ...scoring.play_off import Finalist, PlayOff, play_offs
from ...services import events
from ..widgets.basic import STRETCH, Choices, Label, button, column, holder, on_choice, row, warning_lines
from ..widgets.dialogs import confirm
from ..widgets.live_event import EventPage, LiveEvent
from ..widgets.note_list import Note, NoteList
from ..widgets.rank_moves import ChangeDialog
from .projector import Monitor, Projector
from .screens import ScreenChoice

LEAD_IN = 10  # seconds from the button to the leader's start
_LOOKS_A_SECOND = 10  # so that a start is never shown much later than it is due


class PlayOffTab(EventPage):
    def __init__(self, live: LiveEvent, projector: Projector, screens: ScreenChoice) -> None:
        super().__init__(live)
        self._projector, self._screens = projector, screens
        self._drawn: object = None
        self.play_off: PlayOff | None = None
        self.division = Choices(tr("Division"))
        self.monitor, self.warning = Monitor(tr("Play-off")), Label(wrap=True)
        self._switch = button(tr("Open the display"), self._open_or_close)
        self.start = button(tr("Start the countdown"), self._start_or_stop, primary=True)
        self.finalists = NoteList(tr("Finalists"))
        self._use = button(tr("Use this order"), self._use_order, primary=True)
        self._again = button(tr("Start the order again"), self._forget_order)
        self._lay_out()
        self.division.activated.connect(self.reload)
        on_choice(self.finalists, self._note_finish)
        projector.toggled.connect(self.reload)
        live.changed.connect(lambda: self.reload() if projector.user is self else None)
        self._timer = QTimer(self, interval=1000 // _LOOKS_A_SECOND)
        self._timer.timeout.connect(self.tick)

    def _lay_out(self) -> None:
        advice = Label(tr("Click the finalists in the order in which they finish."), tone="quiet", wrap=True)
        order = holder(
            column(
                Label(tr("Finishing order"), 18, bold=True),
                advice,
                self.finalists,
                self._use,
                self._again,
                grow=self.finalists,
            )
        )
        order.setFixedWidth(340)
        both = row(self.monitor, order, spacing=12, grow=self.monitor)
        controls = row(self.division, self._switch, self.start, STRETCH)
        self.setLayout(column(controls, self.warning, both, margin=12, grow=both))
        self.setFocusProxy(self._switch)

    # The countdown

    @property
    def _which(self) -> str:
        return digest([self.desk.event.id, self.division.currentData()])

    @property
    def elapsed(self) -> int | None:
        """Whole seconds since the leader's start. The laptop remembers that moment, so a restart loses no time."""
        which, _, moment = self.desk.station.setting("play-off").partition(" ")
        return math.floor(time.time() - float(moment)) if which == self._which else None

    def _start_or_stop(self) -> None:
        if self.elapsed is None:
            self._remember_start(f"{self._which} {time.time() + LEAD_IN}")
        else:
            detail = tr("It cannot go on from here: the next countdown starts from the beginning.")
            confirm(self, tr("Stop the countdown?"), detail, tr("Stop"), partial(self._remember_start, ""))

    def _remember_start(self, start: str) -> None:
        self.desk.station.remember("play-off", start)
        self.reload()

    def _open_or_close(self) -> None:
        if self._projector.user is self:
            self._projector.close()
        else:
            self._projector.open_on(self._screens.chosen, self)

    def tick(self) -> None:
        event, elapsed, is_projected = self.desk.event, self.elapsed, self._projector.user is self
        if not (self.isVisible() or is_projected):
            self._timer.stop()
        if (shown := (self.play_off, elapsed, self._order, is_projected, event.language)) == self._drawn:
            return
        self._drawn = shown
        drawing = (
            partial(draw_play_off, event=event, play_off=self.play_off, elapsed=elapsed, finished=self._order)
            if self.play_off
            else None
        )
        for picture in [self.monitor.picture, self._projector] if is_projected else [self.monitor.picture]:
            picture.language = event.language
            picture.show_drawing(drawing)

    # The finishing order

    @property
    def _finished(self) -> list[str]:
        """The finalists who have been clicked, until the order is used. A restart loses none of them."""
        ids = (
            [finalist.standing.competitor.id for finalist in self.play_off.finalists] if self.play_off else []
        )
        return [id_ for id_ in self.desk.station.setting(f"finishers {self._which}").split() if id_ in ids]

    def _remember_finishers(self, ids: list[str]) -> None:
        self.desk.station.remember(f"finishers {self._which}", " ".join(ids))
        self.reload()

    @property
    def _order(self) -> list[str]:
        return self._finished or (self.play_off.finishing_order if self.play_off else [])

    def _note_finish(self, at: int) -> None:
        assert self.play_off
        who = self.play_off.finalists[at].standing.competitor.id
        others = [each for each in self._finished if each != who]
        self._remember_finishers(others if who in self._finished else [*others, who])

    def _forget_order(self) -> None:
        self._remember_finishers([])

    def _use_order(self) -> None:
        names = "  ›  ".join(self.desk.event.competitor(id_).name for id_ in self._finished)
        change = partial(events.set_finishing_order, order=self._finished)
        dialog = ChangeDialog(
            self, self.desk, (tr("Set the final ranks by this order?"), names, tr("Use this order")), change
        )
        dialog.accepted.connect(self._forget_order)
        dialog.open()

    def _show_order(self, finalists: list[Finalist]) -> None:
        order = self._order

        def note(finalist: Finalist) -> Note:
            who = finalist.standing.competitor
            if who.id not in order:
                return Note(str(who), tr("starts after {delay}", delay=duration_text(finalist.delay)))
            place = tr("finished {place}", place=ordinal(order.index(who.id) + 1))
            return Note(f"✓ {who}", join_with_dots(place, tr("not in use yet") if self._finished else ""))

        self.finalists.show_notes(list(map(note, finalists)))
        self._use.setEnabled(1 < len(self._finished) == len(finalists))
        self._again.setEnabled(bool(self._finished))

    def reload(self) -> None:
        found = play_offs(self.desk.results)
        self.division.offer((each.division, each.division) for each in found)
        self.division.fit_texts()
        self.division.setVisible(len(found) > 1)
        self.play_off = next((each for each in found if each.division == self.division.currentData()), None)
        warnings = (
            play_off_warnings(self.desk.results, [self.play_off])
            if self.play_off
            else [tr("Nobody has any points yet.")]
        )
        self.warning.say(warning_lines(warnings), "warning")
        self._switch.setText(
            tr("Close the display") if self._projector.user is self else tr("Open the display")
        )
        self.start.setText(tr("Start the countdown") if self.elapsed is None else tr("Stop the countdown…"))
        self.start.setEnabled(self.play_off is not None)
        self.division.setEnabled(self.elapsed is None or self._projector.user is not self)
        self._show_order(self.play_off.finalists if self.play_off else [])
        self._timer.start()
        self.tick()
