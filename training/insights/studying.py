"""Storing what the solver makes of finished games, so that insights solve nothing."""

from contextlib import suppress

from django.db import transaction

from accounts.visitors import Visitor
from common.background import Background
from common.refusal import Refusal
from games.access import for_solver
from games.models import DISOWNED, GameSession, GameSessionQuerySet
from games.modes import mode_of
from games.protocol import Status
from training import mistakes
from training.learners import locked_learner
from training.models import Learner, Mistake, Verdict
from training.models.insights import Ending
from training.registry import TRAINERS
from training.solver_results import Study

LATEST = 100  # older games that were never studied are left so
KEPT = 500  # verdicts for each learner, so that a long history does not hold up deleting its account


def study_game(game_id: int) -> None:
    """Does nothing for a game that has gone, has been studied, or may not be."""
    game = GameSession.objects.with_state().filter(pk=game_id).first()
    if game and not _studied(game.owner, [game]) and _may_study(game):
        found = TRAINERS[game.game_key].study(for_solver(game))
        with suppress(Refusal):  # the account was deleted meanwhile
            _store(game, found or Study(0, 0, None, ()))


LATER = Background("studying", study_game)


def unstudied(visitor: Visitor) -> list[GameSession]:
    """Among the visitor's latest games, newest first."""
    games = list(_latest(visitor)[:LATEST])
    studied = _studied(visitor, games)
    return [game for game in games if game.pk not in studied and _may_study(game)]


def study_later(games: list[GameSession]) -> None:
    LATER.add(game.pk for game in reversed(games))


def catch_up(visitor: Visitor, game_key: str) -> None:
    """Study the game that was just played, whose mistakes are wanted now, and leave older ones for later."""
    if waiting := unstudied(visitor):
        if waiting[0].game_key == game_key and waiting[0] == _latest(visitor).first():
            study_game(waiting.pop(0).pk)
        study_later(waiting)


def _latest(visitor: Visitor) -> GameSessionQuerySet:
    return GameSession.objects.begun_by(visitor).finished().order_by("-ended_at")


def _studied(visitor: Visitor, games: list[GameSession]) -> set[int]:
    verdicts = Verdict.objects.filter(learner__in=Learner.objects.begun_by(visitor), game__in=games)
    return set(verdicts.values_list("game", flat=True))


def _may_study(game: GameSession) -> bool:
    """Not practice, whose player may know the answer. An open puzzle may be: verdicts rest on what its player saw."""
    if not (game.over and game.turn) or game.game_key not in TRAINERS or game.guest_key == DISOWNED:
        return False
    return mode_of(game).name != "practice"


@transaction.atomic
def _store(game: GameSession, found: Study) -> None:
    learner = locked_learner(game.owner, game.game_key)
    if not GameSession.objects.select_for_update(no_key=True).filter(pk=game.pk).values_list("pk"):
        return
    ending = Ending.OTHER
    if game.status == Status.LOST and found.to_blame is not None:
        ending = Ending.MISTAKE if found.to_blame else Ending.LUCK
    figures = {"ending": ending, "moves": found.moves, "mistakes": found.mistakes}
    verdict, new = learner.verdicts.get_or_create(
        game=game, defaults=figures | {"ended_at": game.ended_at, "counted": mode_of(game).counts_in_stats}
    )
    if new:
        Mistake.objects.bulk_create(mistakes.from_game(verdict, slip) for slip in found.slips)
        learner.verdicts.filter(pk__in=learner.verdicts.order_by("-pk").values("pk")[KEPT:]).delete()
