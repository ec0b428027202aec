"""Holds impossibly good results off the leaderboards until a moderator has looked at them."""

from games.models import GameSession, Ruling
from games.modes import mode_of
from games.signals import result_changed
from moderation.models import Report

RECENT = 10


def screen(game: GameSession) -> None:
    """Judge a win together with its player's latest results, inside the transaction that finishes it."""
    if game.hinted or game.unranked or not mode_of(game).screened:
        return
    cause, suspects = game.game_type.suspects([each.state for each in (game, *_earlier(game))])
    for suspect in (state.game for state in suspects):
        if not suspect.ruling:
            suspect.ruling, suspect.personal_best = Ruling.HELD, False
            suspect.save(update_fields=["ruling", "personal_best"])
            Report.objects.create(cause=cause, game=suspect)
            result_changed.send(GameSession, game=suspect)


def _earlier(game: GameSession) -> list[GameSession]:
    """The player's latest games at this level, without any that a moderator has accepted.

    Picking the lucky games out of many would make anyone look too lucky. So games with a hint stay in the run, and
    those that the player chose to claim from a guest's do not.
    """
    games = GameSession.objects.begun_by(game.owner).filter(
        game_key=game.game_key, level=game.level, mode=game.mode, unranked="", as_guest=game.player_id is None
    )
    earlier = games.filter(ended_on__isnull=False).exclude(pk=game.pk).exclude(ruling=Ruling.ACCEPTED)
    return list(earlier.select_related(game.game_type.state_name).order_by("-ended_on", "-ended_at")[: RECENT - 1])
