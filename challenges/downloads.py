"""A player's dailies and challenges, for their download."""

from collections.abc import Iterator

from accounts.models import User
from challenges.models import ChallengeEntry
from games.protocol import Json


def attempts_of(player: User) -> Iterator[Json]:
    """The daily or challenge that each of their games was for. A streak follows from these."""
    entries = ChallengeEntry.objects.filter(game__player=player).order_by("pk")
    for game, challenge, day in entries.values_list("game__public_id", "challenge__public_id", "challenge__day"):
        yield {"game": game, "challenge": challenge, "day": day}


def made_by(player: User) -> Iterator[Json]:
    for each in player.challenges.order_by("pk"):
        terms = {name: getattr(each, name) for name in ("title", "level", "allow_guests", "created_at", "closes_at")}
        yield {"id": each.public_id, "game": each.game_key, **terms}
