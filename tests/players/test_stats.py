from leaderboard.models import ALL_TIME, Standing
from tests.support import sign_in, text


def profile(browser):
    return text(browser.get("/players/ada/"))


def test_each_custom_size_has_its_own_row_and_chart(ada):
    ada.win(ada.start("bulls", length=1, max_guesses=10, leading_zero="on"), guesses=1)
    ada.act(ada.start("bulls", length=4, max_guesses=100, leading_zero="on"), "give-up")
    page = profile(ada)
    assert "Custom digits: 1, guesses: 10 1 100% 1 1.00 Custom digits: 4, guesses: 100 1 0% – 101.00" in page
    assert "51.00" not in page


def test_only_the_ten_most_played_custom_settings_are_listed(ada):
    for guesses in [*range(20, 31), 30]:
        ada.act(ada.start("bulls", length=2, max_guesses=guesses), "give-up")
    page = ada.get("/players/ada/")
    assert sorted(row.played for row in page.context["sections"][0]["stats"]) == [1] * 9 + [2]
    assert "played less are in the history" in text(page)


def test_a_levels_row_agrees_with_the_leaderboard_and_guest_games_stand_apart(ada, guest):
    for _ in range(2):
        guest.win(guest.start("bulls", "classic"), guesses=4)
    sign_in(guest)
    guest.post("/games/keep/")
    for _ in range(5):
        ada.win(ada.start("bulls", "classic"))
        ada.act(ada.start("bulls", "classic"), "give-up")
    standing = Standing.objects.get(period=ALL_TIME)
    assert (standing.rate, standing.average) == (0.5, 8)
    assert "Classic 10 50% 5 8.00 Classic begun as a guest 2 100% 4 4.00" in profile(ada)
    assert "count on the leaderboard of best results only" in profile(ada)
    assert "Games begun as a guest are left out" in text(ada.get("/leaderboard/bulls/classic/?by=rate"))


def test_a_game_solved_with_a_hint_is_called_that_and_alone_gives_no_rate(ada):
    game = ada.start("bulls", "classic")
    ada.act(game, "hint")
    ada.win(game)
    page = profile(ada)
    assert "Classic 1 with a hint, 1 of them solved 1 – – –" in page
    assert "Solved with a hint" in page
    assert "11.00" not in page
