"""Why a game is being played, and the rules that follow from that.

A feature subclasses `Mode` in its own app, and registers it in `ready()`. It needs a `key`, a `name` and
`why_unranked`; the rest has defaults. Its words on a game's pages are templates: see `templates/games/mode/`.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import prefetch_related_objects
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User
from accounts.visitors import Visitor
from games.models import SOLO, GameSession, Ruling
from games.protocol import Json
from games.puzzles import CUSTOM
from games.registry import GAME_TYPES
from games.secrecy import Hidden, Public, Secrecy

DEFAULT_TEMPLATES = "games/mode"
ONLY_ATTEMPT = _("Deleting an attempt at an open puzzle would give its player another. Void it instead.")


class Mode:
    key: str  # stored in `GameSession.mode`
    name: str  # in `export.json`
    secrecy: Secrecy = Hidden()

    # How it is played and counted

    pausable = False  # not where others race the same clock or puzzle
    takes_hints = False
    screened = False  # its wins are checked for results that no human reaches
    counts_in_stats = True  # towards its player's rates, bests and averages
    listed = False  # other people's pages list the game, so housekeeping leaves it alone
    # A socket may reuse the game's row between moves. Set this only if `before_move` reads nothing that can change.
    socket_may_cache = False
    reports_progress = False  # the reply to each move says how far the game has got

    # How lists, downloads and the admin name it

    tag: StrOrPromise = ""  # one word, beside its result
    time_out_label: StrOrPromise = ""  # for a game that it stopped, if "Out of time" would not be true
    related: Sequence[Any] = ()  # what `title` reads, for `prefetch_related`

    def title(self, game: GameSession) -> str:
        return f"{game.game_type.title} · {game.level_info.title}"

    def why_unranked(self, game: GameSession) -> StrOrPromise:
        """Why the game is on no leaderboard."""
        raise NotImplementedError

    def remark(self, unranked: str) -> StrOrPromise:
        """The label of its row in a player's statistics, where each value of `GameSession.unranked` has a row."""
        return self.tag

    def why_undeletable(self, game: GameSession) -> StrOrPromise:
        """Why a moderator may not delete the game now. Empty if they may."""
        return ""

    # Its pages

    template_folder = DEFAULT_TEMPLATES  # a template here replaces the default one of the same name
    offers_new_game = True  # false where the mode's own panel has the next step

    def link(self, game: GameSession) -> str:
        """The address of the challenge, room or assignment that the game belongs to."""
        return ""

    def page_context(self, game: GameSession, visitor: Visitor) -> Json:
        """More context for its `play.html` and `review.html`."""
        return {}

    # As it is played

    def catch_up(self, game: GameSession) -> None:
        """Before a game in play is shown or moved: end it if its time has run out."""

    def before_move(self, game: GameSession) -> None:
        """Raise `Refusal` if the game takes no move now."""

    def after_move(self, game: GameSession) -> None:
        """Runs at the end of a move's transaction, when the move and any result have been stored."""

    # When a guest's game changes hands

    def claim_warning(self, game: GameSession, player: User) -> StrOrPromise:
        """A warning for a player who is about to record this guest's game as their own."""
        return ""

    def after_claim(self, game: GameSession) -> None:
        """Runs in the transaction that gives a guest's game to a player."""

    def before_forget(self, game: GameSession) -> None:
        """Runs when someone presses "That was not me" on a guest's game that is still in play."""


class Solo(Mode):
    key = name = SOLO
    secrecy = Public()
    pausable = takes_hints = socket_may_cache = screened = True

    def why_unranked(self, game: GameSession) -> StrOrPromise:
        return _("Custom games are not ranked.") if game.unranked == CUSTOM.name else ""


MODES: dict[str, Mode] = {SOLO: Solo()}


def register(mode: Mode) -> None:
    MODES[mode.key] = mode


def mode_of(game: GameSession) -> Mode:
    return MODES[game.mode]


def is_secret(game: GameSession) -> bool:
    """Whether other players may still be looking for this game's answer."""
    secrecy = mode_of(game).secrecy
    return bool(secrecy.why_hidden(game, Visitor())) and (
        GameSession.objects.filter(secrecy.secret_games(), pk=game.pk).exists()
    )


def listed_modes() -> list[str]:
    return [key for key, mode in MODES.items() if mode.listed]


def with_titles(games: Iterable[GameSession]) -> list[GameSession]:
    """Prefetch what each game's title needs, so that a list makes no query for each row."""
    games = list(games)
    for key, mode in MODES.items():
        prefetch_related_objects([game for game in games if game.mode == key], *mode.related)
    return games


def with_settings(games: Sequence[GameSession]) -> None:
    """Prefetch what `custom_settings` needs, so that a list makes no query for each row."""
    for game_type in GAME_TYPES.values():
        custom = [game for game in games if game.game_type == game_type and not game.level_info.ranked]
        prefetch_related_objects(custom, game_type.state_name)


def caught_up(games: Iterable[GameSession]) -> list[GameSession]:
    """End the games whose time has run out, and return them all."""
    games = list(games)
    for game in games:
        if not game.over:
            mode_of(game).catch_up(game)
    return games


def why_unranked(game: GameSession) -> str:
    if game.ruling == Ruling.HELD:
        return gettext("This result is held off the leaderboards until a moderator has looked at it.")
    if game.ruling == Ruling.VOIDED:  # the queue's stock reasons are stored in English
        return gettext("A moderator voided this result: %(reason)s") % {"reason": gettext(game.ruling_reason)}
    if reason := mode_of(game).why_unranked(game):
        return str(reason)
    return gettext("A game with a hint counts as played, but never as a win.") if game.hinted else ""
