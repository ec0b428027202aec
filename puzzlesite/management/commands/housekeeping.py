from django.core.management.base import BaseCommand

from puzzlesite.housekeeping import clear_old


class Command(BaseCommand):
    help = "Clear ownerless games, expired sessions and spent limits now. `serve` does this every hour."

    def handle(self, *args: object, **options: object) -> None:
        self.stdout.write("Cleared " + ", ".join(f"{things}: {count:,}" for things, count in clear_old().items()) + ".")
