"""What templates ask about games, their types and their modes."""

from collections.abc import Collection

from django import template
from django.db.models import Min

from common.templatetags.formats import duration
from games import modes
from games.access import GameAccess
from games.models import CLEAN_WIN, GameSession
from games.protocol import AnyGameType
from games.puzzles import Level
from games.services.pausing import may_pause

register = template.Library()
register.filter("may_pause", may_pause)
register.filter("mode", modes.mode_of)
register.filter("why_unranked", modes.why_unranked)


@register.filter
def game_title(game: GameSession) -> str:
    return modes.mode_of(game).title(game)


@register.filter
def result_label(game: GameSession) -> str:
    return str((game.timed_out and modes.mode_of(game).time_out_label) or game.get_status_display())


@register.filter
def mode_link(game: GameSession) -> str:
    return modes.mode_of(game).link(game)


@register.filter
def mode_part(game: GameSession, name: str) -> tuple[str, str]:
    """For `include`: the mode's own template of this name, or else the default one."""
    return f"{modes.mode_of(game).template_folder}/{name}.html", f"{modes.DEFAULT_TEMPLATES}/{name}.html"


@register.filter
def score(value: float | None, game_type: AnyGameType) -> str:
    if value is None or not game_type.move_count:
        return duration(value)
    return f"{value:.2f}" if isinstance(value, float) else str(value)


@register.filter
def moves_in(count: int | str, game_type: AnyGameType) -> str:
    """Such as "3 guesses", for a game type that has a `move_count`."""
    return game_type.move_count.amount % {"count": int(count)} if game_type.move_count else ""


@register.filter
def gap_to_best(access: GameAccess) -> str:
    """How far one's own ranked win is from the best of one's others."""
    game = access.game
    if not (access.own and game.won and game.ranked) or game.score is None:
        return ""
    others = GameSession.objects.begun_by(game.owner).for_leaderboards().results().exclude(pk=game.pk)
    best = others.filter(CLEAN_WIN, game_key=game.game_key, level=game.level).aggregate(best=Min("score"))["best"]
    return "" if best is None else ("−" if game.score < best else "+") + score(abs(game.score - best), game.game_type)


@register.filter
def part(game_type: AnyGameType, name: str) -> str:
    """The path of one of a game type's own templates."""
    return f"games/{game_type.key}/{name}.html"


@register.simple_tag
def costs_a_loss(at_stake: Collection[tuple[str, str]], game_type: AnyGameType, level: Level) -> bool:
    return (game_type.key, level.key) in at_stake


@register.filter
def any_at_stake(at_stake: Collection[tuple[str, str]], game_type: AnyGameType) -> bool:
    return any(key == game_type.key for key, _ in at_stake)
