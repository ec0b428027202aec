"""The page of backups. A backup holds every secret of the site, so a download asks for the password again."""

import shlex
import shutil
import subprocess
import sys
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO
from uuid import uuid4

from django.conf import settings
from django.core.management import CommandError
from django.http import FileResponse, HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import User
from accounts.visitors import signed_in
from common import queues
from common.responses import form_page, posted
from moderation import log
from moderation.models import LogEntry
from puzzlesite.administration.access import administrators_only
from puzzlesite.administration.forms import NEW, DownloadForm
from puzzlesite.backup import folder
from puzzlesite.backup.child_process import run_backup
from puzzlesite.environment import short_cause
from siteconfig.models import DailyBackup


@administrators_only
def backups(request: HttpRequest) -> HttpResponseBase:
    administrator, stored = signed_in(request), folder.stored()
    form = DownloadForm(administrator, stored, posted(request))
    if form.is_valid():
        name = form.cleaned_data["file"]
        try:
            file = _new_backup() if name == NEW else Path(settings.BACKUP_DIR, name).open("rb")  # noqa: SIM115
        except (OSError, CommandError) as error:
            form.add_error(None, _("That backup failed: %(cause)s") % {"cause": short_cause(error)})
        else:
            _log_download(administrator)
            request.META.pop("HTTP_ACCEPT_ENCODING", None)  # the file is compressed already
            filename = folder.new_path("puzzlesite").name if name == NEW else name
            return FileResponse(file, as_attachment=True, filename=filename)
    return form_page(
        request,
        "administration/backups.html",
        form,
        stored=stored,
        # A laptop's or a container's name may have changed since it made a file that is still here.
        elsewhere=DailyBackup.objects.made_elsewhere().exclude(name__in=[backup.path.name for backup in stored]),
        kept=settings.BACKUPS_KEPT,
        folder=settings.BACKUP_DIR,
        restore_command=_command_line("restore", "--replace"),
    )


def _log_download(administrator: User) -> None:
    """A double click gets one entry."""
    action, lately = gettext_noop("Downloaded a backup"), timezone.now() - timedelta(minutes=1)
    if not LogEntry.objects.filter(player=administrator, action=action, created_at__gt=lately).exists():
        log.record(moderator=administrator, subject=administrator, action=action)


def _command_line(*arguments: str) -> str:
    """With the path of this Python, because after a double click no `puzzlesite` command is on the PATH."""
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join([sys.executable, "-m", "puzzlesite", *arguments])


def _new_backup() -> IO[bytes]:
    """The server keeps no copy. Windows cannot delete a file that is open, so the bytes move to a temporary file."""
    with queues.BACKING_UP.turn():
        path = folder.create() / f".{uuid4().hex}.partial"
        try:
            run_backup(path)
            copy = TemporaryFile(dir=path.parent)  # noqa: SIM115 (the response closes it)
            with path.open("rb") as file:
                shutil.copyfileobj(file, copy)
        finally:
            path.unlink(missing_ok=True)
    copy.seek(0)
    return copy
