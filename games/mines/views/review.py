"""A finished game's downloads, and the frames of its review."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.visitors import Visitor
from common.responses import attachment
from games.access import GameAccess, find_game
from games.mines.buttons import by_button, clicks_to
from games.mines.click_log import read_log
from games.mines.files.mbf import write_mbf
from games.mines.files.replays.reader import RecordedGame
from games.mines.files.replays.writer import write_evf
from games.mines.files.text import write_text
from games.mines.replay import Replay
from games.mines.visible_state import VisibleMines


@require_safe
@never_cache
def board_text(request: HttpRequest, public_id: str) -> HttpResponse:
    text = write_text(_replay(find_game(Visitor.of(request), public_id)).layout)
    return HttpResponse(text, "text/plain; charset=utf-8", headers=attachment(f"{public_id}.txt"))


@require_safe
@never_cache
def board_mbf(request: HttpRequest, public_id: str) -> HttpResponse:
    data = write_mbf(_replay(find_game(Visitor.of(request), public_id)).layout)
    return HttpResponse(data, "application/octet-stream", headers=attachment(f"{public_id}.mbf"))


@require_safe
@never_cache
def replay_evf(request: HttpRequest, public_id: str) -> HttpResponse:
    access = find_game(Visitor.of(request), public_id)
    game, replay = access.game, _replay(access)
    layout, opening, log = replay.layout, replay.opening, read_log(game.pk, game.turn)
    # The format knows no free opening, so that is written as clicks.
    clicks = [*clicks_to(layout, opening, game.state.start), *by_button(layout, opening, log)]
    recorded = RecordedGame(layout, clicks, replay.end, game.clock_ms(), game.started_at, given=not replay.dealt)
    data = write_evf(recorded, game.player.username if game.player else "")
    return HttpResponse(data, "application/octet-stream", headers=attachment(f"{public_id}.evf"))


@require_safe
@never_cache
def frame(request: HttpRequest, public_id: str) -> HttpResponse:
    """One step of the review page, for its script."""
    replay = _replay(find_game(Visitor.of(request), public_id))
    step = replay.step(request.GET)
    return render(request, "games/mines/review_frame.html", {"replay": replay, "step": step, "frame": step.frame})


def _replay(access: GameAccess) -> Replay:
    visible = access.revealed
    if not isinstance(visible, VisibleMines) or visible.replay is None:
        raise Http404
    return visible.replay
