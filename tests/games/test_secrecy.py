import pytest

from games import modes
from games.models import GameSession
from games.secrecy import Secrecy
from tests.support import Browser


class SaysNothing(modes.Mode):
    key = name = "silent"

    def why_unranked(self, game):
        return ""


def test_a_mode_that_says_nothing_shows_nothing(ada, monkeypatch):
    monkeypatch.setitem(modes.MODES, "silent", SaysNothing())
    game = ada.win(ada.start("mines", "beginner"))
    GameSession.objects.update(mode="silent")
    game.refresh_from_db()
    assert Browser().see(game, "export.json").status_code == ada.see(game, "review/").status_code == 403
    assert ada.export(game)["layout"] is None
    assert "3BV/s</small>" not in Browser().get("/players/ada/").text
    assert modes.is_secret(game)


def test_secrecy_cannot_be_half_implemented():
    class Half(Secrecy):
        def why_hidden(self, game, visitor):
            return "Not yet."

    with pytest.raises(TypeError, match="secret_games"):
        Half()
