"""How far a visitor is along a path.

`progress_of` works it out from their games, lessons and drills. That is too slow for the home page and for a game's
last move, so a `PathProgress` row caches which steps are done. Whatever can change a step calls `recheck` or `reset`.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.owners import owner_fields
from accounts.visitors import Visitor
from games.housekeeping import GUEST_GAMES_LAST
from games.models import GameSession
from games.protocol import AnyGameType
from games.registry import GAME_TYPES
from training.models import PathProgress
from training.models.path import Done
from training.path.protocol import PATHS, Step


class StepProgress(NamedTuple):
    step: Step
    reached: int

    @property
    def done(self) -> bool:
        return self.reached >= self.step.needed


def progress_of(visitor: Visitor, game_key: str, steps: Iterable[Step]) -> list[StepProgress]:
    """It takes one query for each kind of step."""
    counts = dict.fromkeys(steps, 0)
    by_kind: dict[type[Step], list[Step]] = defaultdict(list)
    for step in counts:
        by_kind[type(step)].append(step)
    if visitor.player or visitor.guest_key:
        for kind, alike in by_kind.items():
            counts.update(zip(alike, kind.count(alike, visitor, game_key), strict=True))
    return [StepProgress(*each) for each in counts.items()]


def medals_of(player: User) -> list[tuple[AnyGameType, Step]]:
    """Always from the games themselves, so a medal goes when its game is voided or deleted."""
    return [
        (GAME_TYPES[key], each.step)
        for key, path in PATHS.items()
        for each in progress_of(Visitor(player), key, path.medals)
        if each.done
    ]


def is_current(row: PathProgress) -> bool:
    """False for a row that is new or was reset, and after a release that changed the steps."""
    return set(row.done) == {step.key for step in PATHS[row.game_key].steps_and_medals}


def done_steps(visitor: Visitor, game_key: str) -> Done:
    """This never writes, so a template tag may call it."""
    row = PathProgress.objects.begun_by(visitor).filter(game_key=game_key).first()
    if row and is_current(row):
        return dict(row.done)
    return {each.step.key: each.done for each in progress_of(visitor, game_key, PATHS[game_key].steps)}


@transaction.atomic(savepoint=False)
def recheck(owner: Visitor, game_key: str, steps: Iterable[Step], game: GameSession | None = None) -> PathProgress:
    """Look again at those of these steps that are not done. `game` is the win that may have finished them."""
    row, _ = PathProgress.objects.select_for_update().get_or_create(game_key=game_key, **owner_fields(owner))
    steps, before = list(steps), dict(row.done)
    if is_current(row):
        unsure = [step for step in steps if not row.done[step.key]]
    else:
        unsure = PATHS[game_key].steps_and_medals
        row.done = {step.key: None if step.needs_solver and owner.player else False for step in unsure}
        played = GameSession.objects.begun_by(owner).finished().filter(game_key=game_key).order_by("-ended_at")
        row.played_at = played.values_list("ended_at", flat=True).first()
    for each in progress_of(owner, game_key, unsure):
        if each.done:
            just_done = each.step in steps and each.reached == each.step.needed
            row.done[each.step.key] = game.public_id if game and just_done else True
    if row.done != before:
        row.save()
    return row


def recheck_kind(owner: Visitor, game_key: str, kind: type[Step], game: GameSession | None = None) -> None:
    if path := PATHS.get(game_key):
        recheck(owner, game_key, [step for step in path.steps_and_medals if isinstance(step, kind)], game)


def reset_if_stale(visitor: Visitor, game_key: str, done: Mapping[str, bool]) -> None:
    """Reset a row that disagrees with what has just been worked out, as it does when a guest's old games expire."""
    rows = PathProgress.objects.begun_by(visitor).filter(game_key=game_key)
    if (row := rows.first()) and {key: bool(value) for key, value in row.done.items()} != done:
        rows.update(done={})


def reset(visitor: Visitor) -> None:
    """Have everything worked out afresh, for the player and for the guest of this browser."""
    PathProgress.objects.owned_by(visitor).update(done={})


def follow_result(game: GameSession) -> None:
    """Runs in a game's last move. Most games cost two small queries, because they can finish no step."""
    if not (path := PATHS.get(game.game_key)) or game.restarted:
        return
    row = PathProgress.objects.filter(player=game.player_id, guest_key=game.guest_key, game_key=game.game_key)
    if game.ruling:
        row.update(done={})
        return
    row.update(played_at=game.ended_at)
    if game.won and (steps := [step for step in path.steps_and_medals if step.may_count(game)]):
        recheck(game.owner, game.game_key, steps, game)


def old_guest_paths() -> QuerySet[PathProgress]:
    """A guest who is still about loses nothing by this, because a missing row is made again."""
    idle = Q(played_at=None) | Q(played_at__lt=timezone.now() - GUEST_GAMES_LAST)
    return PathProgress.objects.filter(idle, guest_key__isnull=False)
