from typing import Any

from django.core.management.base import CommandParser
from django.core.management.commands import migrate

from puzzlesite.backup.upgrading import back_up_before_upgrade


class Command(migrate.Command):
    """Django's own command, which every upgrade goes through, with a backup first."""

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--no-backup", action="store_true", help="do not back up before an upgrade")

    def handle(self, *args: Any, **options: Any) -> None:
        if not (options["no_backup"] or options["plan"] or options["check_unapplied"]):
            back_up_before_upgrade(self.tell)
        super().handle(*args, **options)

    def tell(self, line: str) -> None:
        """On standard error, because the command that needs the tables may have its own output, as `dumpdata` does."""
        self.stderr.write(line, style_func=str)
