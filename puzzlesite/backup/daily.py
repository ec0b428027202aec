"""The backup that a server makes each day: just after midnight, or else as soon as it is running again."""

from contextlib import ExitStack
from datetime import datetime

from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone

from accounts.models import User
from games.models import GameSession
from puzzlesite import database
from puzzlesite.backup import folder
from puzzlesite.backup.child_process import run_backup
from puzzlesite.environment import SetupError, short_cause
from siteconfig import current
from siteconfig.models import DailyBackup


def back_up_if_due() -> None:
    """Raises `CommandError` if the backup fails, and then deletes nothing."""
    # The site is new, or has lost its database. Empty backups would push out the rest, and `restore` would take one.
    if not (User.objects.exists() or GameSession.objects.exists()):
        return
    current.load()
    current.activate_time_zone()
    if _is_due():
        _back_up()
    _delete_old()


def made() -> dict[str, datetime]:
    """The time of each daily backup, by name. Here the files count, since they outlast a restore and can be deleted."""
    elsewhere = dict(DailyBackup.objects.made_elsewhere().values_list("name", "at"))
    return elsewhere | {backup.path.name: backup.made_at for backup in folder.stored(folder.DAILY_NAME)}


def _is_due() -> bool:
    return not any(map(_is_today, made().values()))


def _is_today(moment: datetime) -> bool:
    return timezone.localdate(moment) == timezone.localdate()


def _back_up() -> None:
    """Nodes take turns, so the first makes the day's backup and the others find it made."""
    path, failure = folder.new_path(folder.DAILY), ""
    with ExitStack() as turn:
        try:
            turn.enter_context(database.taking_turns(database.BACKING_UP))  # which fails too on a full disk
            if not _is_due():
                return
            folder.create()
            folder.delete_drafts(folder.DAILY_NAME)
            run_backup(path)
        except OSError as error:
            failure = f"Could not back up to {path}: {short_cause(error)}."
        except (CommandError, SetupError) as error:
            failure = str(error)
        DailyBackup.objects.failed().delete()
        DailyBackup.objects.create(name=path.name, failure=failure)
    if failure:
        raise CommandError(failure)


def _delete_old() -> None:
    """Keep the newest backups of all the nodes together, so that no node holds a deleted account for longer."""
    times = made()
    # Today's is kept even if a wrong clock has dated the others in the future.
    kept = sorted(times, key=lambda name: (_is_today(times[name]), times[name], name))[-settings.BACKUPS_KEPT :]
    folder.delete(backup.path for backup in folder.stored(folder.DAILY_NAME) if backup.path.name not in kept)
    # Today's backup is made, so any failure is over. A restore may have brought one back.
    gone = DailyBackup.objects.filter(at__lt=times[kept[0]]).exclude(name__in=kept) | DailyBackup.objects.failed()
    if gone.exists():  # a delete would take SQLite's write lock every minute
        gone.delete()
