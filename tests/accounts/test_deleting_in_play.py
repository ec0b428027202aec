import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.db import connection, transaction

from accounts.models import User
from games.models import GameSession
from games.services.moves import make_move
from tests.support import Browser, wrong_guesses


@pytest.mark.parametrize("ends", [False, True])
def test_deleting_an_account_waits_for_a_move_in_hand(transactional_db, ends):
    ada, in_hand = Browser.of("ada"), Event()
    game = ada.start("bulls", "classic")
    guess = game.code.secret if ends else wrong_guesses(game, 1)[0]

    def move_slowly():
        with transaction.atomic():
            make_move(visitor=game.owner, game=game, turn=0, moves=[guess])
            in_hand.set()
            time.sleep(0.5)  # lets the deletion run into the uncommitted move
        connection.close()

    with ThreadPoolExecutor() as pool:
        moving = pool.submit(move_slowly)
        assert in_hand.wait(30)
        ada.player.delete()
        moving.result()

    assert (User.objects.count(), GameSession.objects.count()) == (0, 0)
