"""The rules for a game in a room."""

from django.db.models import Q
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.visitors import Visitor
from common.refusal import Refusal, gettext_noop
from games.models import GameSession
from games.modes import Mode
from games.protocol import Json
from games.secrecy import Secrecy
from rooms import gates
from rooms.context import game_page_context
from rooms.formats import RACE
from rooms.models import Room, Round, RoundEntry, Seat
from rooms.services.advance import advance_by_id
from rooms.services.seats import disown_seat, give_seats

ROUND_OVER = gettext_noop("This round is over.")


class RoomSecrecy(Secrecy):
    claim_to_see = False  # a guest who signs in during a round plays on

    def secret_games(self) -> Q:
        return Q(
            room_entry__round__puzzle_each=False,
            room_entry__round__ended_at=None,
            room_entry__round__limit_at__gt=timezone.now(),
        )

    def why_hidden(self, game: GameSession, visitor: Visitor) -> StrOrPromise:
        is_secret = GameSession.objects.filter(self.secret_games(), pk=game.pk).exists()
        if is_secret and not self.may_watch(game, visitor):
            return _("The round is still on. You can see this when it has ended.")
        return ""

    def may_watch(self, game: GameSession, visitor: Visitor) -> bool:
        """The hosts of a room with a gate never play in it, so they may see every board."""
        if visitor.player is None or game.belongs_to(visitor):
            return False
        room = Room.objects.filter(rounds__entries__game=game).first()
        admission = gates.admission_to(room, visitor.player) if room else None
        return admission is not None and admission.hosts

    def hides_from_winner(self, game: GameSession) -> bool:
        return game.game_type.given_puzzle(game.state) is not None

    def is_covered(self, game: GameSession) -> bool:
        return game.started_at is not None and timezone.now() < game.started_at


class RoomMode(Mode):
    """Each format has a subclass, with the format's key."""

    name = "room"
    secrecy = RoomSecrecy()
    template_folder = "rooms/mode"
    offers_new_game = False  # the room's panel offers a rematch
    time_out_label = _("Round ended")

    def link(self, game: GameSession) -> str:
        """Games are public and a room's code is not, so this link leads to the room only for those who were in it."""
        return reverse("rooms:of_game", args=[game.public_id])

    def page_context(self, game: GameSession, visitor: Visitor) -> Json:
        return {"room_panel": game_page_context(game, visitor)}

    def why_unranked(self, game: GameSession) -> StrOrPromise:
        return _("Races and duels are ranked in their room.")

    def why_undeletable(self, game: GameSession) -> StrOrPromise:
        return _("This game's round is still on. Close its room first.") if _round_is_on(game) else ""

    def before_move(self, game: GameSession) -> None:
        if self.secrecy.is_covered(game):
            raise Refusal(gettext_noop("Wait for the countdown to end."))

    def after_move(self, game: GameSession) -> None:
        progress = game.room_entry.round.progress_after_opening(game.game_type.progress(game.state))
        RoundEntry.objects.filter(game=game).update(turn=game.turn, progress=progress, elapsed_ms=game.clock_ms())

    def before_forget(self, game: GameSession) -> None:
        """The browser loses the seat too, which would otherwise lead to a game that it can no longer open."""
        disown_seat(room=room_of(game), visitor=game.owner)

    def after_claim(self, game: GameSession) -> None:
        if game.player:
            give_seats(Seat.objects.filter(entries__game=game), game.player)


class RaceMode(RoomMode):
    key = RACE.key
    tag = _("race")
    socket_may_cache = True

    def catch_up(self, game: GameSession) -> None:
        if _is_past_limit(game):
            advance_by_id(game.room_entry.round.room_id)
            game.refresh_from_db()

    def before_move(self, game: GameSession) -> None:
        super().before_move(game)
        if _is_past_limit(game):
            raise Refusal(ROUND_OVER)


def _round_is_on(game: GameSession) -> bool:
    return Round.objects.filter(entries__game=game, ended_at=None, limit_at__gt=timezone.now()).exists()


def _is_past_limit(game: GameSession) -> bool:
    """No limit is under a minute. Checking that first saves queries at the start, when everyone moves at once."""
    return game.clock_ms() >= 60_000 and timezone.now() >= game.room_entry.round.limit_at


def room_of(game: GameSession) -> Room:
    """The room may have been deleted since the game was read."""
    return get_object_or_404(Room, rounds__entries__game=game)
