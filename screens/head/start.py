"""The screen behind the first questions: until there is a head table to show."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult

from core.refusal import Refused
from screens.head.asking import Asker, Cancelled, phrase
from screens.head.rescue import recover, repair_store
from screens.kit.app import HallScreen
from screens.kit.bars import LANGUAGE_KEY, KeyBar, TitleBar
from screens.kit.dialogs import Menu
from screens.machine import Machine
from screens.words import N_, _, language, say
from sync import home as homes
from sync.head import Head
from sync.refusals import StoreDamaged


class StartScreen(HallScreen[None]):
    def __init__(self, machine: Machine, begin: Callable[[Head], None]) -> None:
        super().__init__()
        self._machine, self._begin, self._asker = machine, begin, Asker(self)

    def compose(self) -> ComposeResult:
        yield TitleBar(N_("Saizhuo · Head table"))
        yield KeyBar([LANGUAGE_KEY])

    def on_mount(self) -> None:
        self.run_worker(self._start())

    async def _start(self) -> None:
        head = None
        try:
            while head is None:
                head = await self._try()
        except Cancelled:
            self.app.exit()
        else:
            self._begin(head)

    async def _try(self) -> Head | None:
        """None to try again. Cancelled closes the program."""
        home, asker = self._machine.home, self._asker
        try:
            return await self._welcome() if homes.is_empty(home) else Head(home)
        except StoreDamaged as damage:
            words = N_(
                "{path} is damaged at line {line}, and has been left as it is.\n\n"
                "A repair keeps that file, saves all that is whole, and refills the rest from a stick or a "
                "backup. Plug those in first."
            )
            text = phrase(words, path=say(damage.path), line=damage.line)
            await asker.confirm(N_("The store is damaged"), text, N_("Repair it"), bad=True)
            await asker.attempt(repair_store(asker, self._machine))
        except Refused as refusal:
            await asker.confirm(
                N_("The head table cannot start"), partial(say, refusal), N_("Try again"), bad=True
            )
        return None

    async def _welcome(self) -> Head | None:
        from screens.head.opening import Opener

        asker, machine, heads = self._asker, self._machine, list[Head]()

        async def open_event() -> None:
            heads.append(await opener.run())

        async def carry_on() -> None:
            heads.append(await recover(asker, machine))

        async def leave() -> None:
            self.app.exit()

        def text() -> str:
            other = "F2: 中文" if language() == "en" else "F2: English"
            return _("This machine draws the rounds, takes in the sheets and ranks.") + f"\n{other}"

        opener = Opener(asker, machine)
        options = [
            (phrase(N_("Open a new event")), open_event),
            (phrase(N_("Carry on an event from a backup")), carry_on),
            (phrase(N_("Close the head table")), leave),
        ]
        while not heads:
            if (chosen := await asker.show(Menu(N_("Welcome to Saizhuo"), options, text=text))) is leave:
                raise Cancelled
            if chosen:
                await asker.attempt(chosen())
        return heads[0]
