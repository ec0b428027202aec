"""Who may see a game, and how much of it. Every page and export reads a game through `GameAccess`."""

from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import Http404
from django.utils.functional import cached_property

from accounts import privacy
from accounts.visitors import SignedOut, Visitor
from games.models import DISOWNED, SOLO, GameSession, GameSessionQuerySet
from games.modes import MODES, mode_of
from games.protocol import Json, VisibleState
from games.puzzles import Puzzle
from games.secrecy import Secrecy

EXPORT_FORMAT = 1


@dataclass(frozen=True)
class GameAccess:
    """What one visitor may see of one game."""

    visitor: Visitor
    game: GameSession
    just_won: bool = False  # this is the one response that shows the visitor their win

    @property
    def secrecy(self) -> Secrecy:
        return mode_of(self.game).secrecy

    @property
    def own(self) -> bool:
        """Whether the visitor may act as the game's player."""
        if self.of_guest_here and self.visitor.player and self.secrecy.claim_to_see and self.why_hidden:
            return False
        return self.game.belongs_to(self.visitor)

    @property
    def of_guest_here(self) -> bool:
        """Whether a guest began the game in this browser. On a shared computer that may have been someone else."""
        return self.game.player_id is None and self.game.belongs_to(self.visitor)

    @property
    def given(self) -> bool:
        """Whether the player set this game's answer, so that Restart must keep it."""
        return self.given_puzzle() is not None

    def given_puzzle(self) -> Puzzle | None:
        game = self.game
        return game.game_type.given_puzzle(game.state) if self.own and game.mode == SOLO else None

    @property
    def exists(self) -> bool:
        """A game in play exists only for its owner and those who may watch, and a banned player's only for staff."""
        game = self.game
        if game.guest_key == DISOWNED:
            return False
        if game.belongs_to(self.visitor):
            return True
        if not (game.over or self.secrecy.may_watch(game, self.visitor)):
            return False
        if game.player and not privacy.may_see(self.visitor.player, game.player):
            return False
        staff = self.visitor.player is not None and self.visitor.player.is_staff
        return staff or game.player is None or game.player.is_active

    @cached_property
    def why_hidden(self) -> str:
        return str(self.secrecy.why_hidden(self.game, self.visitor))

    @property
    def shows_moves(self) -> bool:
        return self.own or not self.why_hidden

    @property
    def shows_answer(self) -> bool:
        return self.game.over and (not self.why_hidden or (self.own and self.game.won and not self.hides_win))

    @cached_property
    def win_is_secret(self) -> bool:
        """A winner's moves spell out the answer, and the next person at this browser may have yet to play."""
        return self.game.won and bool(self.why_hidden) and self.secrecy.hides_from_winner(self.game)

    @property
    def hides_win(self) -> bool:
        return self.win_is_secret and not self.just_won

    @cached_property
    def covered(self) -> bool:
        return self.secrecy.is_covered(self.game) and not self.shows_answer

    @cached_property
    def visible(self) -> VisibleState:
        if not self.shows_moves:
            raise PermissionDenied(self.why_hidden)
        game = self.game
        with_moves = not (self.covered or self.hides_win or game.paused)
        return game.game_type.visible(game.state, with_moves=with_moves, with_answer=self.shows_answer)

    @property
    def revealed(self) -> VisibleState:
        """For reviews and board files, which give the answer away."""
        self.require_answer()
        return self.visible

    def require_answer(self) -> None:
        if not self.game.over:
            raise Http404
        if not self.shows_answer:
            raise PermissionDenied(self.why_hidden)

    def export(self) -> Json:
        game = self.game
        return {
            "format": EXPORT_FORMAT,
            "id": game.public_id,
            "game": game.game_key,
            "level": game.level_info.name,
            "mode": mode_of(game).name,
            "status": game.status,
            "ranked": game.ranked,
            "hinted": game.hinted,
            "paused": game.paused,
            "was_paused": game.was_paused,
            "turn": game.turn,
            "started_at": game.started_at,
            "ended_at": game.ended_at,
            "elapsed_ms": game.clock_ms(),
            **self.visible.export(),
        }


def find_game(visitor: Visitor, public_id: str) -> GameAccess:
    try:
        access = GameAccess(visitor, GameSession.objects.with_state().get(public_id=public_id))
    except GameSession.DoesNotExist:
        raise Http404 from None
    if not access.game.over:
        mode_of(access.game).catch_up(access.game)
    if not access.exists:
        raise _not_found(access)
    return access


def find_own_game(visitor: Visitor, public_id: str) -> GameAccess:
    access = find_game(visitor, public_id)
    if not access.own:
        raise _not_found(access)
    return access


def _not_found(access: GameAccess) -> Http404:
    """A visitor whose sign-in ended in the middle of a game is offered a way to sign in again."""
    game = access.game
    return SignedOut() if game.player_id and not game.over and not access.visitor.player else Http404()


def with_hidden_stats(visitor: Visitor, games: GameSessionQuerySet) -> set[int]:
    """The ids of the games whose statistics the visitor may not see yet, because they describe a hidden answer."""
    rules = [Q(mode.secrecy.secret_games(), mode=key) for key, mode in MODES.items()]
    secret = games.filter(Q(*rules, _connector=Q.OR))
    return {game.pk for game in secret if not GameAccess(visitor, game).shows_answer}


def for_solver(game: GameSession) -> VisibleState:
    """A finished game with its answer, for a solver. Check `is_secret` before showing anything that is made from it."""
    return game.game_type.visible(game.state, with_moves=True, with_answer=True)
