"""Why a game is being played, and the rules that follow from that.

`Mode` is a game played alone. Each feature subclasses it in its own app, and registers it in `ready()`.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import Q, prefetch_related_objects
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User
from accounts.visitors import Visitor
from games.models import SOLO, GameSession, Ruling
from games.protocol import CUSTOM, MoveResult
from games.registry import GAME_TYPES


class Mode:
    key = SOLO  # stored in `GameSession.mode`
    name = SOLO  # in `export.json`
    restartable = True  # Restart may leave the game for a new one
    offers_new_game = True  # its result has a button to a game alone
    listed = False  # other people's pages list the game, so housekeeping leaves it alone
    screened = True  # its wins are checked for results that no human reaches
    claim_to_see = False  # whoever signs in after a guest must claim the guest's game to see it as its owner
    counts_in_stats = True  # towards its player's rates, bests and averages
    related: Sequence[Any] = ()  # what `title` reads, for `prefetch_related`

    tag: StrOrPromise = ""  # beside its result, in lists
    answer_note: StrOrPromise = _("The answer stays hidden until this puzzle closes.")
    time_out_label: StrOrPromise = ""  # for a game that it stopped, if "Out of time" would not be true
    link_label: StrOrPromise = ""  # of the button to `link` when the game is over
    give_up_warning: StrOrPromise = ""  # on a button that confirms giving up
    play_template = ""  # included beside the game
    review_template = ""  # included above its review
    outcome_template = ""  # included under its result

    @property
    def pausable(self) -> bool:
        """Not where others race the same clock or puzzle, so each other mode has to ask for it."""
        return self.key == SOLO

    @property
    def keepable(self) -> bool:
        """Whether a socket may keep the game between moves: `before_move` must read nothing that can change."""
        return self.key == SOLO

    def title(self, game: GameSession) -> str:
        return f"{game.game_type.title} · {game.level_info.title}"

    def link(self, game: GameSession) -> str:
        """The page of whatever the game is a part of."""
        return ""

    def remark(self, unranked: str) -> StrOrPromise:
        """Sets its games apart in a player's stats."""
        return ""

    def why_unranked(self, game: GameSession) -> StrOrPromise:
        return _("Custom games are not ranked.") if game.unranked == CUSTOM.name else ""

    def may_watch(self, game: GameSession, visitor: Visitor) -> bool:
        """Whether someone other than its owner may see the game while it is in play."""
        return False

    def why_hidden(self, game: GameSession, visitor: Visitor) -> StrOrPromise:
        """Why the visitor may not yet see the answer, nor anyone else's moves. Empty if they may."""
        return ""

    def at_open_puzzles(self) -> Q | None:
        """Finds its games whose puzzle may still be open, so that a long list need ask `why_hidden` of no others."""
        return None

    def is_covered(self, game: GameSession) -> bool:
        """Whether the game has been dealt ahead of its start, so that even its owner may not see it yet."""
        return False

    def is_secret(self, game: GameSession) -> bool:
        """Whether a position of it, shown around, could still give someone an edge."""
        return bool(self.why_hidden(game, Visitor()))

    def why_no_hint(self, game: GameSession) -> StrOrPromise:
        return ""

    def why_undeletable(self, game: GameSession) -> StrOrPromise:
        return ""

    def claim_warning(self, game: GameSession, player: User) -> StrOrPromise:
        """What it would cost the player to make this guest's game their own."""
        return ""

    def catch_up(self, game: GameSession) -> None:
        """Before a game in play is shown or moved: end it if its time has run out."""

    def before_move(self, game: GameSession) -> None:
        """Raise `Refusal` if the game takes no move now."""

    def after_move(self, game: GameSession, result: MoveResult) -> None:
        """Inside the move's transaction, once it is stored and the game is finished if it ended it."""

    def before_finish(self, game: GameSession) -> None:
        """May change the game, which has its result and is about to be saved."""

    def before_forget(self, game: GameSession) -> None:
        """A guest's game is still in play, and the next person at that browser says that it is not theirs."""

    def after_claim(self, game: GameSession) -> None:
        """Inside the transaction in which a guest's game became a player's."""


MODES = {SOLO: Mode()}


def register(mode: Mode) -> None:
    MODES[mode.key] = mode


def mode_of(game: GameSession) -> Mode:
    return MODES[game.mode]


def listed_modes() -> list[str]:
    return [key for key, mode in MODES.items() if mode.listed]


def with_titles(games: Iterable[GameSession]) -> list[GameSession]:
    """The games, ready to be named in a list without a query for each."""
    games = list(games)
    for key, mode in MODES.items():
        prefetch_related_objects([game for game in games if game.mode == key], *mode.related)
    return games


def with_settings(games: Sequence[GameSession]) -> None:
    """Make `custom_settings` cost no query for each."""
    for game_type in GAME_TYPES.values():
        custom = [game for game in games if game.game_type == game_type and not game.level_info.ranked]
        prefetch_related_objects(custom, game_type.state_name)


def caught_up(games: Iterable[GameSession]) -> list[GameSession]:
    """The games, with those ended whose time has run out."""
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
