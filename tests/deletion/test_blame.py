"""A deletion is blamed for an error only when there was one."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import IntegrityError, connection

from games.models import GameSession
from games.views import actions
from tests.support import JSON, Browser


@pytest.fixture
def give_up(transactional_db, monkeypatch):
    """Give up a game, with `instead` running in place of the service."""
    ada = Browser.of("ada")
    game = ada.start("bulls", "classic")

    def request(instead, **options):
        monkeypatch.setattr(actions.finishing, "give_up", instead)
        return ada.post(f"{game.get_absolute_url()}give-up/", **options)

    return request


def lose_the_game(game):
    with ThreadPoolExecutor() as someone_else:
        someone_else.submit(lambda: (GameSession.objects.all().delete(), connection.close())).result()
    game.refresh_from_db()


def test_a_game_that_is_deleted_under_a_request_is_not_found(give_up):
    response = give_up(lose_the_game, headers=JSON)
    assert (response.status_code, response.json()) == (404, {"error": "Nothing here"})


def test_a_wrong_query_is_still_a_server_error(give_up):
    with pytest.raises(GameSession.DoesNotExist):
        give_up(lambda game: GameSession.objects.get(pk=-1))


def test_a_wrong_foreign_key_is_still_a_server_error(give_up):
    with pytest.raises(IntegrityError):
        give_up(lambda game: GameSession.objects.create(player_id=-1))


def test_a_request_that_uses_a_row_after_deleting_it_is_still_a_server_error(give_up):
    def delete_and_read(game):
        pk = game.pk
        game.delete()
        GameSession.objects.get(pk=pk)

    with pytest.raises(GameSession.DoesNotExist):
        give_up(delete_and_read)


def test_another_kind_of_error_is_a_server_error_even_after_a_deletion(give_up):
    def divide(game):
        with suppress(GameSession.DoesNotExist):
            lose_the_game(game)
        return 1 / 0

    with pytest.raises(ZeroDivisionError):
        give_up(divide)
