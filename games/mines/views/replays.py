"""The page that takes replay files, and lists those that a player has imported."""

from collections.abc import Sequence

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.double_submit import submit_once
from accounts.models import User
from accounts.visitors import signed_in
from common import queues
from common.bodies import accepts_up_to
from common.networks import network_of
from common.paging import page_of
from common.refusal import Refusal
from common.responses import page, reason
from games.mines.files.replays.reader import MAX_BYTES, read_replay
from games.mines.imports import Imported, import_game
from games.models import GameSession

MAX_REQUEST = 4 * MAX_BYTES
MAX_FILES = 100  # Django's own limit


@accepts_up_to(MAX_REQUEST)
@login_required
@submit_once
def replays(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    if request.method != "POST":
        return _page(request, player)
    if not (files := request.FILES.getlist("replay_file")):
        return _page(request, player, [_("Choose a replay file first.")])
    games, new, refusals = _import_all(request, files)
    if not games:
        return _page(request, player, refusals)
    if len(files) == 1 and new:
        return redirect("games:review", games[0].public_id)

    if new:
        messages.success(request, ngettext("Imported %d replay.", "Imported %d replays.", new) % new)
    if known := len(games) - new:
        messages.info(request, ngettext("%d replay was already here.", "%d replays were already here.", known) % known)
    for refusal in refusals:
        messages.error(request, refusal)
    return redirect("mines:replays") if refusals else redirect("games:review", games[0].public_id)


def _import_all(request: HttpRequest, files: Sequence[UploadedFile]) -> tuple[list[GameSession], int, list[str]]:
    """The games, how many of them are new, and why each other file was refused. One bad file stops no other."""
    games, new, refusals = [], 0, []
    for file in files:
        try:
            recorded = queues.REVIEWING.run(read_replay, file.name or "", file.read(MAX_BYTES + 1))
            game, created = import_game(player=signed_in(request), address=network_of(request), recorded=recorded)
        except Refusal as refusal:
            refusals.append(_("%(file)s: %(reason)s") % {"file": file.name, "reason": reason(refusal)})
        else:
            games.append(game)
            new += created
    return games, new, refusals


def _page(request: HttpRequest, player: User, refusals: Sequence[str] = ()) -> HttpResponse:
    imported = player.games.filter(game_key="mines", mode=Imported.key).select_related("board")
    context = {
        "page": page_of(request, imported.order_by("-pk")),
        "hidden_stats": (),
        "refusals": refusals,
        "limits": {"files": MAX_FILES, "bytes": MAX_REQUEST},
    }
    return page(request, "games/mines/replays.html", context, " ".join(refusals))
