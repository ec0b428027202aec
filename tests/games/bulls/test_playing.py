import pytest

from games.models import GameSession
from tests.support import JSON, age, alert, text


@pytest.fixture
def game(guest):
    return guest.start("bulls", length=5, max_guesses=3, secret="52467")


def test_a_guess_is_answered_in_short_and_in_words(guest, game):
    assert guest.move(game, guess="53269").url == game.get_absolute_url()
    assert "2A 1B 2 in the right place 1 in the wrong place" in text(guest.see(game))
    assert guest.export(game).items() >= {"format": 1, "game": "bulls", "level": "custom", "status": "playing"}.items()
    assert guest.export(game).items() >= {"ranked": False, "turn": 1, "length": 5, "max_guesses": 3}.items()
    assert guest.export(game)["guesses"] == [{"guess": "53269", "a": 2, "b": 1}]


def test_full_width_digits_and_spaces_are_read(guest, game):
    guest.move(game, guess="\u3000５２ ４6７ ")
    assert "Congratulations" in text(guest.see(game))


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        ("123", "Wrong length"),
        ("12231", "is repeated"),
        ("12a45", "“a” is not a digit"),
        ("01234", "cannot be 0"),
        ("  ", "Nothing was entered"),
        ("53269", "already guessed 53269"),
    ],
)
def test_a_bad_guess_gets_its_own_message_stays_in_the_field_and_costs_nothing(guest, game, guess, cause):
    guest.move(game, guess="53269")
    response = guest.move(game, guess=guess)
    assert (response.status_code, game.turn) == (400, 1)
    assert cause in alert(response)
    assert f'value="{guess}"' in response.text
    assert cause in guest.move(game, JSON, guess=guess).json()["error"]


def test_nothing_gives_the_secret_away_during_play(guest, game):
    responses = [guest.move(game, JSON, guess="12345"), guest.move(game, guess="1"), guest.act(game, "hint")]
    responses += [guest.see(game, part) for part in ("export.json", "review/", "review.json")]
    game.hint_turn = None  # a hint may hit on the secret by chance
    game.save()
    responses.append(guest.see(game))
    # The page's own example happens to use this secret.
    assert not any("52467" in response.text.replace("If the secret is 52467", "") for response in responses)
    assert "5 2 4 6 7" not in responses[-1].text
    assert [response.status_code for response in responses[4:6]] == [404, 404]


@pytest.mark.parametrize(("ending", "status"), [("lose", "lost"), ("give-up", "gave_up")])
def test_a_loss_shows_the_secret(guest, game, ending, status):
    guest.lose(game) if ending == "lose" else guest.act(game, "give-up")
    assert "The secret 5 2 4 6 7" in text(guest.see(game))
    assert guest.export(game).items() >= {"status": status, "secret": "52467"}.items()


def test_the_clock_runs_from_the_start_and_stops_at_the_end(guest, game):
    age(game, 40 * 24 * 3600)
    guest.move(game, guess="52467")
    assert game.elapsed_ms // 60_000 == 40 * 24 * 60
    assert guest.export(game)["elapsed_ms"] == game.elapsed_ms


def test_strict_mode_names_the_answer_that_a_guess_breaks(guest):
    game = guest.start("bulls", length=4, max_guesses=10, strict="on", secret="1234")
    guest.move(game, guess="5678")
    guest.move(game, guess="1243")
    assert "breaks answer 2: 1243 scored 2A2B" in alert(guest.move(game, guess="4321"))


@pytest.mark.parametrize(
    ("fields", "level"),
    [
        ({"length": 4, "leading_zero": "on"}, "classic"),
        ({"length": 5}, "five"),
        ({"length": 4}, "custom"),
        ({"length": 4, "leading_zero": "on", "strict": "on"}, "custom"),
        ({"length": 4, "leading_zero": "on", "secret": "1234"}, "custom"),
    ],
)
def test_a_random_game_with_exactly_a_levels_settings_is_that_level(guest, fields, level):
    game = guest.start("bulls", max_guesses=10, **fields)
    assert (game.level, game.ranked) == (level, level != "custom")


@pytest.mark.parametrize(
    "fields",
    [{"length": 0}, {"length": 11}, {"length": ""}, {"max_guesses": 101}, {"secret": "9877"}, {"secret": "0987"}],
)
def test_bad_settings_are_refused_without_echoing_the_secret(guest, fields):
    response = guest.post("/bulls/new/", {"level": "custom", "length": 4, "max_guesses": 10, **fields})
    assert (response.status_code, GameSession.objects.count()) == (400, 0)
    assert alert(response)
    assert 'type="password"' in response.text
    assert "987" not in text(response)
    assert f'value="{fields.get("secret")}"' not in response.text


def test_the_keypad_and_the_notes_work_without_scripts(guest, game):
    def press(**fields):
        return guest.post(f"/games/{game.public_id}/keypad/", fields, follow=True)

    assert press(guess="12", key="3").context["draft"] == "123"
    assert press(guess="123", key="back").context["draft"] == "12"
    assert press(guess="12", note="7x").context["draft"] == "12"
    press(note="4o")
    assert "4 certain 5 unmarked 6 unmarked 7 ruled out" in text(guest.see(game))
    assert guest.export(game)["turn"] == 0


def test_a_review_counts_the_codes_and_names_a_contradicted_answer(guest):
    game = guest.start("bulls", length=4, max_guesses=10, leading_zero="on", secret="5678")
    for guess in ("0123", "0456", "5678"):
        guest.move(game, guess=guess)
    moves = guest.see(game, "review.json").json()["moves"]
    assert [(move["guess"], move["remaining"]) for move in moves] == [("0123", 360), ("0456", 126), ("5678", 1)]
    assert moves[0].items() >= {"skill": 100, "best_guess": "0123"}.items()
    assert "does not fit answer 1" in text(guest.see(game, "review/"))
