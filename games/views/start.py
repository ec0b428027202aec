"""The new-game page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from accounts import quota
from accounts.visitors import Visitor, ensure_guest
from common.responses import form_page, page, posted, refusal_in
from games.access import GameAccess, find_own_game
from games.models import SOLO, GameSession
from games.protocol import AnyGameType, Json
from games.puzzles import CUSTOM, Level, Puzzle
from games.services.starting import games_at_stake, levels_at_stake, start_game


def new_game(request: HttpRequest, game_type: AnyGameType) -> HttpResponse:
    initial = None if request.method == "POST" else _last_custom(Visitor.of(request), game_type)
    form = game_type.form(posted(request), request.FILES or None, initial=initial)
    if form.is_valid():
        if game := _unwarned_loss(request, game_type, form.puzzle.level):
            return _ask_first(request, game)
        with refusal_in(form):
            visitor, replacing = starting_visitor(request), request.POST.get("replacing", "")
            puzzle = _same_again(visitor, game_type, request.POST.get("same", "")) or form.puzzle
            return redirect(start_game(visitor=visitor, game_type=game_type, puzzle=puzzle, replacing=replacing))
    at_stake = levels_at_stake(Visitor.of(request))
    return form_page(request, f"games/{game_type.key}/new.html", form, game_type=game_type, at_stake=at_stake)


def starting_visitor(request: HttpRequest) -> Visitor:
    """The visitor who is about to start a game or a drill, which counts against their quota."""
    visitor = ensure_guest(request)
    quota.spend(visitor, quota.GAME_KB)
    return visitor


def _last_custom(visitor: Visitor, game_type: AnyGameType) -> Json | None:
    """The settings of the visitor's last custom game. Unticked boxes are included, to override their defaults."""
    custom = GameSession.objects.begun_by(visitor).filter(game_key=game_type.key, level=CUSTOM.key, mode=SOLO)
    last = custom.order_by("-created_at").first()
    return dict.fromkeys(game_type.form.base_fields) | GameAccess(visitor, last).visible.settings() if last else None


def _same_again(visitor: Visitor, game_type: AnyGameType, public_id: str) -> Puzzle | None:
    """The puzzle of an earlier game. The form sends that game's id, because the page must not hold its answer."""
    if not public_id:
        return None
    access = find_own_game(visitor, public_id) if public_id.isalpha() else None
    if access and access.game.game_type == game_type and (puzzle := access.given_puzzle()):
        return puzzle
    raise Http404


def _unwarned_loss(request: HttpRequest, game_type: AnyGameType, level: Level) -> GameSession | None:
    """The open game that a new one would give up, if the form's page was loaded too early to warn of it."""
    warned_of = request.POST.get("warned_of")
    if warned_of is None or f"{game_type.key}/{level.key}" in warned_of.split():
        return None
    games = games_at_stake(Visitor.of(request)).filter(game_key=game_type.key, level=level.key)
    return next((game for game in games if game.public_id != request.POST.get("replacing")), None)


def _ask_first(request: HttpRequest, game: GameSession) -> HttpResponse:
    refusal = _("You have a game open at this level. A new one would give it up, and that counts as a loss.")
    fields = [
        (name, request.POST[name]) for name in (*game.game_type.form.base_fields, "replacing") if name in request.POST
    ]
    context = {"game": game, "game_type": game.game_type, "fields": fields, "refusal": refusal}
    return page(request, "games/replace.html", context, refusal)
