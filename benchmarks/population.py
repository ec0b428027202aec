"""Made-up players and results for a large site. They have no moves: the pages that are measured read none."""

import json
from collections.abc import Iterator, Sequence
from datetime import timedelta
from random import Random
from string import ascii_lowercase
from typing import Any

from django.db import connection, transaction
from django.db.models import JSONField, Model
from django.utils import timezone

from accounts.models import User
from games.bulls.models import Code
from games.models import PUBLIC_ID_LENGTH, GameSession
from games.protocol import Status
from games.registry import GAME_TYPES
from leaderboard import standings, totals
from leaderboard.models import Standing
from puzzlesite.backup import databases
from puzzlesite.backup.archive import Table

LEVELS = [(game.key, key) for game in GAME_TYPES.values() for key, level in game.levels.items() if level.ranked]
CROWDED = ("bulls", "classic")  # everyone plays it, so its leaderboard holds every player
PLAYERS_A_BATCH = 2000


def add_players(count: int, games: int, rng: Random) -> None:
    """Players with so many games between them: most have a few, and some have hundreds."""
    first = User.objects.count()
    for start in range(0, count, PLAYERS_A_BATCH):
        names = [f"player{first + number}" for number in range(start, min(start + PLAYERS_A_BATCH, count))]
        with transaction.atomic():
            players = User.objects.bulk_create(User(username=name, username_key=name, password="!") for name in names)
            weights = [rng.paretovariate(1.5) for _ in players]
            owners = players + rng.choices(players, weights, k=games * len(players) // count - len(players))
            _add_games(owners, rng, days=28)
        print(f"\r  making players: {start + len(names):,} of {count:,}", end="", flush=True)
    print("\r" + " " * 50 + "\r", end="")


def add_games(player: User, count: int, rng: Random) -> None:
    """One player's games over two years."""
    with transaction.atomic():
        _add_games([player] * count, rng, days=730)
        # Screening reads the puzzles of a player's latest games.
        bare = player.games.filter(game_key=CROWDED[0], level=CROWDED[1], code=None).values_list("pk", flat=True)
        Code.objects.bulk_create(
            Code(game_id=pk, length=4, max_guesses=10, leading_zero=True, secret="1234") for pk in bare
        )
        standings.recount_player(player_id=player.pk)


def analyse() -> None:
    """What Postgres's autovacuum would have done by now. The site does nothing of the kind on SQLite."""
    if connection.vendor == "postgresql":
        databases.run("VACUUM ANALYZE")


def _add_games(owners: Sequence[User], rng: Random, days: int) -> None:
    results = list(_results(owners, rng, days))
    insert(GameSession, results)

    own: dict[int, list[totals.GameResult]] = {owner.pk: [] for owner in owners}
    for row in results:
        own[row["player_id"]].append(
            totals.GameResult(**{name: row[name] for name in totals.GameResult._fields if name in row})
        )
    weeks = {player_id: totals.by_week(games) for player_id, games in own.items()}
    Standing.objects.filter(player__in=list(weeks)).delete()
    rows = (
        figures.standing(player_id, key)
        for player_id, by_week in weeks.items()
        for key, figures in (by_week | totals.all_time(by_week)).items()
    )
    insert(Standing, [vars(row) for row in rows])


def _results(owners: Sequence[User], rng: Random, days: int) -> Iterator[dict[str, Any]]:
    now, zone, seen = timezone.now(), timezone.get_current_timezone(), set()
    for owner in owners:
        newcomer = owner.pk not in seen
        seen.add(owner.pk)
        game, level = CROWDED if newcomer or rng.random() < 0.5 else rng.choice(LEVELS)
        won, guesses, elapsed_ms = newcomer or rng.random() < 0.7, rng.randint(4, 9), rng.randint(20_000, 400_000)
        ended = now - timedelta(days=days * rng.random())
        game_type = GAME_TYPES[game]
        scores = (guesses, 11) if game_type.move_count else (elapsed_ms, None)
        yield {
            "public_id": "".join(rng.choices(ascii_lowercase, k=PUBLIC_ID_LENGTH)),
            "player_id": owner.pk,
            "game_key": game,
            "level": level,
            "status": (Status.WON if won else Status.LOST).value,
            "turn": guesses,
            **dict.fromkeys(("created_at", "started_at", "ended_at"), ended.isoformat()),
            "ended_on": ended.astimezone(zone).date(),
            "elapsed_ms": elapsed_ms,
            "score": scores[not won],
            "speed": rng.uniform(0.2, 5) if game_type.speed else None,
            "style": game_type.style.key if game_type.style and rng.random() < 0.3 else "",
        }


def insert(model: type[Model], rows: Sequence[dict[str, Any]]) -> None:
    """Insert the rows as a restore does, which is many times faster than the ORM."""
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    defaults = {
        field.attname: json.dumps(field.get_default()) if isinstance(field, JSONField) else field.get_default()
        for field in fields
    }
    batch = [[row.get(name, default) for name, default in defaults.items()] for row in rows]
    databases.current().insert(
        model, Table(model._meta.db_table, [str(field.column) for field in fields], len(batch)), [batch]
    )
