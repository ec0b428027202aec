"""A finished game's downloads, and the frames of its review."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.visitors import Visitor
from common.responses import attachment
from games.access import find_game
from games.mines.exports import replay_file
from games.mines.files.mbf import write_mbf
from games.mines.files.text import write_text
from games.mines.replay import Replay
from games.mines.visible_state import VisibleMines


@require_safe
@never_cache
def board_text(request: HttpRequest, public_id: str) -> HttpResponse:
    text = write_text(_replay(request, public_id).layout)
    return HttpResponse(text, "text/plain; charset=utf-8", headers=attachment(f"{public_id}.txt"))


@require_safe
@never_cache
def board_mbf(request: HttpRequest, public_id: str) -> HttpResponse:
    data = write_mbf(_replay(request, public_id).layout)
    return HttpResponse(data, "application/octet-stream", headers=attachment(f"{public_id}.mbf"))


@require_safe
@never_cache
def replay_evf(request: HttpRequest, public_id: str) -> HttpResponse:
    data = replay_file(find_game(Visitor.of(request), public_id))
    return HttpResponse(data, "application/octet-stream", headers=attachment(f"{public_id}.evf"))


@require_safe
@never_cache
def frame(request: HttpRequest, public_id: str) -> HttpResponse:
    """One step of the review page, for its script."""
    replay = _replay(request, public_id)
    step = replay.step(request.GET)
    return render(request, "games/mines/review_frame.html", {"replay": replay, "step": step, "frame": step.frame})


def _replay(request: HttpRequest, public_id: str) -> Replay:
    visible = find_game(Visitor.of(request), public_id).revealed
    if not isinstance(visible, VisibleMines) or visible.replay is None:
        raise Http404
    return visible.replay
