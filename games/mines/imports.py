"""Making a finished game of a replay file."""

from datetime import UTC, datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts import quota
from accounts.models import User
from accounts.visitors import Visitor
from common.refusal import Refusal, gettext_noop
from games.mines import levels
from games.mines.click_log import LoggedClick, write_log
from games.mines.files.replays.reader import RecordedGame
from games.mines.models import Board, Import
from games.models import SOLO, GameSession
from games.modes import Mode, is_secret
from games.protocol import Status
from games.puzzles import Puzzle
from games.registry import GAME_TYPES
from games.secrecy import Public
from games.services.finishing import finish
from games.services.starting import check_start_limit, create_game

EARLIEST = datetime(1990, 1, 1, tzinfo=UTC)  # no Minesweeper is older


class Imported(Mode):
    key = name = "imported"
    secrecy = Public()
    counts_in_stats = False
    tag = _("imported")
    template_folder = "games/mines/imported"

    def why_unranked(self, game: GameSession) -> StrOrPromise:
        return _("An imported replay is never ranked, and is left out of rates and bests.")


def import_game(*, player: User, address: str, recorded: RecordedGame) -> tuple[GameSession, bool]:
    """The game, and whether it is new: a player has each replay once."""
    # A file may hold 20,000 clicks, so they are prepared before the write lock is taken.
    fingerprint = recorded.fingerprint
    log = [LoggedClick(click.action, click.cell, click.at_ms, click.changed) for click in recorded.clicks]
    _check_not_secret(player, recorded)
    visitor = Visitor(player, address=address)
    same = Import.objects.filter(fingerprint=fingerprint, game__player=player)
    if not same.exists():
        quota.spend(visitor, quota.GAME_KB + quota.size_of_moves(0, len(log)))
    with transaction.atomic():
        check_start_limit(visitor)  # its lock also makes one player's uploads take turns
        if known := same.first():
            return known.game, False
        return Import.objects.create(game=_store(player, recorded, log), fingerprint=fingerprint).game, True


def _check_not_secret(player: User, recorded: RecordedGame) -> None:
    """Imports are public, and a race's winner can download its random board while others still play it.

    Only wins are compared. Otherwise a player in the middle of a game could test a guess at its mines by importing it.
    A retry or a race with a ghost is not compared, because it is hidden from others for good.
    """
    won = player.games.filter(status=Status.WON, retry=None).exclude(mode__in=[SOLO, Imported.key])
    shared = won.filter(board__mines=recorded.layout.marks)
    if any(map(is_secret, shared)):
        raise Refusal(gettext_noop("Others may still be playing this board. Import it when its puzzle has closed."))


def _store(player: User, recorded: RecordedGame, log: list[LoggedClick]) -> GameSession:
    layout, elapsed = recorded.layout, timedelta(milliseconds=recorded.elapsed_ms)
    sized = levels.random_puzzle(layout.grid, layout.mine_count, no_guess=False)
    puzzle = Puzzle(sized.level, sized.spec | {"mines": layout.marks, "given": recorded.given})
    game = create_game(visitor=Visitor(player), game_type=GAME_TYPES["mines"], puzzle=puzzle, mode=Imported.key)

    write_log(game.pk, 0, log)
    game.turn, game.started_at = sum(click.changed for click in log), _start(recorded.started_at, elapsed)
    game.save(update_fields=["turn", "started_at"])
    Board.objects.filter(game=game).update(view=recorded.end.view, idle_clicks=len(log) - game.turn)

    end = recorded.end
    finish(game, Status.after(won=end.won, lost=end.lost) if end.over else Status.GAVE_UP, game.started_at + elapsed)
    return game


def _start(stated: datetime | None, elapsed: timedelta) -> datetime:
    """The start time that the file states, if it is possible. Otherwise the game is taken to have just ended."""
    latest = timezone.now() - elapsed
    if stated is None:
        return latest
    start = timezone.make_aware(stated) if timezone.is_naive(stated) else stated
    return start.astimezone(UTC) if EARLIEST <= start <= latest else latest
