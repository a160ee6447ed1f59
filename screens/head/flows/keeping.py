"""Keeping the event safe: backups, taking over, and closing."""

from screens.head.asking import Answers, phrase
from screens.head.console import Console
from screens.head.refusals import UnlikePassphrases
from screens.kit.form import Field, Kind
from screens.words import N_, say
from sync import backups


async def begin_the_day(console: Console) -> None:
    if path := console.head.store.log.set_aside:
        words = N_(
            "This machine stopped in the middle of saving. That unfinished save does not count, and is kept "
            "as {path}. Check the last thing that you did, and do it again if it is not there."
        )
        await console.notice(N_("An unfinished save"), phrase(words, path=say(path)))
    if console.machine.backup and not backups.is_sealed(console.head):
        await console.attempt(back_up(console))
    await console.screen.sticks.visit(console)


async def back_up(console: Console) -> None:
    head = console.head
    folder = backups.folder(head) or console.machine.backup
    hint = N_("Best on a stick of its own that stays plugged in here.")
    fields = [Field("folder", N_("Folder"), Kind.FOLDER, folder, hint=hint, places=console.places())]
    if not backups.is_sealed(head):
        hint = N_("Write it down. Without it, the backup cannot be opened.")
        fields.append(Field("passphrase", N_("Passphrase"), Kind.SECRET, hint=hint))
        fields.append(Field("again", N_("The same again"), Kind.SECRET, hint=hint))

    def save(answers: Answers) -> None:
        if answers.get("passphrase") != answers.get("again"):
            raise UnlikePassphrases
        backups.back_up(head, answers["folder"], answers.get("passphrase"))
        head.backup_trouble = None

    text = N_("With a backup, another machine can carry on if this one dies. It is renewed after every draw.")
    answers = await console.fill(N_("Back up"), fields, save, text=phrase(text), submit=N_("Back up"))
    console.tell(phrase(N_("✓ Backed up to {path}"), path=say(answers["folder"])))


async def take_over(console: Console) -> None:
    words = N_(
        "Do this only once the other machine has stopped. Whatever it decides from now on is left out."
    )
    await console.fill(
        N_("Take over as the head table again"),
        [Field("reason", N_("Reason"))],
        lambda answers: console.head.take_over(answers["reason"]),
        text=phrase(words),
    )
    console.tell(phrase(N_("✓ This machine is the head table again.")))


async def leave(console: Console) -> None:
    words = N_("Everything is saved. Start the head table again at any time to carry on from here.")
    await console.confirm(N_("Close the head table"), phrase(words), N_("Close the head table"))
    console.screen.app.exit()
