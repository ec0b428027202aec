"""What becomes of a guest's games."""

from collections.abc import Collection

from django.db import transaction

from accounts.models import User
from accounts.visitors import new_guest_key
from games.models import GameSession, GameSessionQuerySet
from games.modes import mode_of
from games.services.locks import lock_player
from games.signals import result_changed


def guest_games(guest_key: str) -> GameSessionQuerySet:
    return GameSession.objects.filter(guest_key=guest_key).order_by("-created_at")


@transaction.atomic
def claim_games(*, player: User, guest_key: str, only: Collection[str] | None = None) -> list[GameSession]:
    """Give a browser's guest games to a player: all of them, or `only` those with these ids."""
    lock_player(player.pk)
    claimed = [game for game in guest_games(guest_key).select_for_update() if only is None or game.public_id in only]
    for game in claimed:
        game.player, game.guest_key = player, None
        game.save(update_fields=["player", "guest_key"])
        mode_of(game).after_claim(game)
        if game.over:
            result_changed.send(GameSession, game=game)
    return claimed


def forget_games(*, guest_key: str, only: Collection[str] = ()) -> None:
    """Detach these games, or else all finished ones, from the browser. They get a new key, so links still work."""
    games = guest_games(guest_key)
    games = games.filter(public_id__in=filter(str.isalpha, only)) if only else games.finished()
    for game in games.in_play():
        mode_of(game).before_forget(game)
    games.update(guest_key=new_guest_key())
