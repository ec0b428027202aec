from games.models import GameSession
from leaderboard.models import Standing
from tests.support import PASSWORD, alert, sign_in, text


def test_a_guest_records_a_win_and_sees_their_row_marked(guest):
    game = guest.win(guest.start("mines", "beginner", no_guess="on"))
    assert "Do you want to record this result?" in text(guest.see(game))
    fields = {"username": "小明", "password1": PASSWORD, "password2": PASSWORD}

    listed = guest.post("/accounts/register/?next=/games/keep/", fields, follow=True)
    assert list(listed.context["games"]) == [game]
    assert not Standing.objects.exists()
    board = guest.post("/games/keep/", follow=True)

    assert board.redirect_chain == [("/leaderboard/mines/beginner/?no_guess=on", 302)]
    assert "1 小明 you" in text(board)


def test_after_an_unranked_win_they_see_why_and_their_history(guest, ada):
    game = guest.win(guest.start("bulls", length=3, max_guesses=9))
    sign_in(guest)
    page = guest.post("/games/keep/", follow=True)
    assert "Custom games are not ranked." in text(page)
    assert page.context["page"].rows == [game]


def test_games_left_unticked_stay_the_guests(guest, ada):
    mine, theirs = (guest.win(guest.start("bulls", level)) for level in ("easy", "classic"))
    sign_in(guest)
    guest.post("/games/keep/", {"choosing": "on", "game": mine.public_id})
    assert (list(ada.player.games.all()), guest.get("/games/keep/").context["games"]) == ([mine], [theirs])
    assert alert(guest.post("/games/keep/", {"choosing": "on"})) == "Tick what is yours."


def test_a_win_with_a_hint_is_not_offered_for_recording(guest):
    game = guest.start("bulls", "easy")
    guest.act(game, "hint")
    assert "record this result" not in text(guest.see(guest.win(game)))


def test_no_forgets_the_finished_games_but_not_one_in_play(guest, ada):
    finished, in_play = guest.win(guest.start("bulls", "easy")), guest.start("mines", "beginner")
    guest.post("/games/forget/")
    assert "record this result" not in text(guest.see(finished))
    sign_in(guest)
    guest.post("/games/keep/")
    assert list(ada.player.games.all()) == [in_play]


def test_forgetting_never_leads_back_to_a_game_that_is_gone(guest):
    game = guest.start("bulls", "easy")
    assert guest.post("/games/forget/", {"everything": "on", "next": game.get_absolute_url()}).url == "/"
    assert guest.post("/games/forget/", {"everything": "on", "next": "/learn/"}).url == "/learn/"


def test_signing_out_forgets_them_too(guest, ada):
    guest.win(guest.start("bulls", "easy"))
    sign_in(guest)
    assert "This browser has guest games" in text(guest.get("/"))
    guest.post("/accounts/logout/")
    sign_in(guest)
    guest.post("/games/keep/")
    assert GameSession.objects.get().player is None


def test_a_guest_who_signs_in_mid_game_plays_on(guest, ada):
    game = guest.start("bulls", "easy")
    sign_in(guest)
    assert guest.win(game).player is None
    assert guest.post("/games/keep/").url == "/leaderboard/bulls/easy/"
