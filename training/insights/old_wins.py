"""Looking for medals among wins from an earlier release, which are too old to be studied for insights and drills.

The Learn page asks for this until it has been done to the end, so a restart loses nothing.
"""

import time

from django.db import transaction

from accounts.models import User
from common.background import REST_FACTOR, Background
from games.access import for_solver
from games.models import GameSession
from games.services.locks import lock_player
from training.insights.services import mark_if_flawless
from training.models import PathProgress, StudiedGame
from training.path.steps import counted_wins, steps_awaiting_study
from training.registry import TRAINERS


def judge_old_wins(path_id: int) -> None:
    rows = PathProgress.objects.filter(pk=path_id)
    if not ((row := rows.first()) and None in row.done.values()):
        return
    studied = StudiedGame.objects.current().filter(learner__player=row.player_id).values("game")
    wins = counted_wins(row.owner, row.game_key).filter(flawless=None).exclude(pk__in=studied)
    for win in wins.order_by("-ended_at"):
        done = rows.values_list("done", flat=True).first() or {}
        if None not in done.values():
            return
        if any(done.get(step.key) is None for step in steps_awaiting_study(win)):
            started = time.monotonic()
            _judge(win)
            time.sleep(REST_FACTOR * (time.monotonic() - started))
    with transaction.atomic():
        if row := rows.select_for_update().first():
            rows.update(done={key: value or False for key, value in row.done.items()})


OLD_WINS_QUEUE = Background("judging old wins", judge_old_wins)


def judge_old_wins_later(player: User) -> None:
    OLD_WINS_QUEUE.add(row.pk for row in player.paths.all() if None in row.done.values())


def _judge(win: GameSession) -> None:
    game = GameSession.objects.with_state().filter(pk=win.pk).first()
    if game and (found := TRAINERS[game.game_key].study(for_solver(game))):
        with transaction.atomic():
            lock_player(game.player_id)
            if GameSession.objects.select_for_update(no_key=True).filter(pk=game.pk, player=win.player_id):
                mark_if_flawless(game, found)
