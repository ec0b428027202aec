"""Studying finished games. The solver's findings are stored, so that a page of insights needs no solver."""

from contextlib import suppress

from django.db import transaction
from django.db.models import F, Q

from accounts.visitors import Visitor
from common.background import Background
from common.queues import Busy
from common.refusal import Refusal
from games.access import for_solver
from games.models import DISOWNED, GameSession, GameSessionQuerySet
from games.modes import mode_of
from games.protocol import Status
from training import mistakes
from training.learners import locked_learner
from training.models import FlawlessWin, Learner, StudiedGame
from training.models.insights import Ending
from training.path import progress
from training.path.steps import steps_awaiting_study
from training.registry import TRAINERS
from training.solver_results import STUDY_VERSION, Study

MAX_RECENT = 100  # only so many of a visitor's latest games are ever studied
MAX_KEPT = 500  # studied games for each learner, so that a long history does not slow the deletion of an account
MAX_OUTDATED = 1500  # queued at a time, which leaves room in the queue for games that have just ended


def study_game(game_id: int) -> None:
    """Study a game, unless it has been deleted, has a current study, or may not be studied."""
    game = GameSession.objects.with_state().filter(pk=game_id).first()
    if game and not _studied(game.owner, [game]) and _may_study(game):
        found = TRAINERS[game.game_key].study(for_solver(game))
        with suppress(Refusal):  # the account was deleted meanwhile
            _store(game, found or Study(0, 0, None, ()))


STUDY_QUEUE = Background("studying", study_game)


def unstudied(visitor: Visitor) -> list[GameSession]:
    """The visitor's latest games that have yet to be studied, and any with an outdated study, newest first."""
    outdated = StudiedGame.objects.outdated().filter(learner__in=Learner.objects.begun_by(visitor))
    latest = _latest(visitor)
    games = list(dict.fromkeys([*latest[:MAX_RECENT], *latest.filter(pk__in=outdated.values("game"))]))
    studied = _studied(visitor, games)
    return [game for game in games if game.pk not in studied and _may_study(game)]


def study_later(games: list[GameSession]) -> None:
    STUDY_QUEUE.add(game.pk for game in reversed(games))


def study_outdated_later() -> None:
    """Queue the latest of everybody's outdated studies, so that a class's figures do not wait for its pupils."""
    still_theirs = Q(game__player=F("learner__player")) | Q(game__guest_key=F("learner__guest_key"))
    outdated = StudiedGame.objects.outdated().filter(still_theirs).order_by("-pk")
    STUDY_QUEUE.add(reversed(list(outdated.values_list("game", flat=True)[:MAX_OUTDATED])))


def study_latest_game(visitor: Visitor, game_key: str) -> None:
    """Study the game that was just played, whose mistakes are wanted now, and leave older ones for later."""
    if waiting := unstudied(visitor):
        if waiting[0].game_key == game_key and waiting[0] == _latest(visitor).first():
            study_game(waiting.pop(0).pk)
        study_later(waiting)


def study_for_path(visitor: Visitor) -> int:
    """Study the latest game now if a step or a medal waits for it, and queue the others. Returns how many those are."""
    waiting = unstudied(visitor)
    if waiting and steps_awaiting_study(waiting[0]):
        with suppress(Busy):
            study_game(waiting[0].pk)
            del waiting[0]
    study_later(waiting)
    return len(waiting)


def _latest(visitor: Visitor) -> GameSessionQuerySet:
    return GameSession.objects.begun_by(visitor).finished().order_by("-ended_at")


def _studied(visitor: Visitor, games: list[GameSession]) -> set[int]:
    studied = StudiedGame.objects.current().filter(learner__in=Learner.objects.begun_by(visitor), game__in=games)
    return set(studied.values_list("game", flat=True))


def _may_study(game: GameSession) -> bool:
    """Practice is not studied, because its player may know the answer.

    A game whose answer is still hidden is studied, because the findings rest only on what its player saw.
    """
    if not (game.over and game.turn) or game.game_key not in TRAINERS or game.guest_key == DISOWNED:
        return False
    return mode_of(game).name != "practice"


@transaction.atomic
def _store(game: GameSession, found: Study) -> None:
    learner = locked_learner(game.owner, game.game_key)
    if not GameSession.objects.select_for_update(no_key=True).filter(pk=game.pk).values_list("pk"):
        return
    ending = Ending.OTHER
    if game.status == Status.LOST and found.lost_by_mistake is not None:
        ending = Ending.MISTAKE if found.lost_by_mistake else Ending.LUCK
    figures = {"ending": ending, "moves": found.moves, "mistakes": found.mistakes, "version": STUDY_VERSION}
    about_game = {"ended_at": game.ended_at, "counted": mode_of(game).counts_in_stats}
    studied_game, new = learner.studied_games.update_or_create(
        game=game, defaults=figures, create_defaults=figures | about_game
    )
    mistakes.store_for_game(studied_game, found.missed_patterns)
    if game.won:
        mark_if_flawless(game, found)
    if new:
        learner.studied_games.filter(pk__in=learner.studied_games.order_by("-pk").values("pk")[MAX_KEPT:]).delete()


def mark_if_flawless(game: GameSession, found: Study) -> None:
    if found.moves and not found.mistakes:
        FlawlessWin.objects.update_or_create(game=game, defaults={"best": found.all_best})
        if steps := steps_awaiting_study(game):
            progress.recheck(game.owner, game.game_key, steps, game)
    elif FlawlessWin.objects.filter(game=game).delete()[0]:  # a later release has judged it otherwise
        progress.reset(game.owner)
