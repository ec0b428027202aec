import itertools
from datetime import UTC, datetime, timedelta
from io import StringIO
from random import Random

import pytest
from django.core.management import call_command

from games.models import GameSession
from games.registry import GAME_TYPES
from leaderboard.models import ORDERS, Standing
from leaderboard.rankings import level_ranking
from tests.leaderboard.oracle import live_ranks
from tests.support import Browser

LEVELS = [("bulls", "easy"), ("mines", "beginner")]
BOARDS = [
    *((*LEVELS[0], by, "") for by in ORDERS if by != "speed"),
    *((*LEVELS[1], by, "") for by in ORDERS),
    *((*LEVELS[1], by, "no_flags") for by in ORDERS if by != "rate"),
]


def assert_boards_match_the_games():
    for (game, level, by, style), period in itertools.product(BOARDS, ["all", "week"]):
        ranking = level_ranking(GAME_TYPES[game], GAME_TYPES[game].levels[level], by=by, period=period, style=style)
        expected = live_ranks(game, level, by, period, no_flags=bool(style))
        assert {row.player_id: rank for rank, row in ranking.ranked(ranking.ordered)} == expected
        assert {row.player_id: ranking.rank(row) for row in ranking.ordered} == expected
        assert expected or period == "week"
    for row in Standing.objects.filter(speed__isnull=False):
        games = row.player.games
        assert (games.get(public_id=row.best_game).score, games.get(public_id=row.speed_game).speed) == (
            row.best_score,
            row.speed,
        )


@pytest.mark.parametrize("seed", [1, 2])
def test_standings_equal_a_live_query_through_play_deletion_and_a_rebuild(db, time_machine, seed):
    time_machine.move_to(datetime(2030, 1, 1, tzinfo=UTC), tick=False)
    rng, players = Random(seed), [Browser.of(name) for name in "abc"]
    for _ in range(100):
        time_machine.shift(timedelta(hours=rng.randrange(6)))
        player = rng.choice(players)
        game = player.start(*rng.choice(LEVELS))
        GameSession.objects.filter(pk=game.pk).update(as_guest=rng.random() < 0.1, hinted=rng.random() < 0.1)
        if game.game_key == "mines" and rng.random() < 0.2:
            player.click(game, "4,4", "4,4", action="flag")
        if rng.random() < 0.75:
            player.win(game, guesses=rng.randint(4, 6), seconds=rng.randint(20, 23))
        else:
            player.act(game, "give-up")
    assert_boards_match_the_games()

    GameSession.objects.filter(pk__in=rng.sample(list(GameSession.objects.values_list("pk", flat=True)), 8)).delete()
    assert_boards_match_the_games()

    Standing.objects.update(best_score=1, rate=1, average=1)
    call_command("rebuild_standings", stdout=StringIO())
    assert_boards_match_the_games()
