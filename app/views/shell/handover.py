"""Carrying on in a new workspace from where an old one stood, after the event has moved or the language has changed."""

from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QTabWidget, QWidget

from ..widgets.background import ProgressDialog
from .workspace import Workspace


def would_lose_work(workspace: Workspace) -> bool:
    """Whether something is under way that is neither saved nor kept as a draft."""
    entry = workspace.mark.loop.entry
    return (
        (entry is not None and entry.changed and not entry.keeps_draft)
        or (workspace.is_built("setup") and workspace.setup.rules.is_edited)
        or any(progress.isVisible() for progress in workspace.findChildren(ProgressDialog))
    )


def _tabs_of(page: QWidget) -> QTabWidget | None:
    return page if isinstance(page, QTabWidget) else page.findChild(QTabWidget)


class Handover:
    """Made from the old workspace before it is put away."""

    def __init__(self, old: Workspace) -> None:
        loop = old.mark.loop
        self._drafts = old.live.drafts.all()  # a full disk has not kept them
        self._pile = (loop.pile_id, loop.method, loop.walk.puzzle_id) if loop.pile_id else None
        self._modes = {"totals_only": loop.totals_only, "typing_answers": loop.typing_answers}
        self._paper = (loop.round_id, loop.entry.competitor.id) if loop.entry else None
        self._page_name = old.page_name
        tabs = _tabs_of(getattr(old, old.page_name))
        self._tab = tabs.currentIndex() if tabs else 0
        self._projected: tuple[QScreen | None, int, bool] | None = (
            None  # the screen, the tab, and whether it is blank
        )
        if old.is_built("ceremony") and (tab := old.ceremony.projector.user):
            page = old.ceremony
            self._projected = page.projector.own_screen, page.indexOf(tab), page.ceremony.blank

    def resume_in(self, new: Workspace) -> None:
        self._resume_marking(new)
        new.show_page(self._page_name)
        if tabs := _tabs_of(getattr(new, self._page_name)):
            tabs.setCurrentIndex(self._tab)
        if self._projected:
            page = new.ceremony
            screen, at, page.ceremony.blank = self._projected
            if tab := page.widget(at):
                page.projector.open_on(screen, tab)

    def _resume_marking(self, new: Workspace) -> None:
        event = new.live.desk.event
        for draft in self._drafts:
            new.live.drafts.keep(draft)
        if self._pile and event.has_round(self._pile[0]):
            new.open_pile(*self._pile)
            new.mark.loop.set_modes(**self._modes)
        if self._paper and event.has_round(self._paper[0]) and event.has_entrant(self._paper[1]):
            new.mark.open_paper(*self._paper, clicked=True)
