"""The one main button at the end of a game, and under its review.

A game's last move waits for this, so there it asks no solver's queue and makes at most three small queries. If the
ending depends on the solver, or on a race that is not scored yet, the page's script then fetches the whole page.
"""

from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from django.urls import reverse

from classes.modes import AssignmentMode
from common.queues import Busy
from games.access import GameAccess
from games.models import SOLO, GameSession
from games.modes import mode_of
from games.protocol import Status
from rooms.formats import RACE
from rooms.models import Outcome
from rooms.rivals.records import rival_raced_in
from rooms.rivals.steps import RivalStep
from training.ghosts.modes import GhostMode
from training.ghosts.races import GhostRace, ghost_race
from training.insights.services import study_game
from training.models.path import Done
from training.path.progress import done_steps
from training.path.protocol import PATHS, Start, Step
from training.path.steps import WinStep, counted_modes, steps_awaiting_study
from training.path.suggestion import Suggestion, suggestion_from


class Main(StrEnum):
    MISTAKE = "mistake"  # the review, which opens at the move that decided the game
    VERDICT = "verdict"  # the review, which says whether a win had the mistake that the next step forbids
    STEP = "step"
    AGAIN = "again"
    RACE_AGAIN = "race_again"
    LINK = "link"  # back to where the game belongs
    NONE = "none"  # the mode has a main button of its own


class Ending(NamedTuple):
    main: Main
    suggestion: Suggestion | None = None
    link: str = ""  # to the challenge, room or assignment that the game belongs to
    race_again: Start | None = None  # after a race against a ghost, or against a rival that one tap began
    ghost_race: GhostRace | None = None
    steps: Sequence[Step] = ()  # those that this game finished
    medals: Sequence[Step] = ()
    awaits_verdict: bool = False  # the solver may yet add to those
    awaits_score: bool = False  # the race against a rival is not scored yet, so the main button may change


def ending_of(access: GameAccess, *, reviewed: bool = False, may_wait: bool = False) -> Ending:
    game = access.game
    if game.mode == GhostMode.key:
        return _after_ghost(access)
    ending = _with_another_game(access)
    if not access.own:
        return ending
    has_button = ending.main is not Main.NONE
    if has_button and not reviewed and _mistake_may_have_decided(access):
        return ending._replace(main=Main.MISTAKE)
    if ending.main is Main.RACE_AGAIN:
        # A round is scored after its last move's commit, so that move's reply may find no outcome yet.
        outcomes = list(game.rival_results.values_list("outcome", flat=True)) if game.won else []
        ending = ending._replace(awaits_score=game.won and not outcomes)
        moves_on = Outcome.WIN in outcomes
    else:
        moves_on = has_button and _moves_on(game, reviewed)
    if game.game_key not in PATHS or not (moves_on or _may_earn(game)):
        return ending

    done, awaits_verdict = _progress(access, may_wait)
    path = PATHS[game.game_key]
    suggestion = suggestion_from(game.game_key, done) if moves_on else None
    if suggestion and game.mode != AssignmentMode.key:
        ending = ending._replace(main=_towards(suggestion.step, game, reviewed))
    return ending._replace(
        suggestion=suggestion,
        steps=[step for step in path.steps if done[step.key] == game.public_id],
        medals=[medal for medal in path.medals if done.get(medal.key) == game.public_id],
        awaits_verdict=awaits_verdict,
    )


def _with_another_game(access: GameAccess) -> Ending:
    """The ending whose main button leads to another game, or back to where this one belongs."""
    game, mode = access.game, mode_of(access.game)
    if access.own and (race_again := _race_rival_again(game)):
        return Ending(Main.RACE_AGAIN, race_again=race_again)
    link = mode.link(game)
    if not mode.offers_new_game:
        return Ending(Main.NONE, link=link)
    return Ending(Main.LINK if link else Main.AGAIN, link=link)


def _may_earn(game: GameSession) -> bool:
    """A solved puzzle can earn a step or a medal even if somebody else solved it sooner."""
    return game.won and game.mode in counted_modes() and game.level_info.ranked


def _progress(access: GameAccess, may_wait: bool) -> tuple[Done, bool]:
    """The player's steps and medals, and whether the solver's verdict on this game may yet add to them."""
    game = access.game
    done = done_steps(access.visitor, game.game_key)
    awaited = any(not done.get(step.key) for step in steps_awaiting_study(game))
    if not (awaited and may_wait):
        return done, awaited
    with suppress(Busy):
        study_game(game.pk)
    return done_steps(access.visitor, game.game_key), False


def _after_ghost(access: GameAccess) -> Ending:
    if not (race := ghost_race(access)):
        return Ending(Main.AGAIN)
    again = Start(reverse("training:race", args=[race.ghost.game.public_id]))
    return Ending(Main.RACE_AGAIN, race_again=again, ghost_race=race)


def _race_rival_again(game: GameSession) -> Start | None:
    rival = rival_raced_in(game) if game.mode == RACE.key else ""
    return RivalStep(rival, game.level_info).start(game.game_type) if rival else None


def _mistake_may_have_decided(access: GameAccess) -> bool:
    if access.game.status != Status.LOST or not access.shows_answer:
        return False
    path = PATHS.get(access.game.game_key)
    return not (path and path.lost_by_luck and path.lost_by_luck(access.visible))


def _moves_on(game: GameSession, reviewed: bool) -> bool:
    """Whether to go on along the path, or else to play this again. Practice and custom games are not on the path."""
    if game.mode not in counted_modes():
        return False
    # A daily or a challenge has only one attempt, so it cannot be played again.
    return game.mode != SOLO or (game.level_info.ranked and (game.won or reviewed))


def _towards(step: Step, game: GameSession, reviewed: bool) -> Main:
    if not reviewed and step in steps_awaiting_study(game):
        return Main.VERDICT
    same_again = game.mode == SOLO and isinstance(step, WinStep) and game.level_info in step.levels
    return Main.AGAIN if same_again else Main.STEP
