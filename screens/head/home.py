"""The head table's main screen: a tab of the event, the latest news, and what to do next."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.timer import Timer

from core.refusal import Refused
from core.sheet import MatchId
from screens.head.camera import Camera
from screens.head.codes import Codes
from screens.head.console import Console, Flow
from screens.head.flows import keeping, matches, menus
from screens.head.next_step import Outstanding
from screens.head.stick_watch import StickWatch
from screens.head.tabs import TabRow
from screens.head.views.bracket import Bracket
from screens.head.views.entrants import Entrants
from screens.head.views.kiosks import Kiosks
from screens.head.views.record import Record
from screens.head.views.standings import StandingsView
from screens.head.views.tables import Tables
from screens.head.views.view import View
from screens.kit.app import HallScreen
from screens.kit.bars import LANGUAGE_KEY, KeyBar, KeyHint, TitleBar
from screens.kit.dialogs import Dialog
from screens.kit.grid import Grid, Tone
from screens.kit.prose import Prose
from screens.kit.text import Words, worded
from screens.machine import Machine
from screens.words import N_, _, language, say
from screens.words.names import clock_face, competition_title, event_title
from screens.words.reports import warnings
from sync import backups
from sync.head import Head
from sync.round_clocks import RoundClock

if TYPE_CHECKING:
    from screens.diagrams.view import DiagramView

MENUS: dict[str, tuple[str, Flow]] = {
    "t": (N_("Take in"), menus.take_in),
    "d": (N_("Draws"), menus.draws),
    "r": (N_("Referee"), menus.referee),
    "e": (N_("Entry"), menus.entries),
    "c": (N_("Clock"), menus.round_clock),
    "p": (N_("Print"), menus.paper),
    "m": (N_("More"), menus.more),
}
TABLES, STANDINGS = 1, 2
CATCH_UP_SECONDS = 2.0


class HeadScreen(HallScreen[None]):
    CSS_PATH = "head.tcss"
    AUTO_FOCUS = "Grid"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(tab), f"tab({tab})") for tab in range(1, 7)),
        *(Binding(f"{key},{key.upper()}", f"menu('{key}')") for key in MENUS),
        Binding("n,N,full_stop", "next"),
        Binding("asterisk", "all_menus"),
        Binding("f,F", "find"),
        Binding("g,G", "competition"),
        Binding("s,S", "turn(1)"),
        Binding("left", "turn(-1)"),
        Binding("right", "turn(1)"),
    ]

    def __init__(self, head: Head, machine: Machine) -> None:
        super().__init__()
        self.head = head
        self.console = console = Console(self, head, machine)
        self.codes, self.sticks, self.camera = Codes(console), StickWatch(console), Camera(console)
        self._standings = StandingsView(console)
        views = (Tables(console), self._standings, Entrants(console), Kiosks(console), Record(console))
        self._views: dict[int, View] = dict(enumerate((*views, Bracket(console)), 1))
        self._tab = TABLES
        self._outstanding = Outstanding(console)
        self.news: tuple[Words, Tone] = ("", Tone.GOOD)
        self._filled: object = None
        """What the tab was last filled from."""
        self._busy = self._ready = False
        self._catch_up: Timer | None = None
        self._diagram: DiagramView | None = None
        self._grid = Grid()
        self._lines = {id: Prose(id=id) for id in ("caption", "detail", "alert", "news", "next")}

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield TabRow()
        yield self._lines["caption"]
        yield self._grid
        yield from (self._lines[id] for id in ("detail", "alert", "news", "next"))
        yield KeyBar(lines=1, id="keys")
        yield KeyBar([(key, label) for key, (label, _flow) in MENUS.items()], lines=1)

    def on_mount(self) -> None:
        self._ready = True
        self.set_interval(1, self._tick)
        self.sticks.start()
        self.run(keeping.begin_the_day)

    def on_unmount(self) -> None:
        self._ready = False
        self.camera.stop()

    @property
    def _view(self) -> View:
        return self._views[self._tab]

    @property
    def is_idle(self) -> bool:
        return self._ready and not self._busy and self.app.screen is self

    def scanned(self, text: str) -> None:
        """Take in a code, whichever screen is in front."""
        self.codes.take(text)

    def show_standings(self) -> None:
        self.action_tab(STANDINGS)

    def show_competition(self, index: int) -> None:
        """From the top, at the round now being played."""
        self.console.index = index
        for view in self._views.values():
            view.reset()
        self._standings.mark_time()
        self._grid.cursor = 0
        self._filled = None
        self.action_tab(self._tab if isinstance(self._view, Bracket) and self._view.offered() else TABLES)

    def tell(self, words: Words, tone: Tone = Tone.GOOD, *, urgent: bool = False) -> None:
        """The line of news. If it is `urgent`, it is also shown over any dialog."""
        self.news = words, tone
        if self._ready:
            self._show_news()
            if urgent and isinstance(self.app.screen, Dialog):
                self.app.notify(worded(words), severity="information" if tone is Tone.GOOD else "error")

    def forget(self, news: str) -> None:
        if worded(self.news[0]) == news:
            self.tell("")

    def arrived(self, ids: Sequence[MatchId], records: int) -> None:
        """Sheets for these matches are the last `records` that the ledger took in."""
        if not self._ready:
            return
        if len(ids) != records or self._filled != self._source(-records) or not self._outstanding.take(ids):
            self.reword()
        elif self._view.patch(self._grid, ids):
            self._filled = self._source()
            self._show_lines()
        elif self.console.is_large:
            self._filled = self._source()
            self._show_lines()
            self._catch_up = self._catch_up or self.set_timer(CATCH_UP_SECONDS, self._refill)
        else:
            self.reword()

    def run(self, flow: Flow) -> None:
        """One at a time, so that two never ask at once."""
        if not self._busy:
            self._busy = True
            self.run_worker(self._run(flow))

    async def _run(self, flow: Flow) -> None:
        try:
            await self.console.attempt(flow(self.console))
            self.sticks.write_back()
        finally:
            self._busy = False
        if not self.console.competition.rounds:
            # Getting ready includes the backup, which adds no record.
            self._filled = None
        self.reword()

    def _tick(self) -> None:
        if not self._ready:
            return
        # A full disk is reported by the next thing that the organiser saves.
        with suppress(Refused):
            self.head.clocks.checkpoint()
        if self.app.screen is self:
            self._show_title()
            self._show_detail()

    def _source(self, records: int = 0) -> object:
        return len(self.head.ledger.raw) + records, self._tab, language(), self.app.size.width

    def _refill(self) -> None:
        self._filled = self._catch_up = None
        self.reword()

    def on_resize(self) -> None:
        if isinstance(self._view, Bracket):
            self.reword()

    def reword(self) -> None:
        if not self._ready:
            return
        if self._filled != self._source():
            self._filled = self._source()
            self._outstanding = Outstanding(self.console)
            self._fill()
        tabs = [(key, _(view.title)) for key, view in self._views.items() if view.offered()]
        self.query_one(TabRow).show(tabs, self._tab)
        self.query_one("#keys", KeyBar).show(self._keys())
        self._show_title()
        self._show_news()
        self._show_lines()

    def _fill(self) -> None:
        view = self._view
        self._grid.display = not isinstance(view, Bracket)
        if isinstance(view, Bracket):
            if self._diagram is None:
                from screens.diagrams.view import DiagramView

                self._diagram = DiagramView()
                self.mount(self._diagram, after=self._grid)
            self._show_diagram(self._diagram, view)
        else:
            view.fill(self._grid)
            self._grid.cursor = view.cursor
        if self._diagram is not None:
            self._diagram.display = not self._grid.display
        self.set_focus(self._grid if self._grid.display else self._diagram)

    def _show_diagram(self, widget: "DiagramView", view: Bracket) -> None:
        """Once the match under the cursor has its result, the cursor goes on to one that has none."""
        diagram = view.diagram(widget.room)
        if widget.match in widget.diagram.unplayed or not widget.diagram.unplayed:
            left = widget.match if widget.match in diagram.unplayed else min(diagram.unplayed, default=None)
            widget.match = left or widget.match
        widget.show(diagram)

    def _keys(self) -> list[KeyHint]:
        keys: list[KeyHint] = [("n", N_("Next step")), *self._view.keys()]
        keys += [] if isinstance(self._view, Bracket) else [("f", N_("Find"))]
        keys += [("g", N_("Game"))] if len(self.head.event.competitions) > 1 else []
        return [*keys, LANGUAGE_KEY]

    def _show_title(self) -> None:
        competition, rules = self.console.competition, self.head.event.rules
        title = event_title(rules)
        if len(rules.competition) > 1:
            title = f"{competition_title(competition.rules)} · {title}"
        round = self._outstanding.status.round
        parts = [_("Camera on")] if self.camera.is_on else []
        parts.append(_("Round {round}").format(round=round) if round else _("Head table"))
        clock = RoundClock(self.head, competition, round)
        if clock.started and not self._outstanding.status.finished:
            words = _("{time} left") if clock.running else _("{time} paused")
            parts.append(words.format(time=clock_face(clock.left())) if clock.left() > 0 else _("Time is up"))
        self.query_one(TitleBar).show(lambda: title, " · ".join(parts))

    def _show_news(self) -> None:
        words, tone = self.news
        self._lines["news"].set_classes(tone.value)
        self._lines["news"].show(words)

    def _show_detail(self) -> None:
        listed = self._grid.display and self._grid.rows
        self._lines["detail"].show(self._view.detail(self._grid.cursor) if listed else "")

    def _show_lines(self) -> None:
        step, alerts = self._outstanding.step(), warnings(self.head.ledger)
        if trouble := self.head.backup_trouble:
            alerts.insert(0, _("The backup failed. {cause}").format(cause=say(trouble)))
        elif self.console.machine.backup and not backups.is_sealed(self.head):
            alerts.insert(0, _("There is no backup yet. Press M to make one."))
        self._lines["caption"].show(self._view.caption())
        self._lines["alert"].show("\n".join(alerts))
        self._lines["next"].set_class(step.tone is Tone.BAD, "bad")
        self._lines["next"].show(step.words)
        self._show_detail()

    def typing_state(self) -> int:
        return self._tab

    def restore_typing(self, state: int) -> None:
        if state != self._tab:
            self.action_tab(state)

    def action_tab(self, tab: int) -> None:
        if self._views[tab].offered():
            self._tab = tab
            self.reword()

    def action_turn(self, step: int) -> None:
        self._view.turn(step)
        self._refill()

    def action_menu(self, key: str) -> None:
        self.run(MENUS[key][1])

    def action_all_menus(self) -> None:
        """For a number pad, or an input method that swallows letters."""
        games = [(N_("Competition"), menus.switch_competition)] * (len(self.head.event.competitions) > 1)
        self.run(lambda console: console.menu(N_("Head table"), [*MENUS.values(), *games]))

    def action_next(self) -> None:
        self.run(self._outstanding.step().flow)

    def action_competition(self) -> None:
        if len(self.head.event.competitions) > 1:
            self.run(menus.switch_competition)

    def action_find(self) -> None:
        async def find(console: Console) -> None:
            rows = [(" ".join(filter(None, row)), at) for at, row in enumerate(self._grid.rows)]
            self._view.cursor = self._grid.cursor = await console.choose(N_("Find"), rows, numbered=False)

        if self._grid.display and self._grid.rows:
            self.run(find)

    def on_grid_highlighted(self) -> None:
        self._view.cursor = self._grid.cursor
        self._show_detail()

    def on_grid_chosen(self, chosen: Grid.Chosen) -> None:
        if flow := self._view.chosen(chosen.index):
            self.run(flow)

    def on_diagram_view_chosen(self, chosen: "DiagramView.Chosen") -> None:
        self.run(partial(matches.from_bracket, id=chosen.match))
