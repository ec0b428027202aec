import json

from games.models import GameSession


def download(browser):
    return json.loads(b"".join(browser.get(f"/players/{browser.player.username}/games.json").streaming_content))


def test_it_says_which_daily_or_challenge_each_game_was_for(ada, bo):
    daily = bo.win(bo.reach(GameSession, "/daily/bulls/"))
    challenge = ada.challenge("bulls", length=4, max_guesses=6, secret="9753", title="Break time")
    attempt = bo.attempt(challenge)
    today = daily.entry.challenge
    document = download(bo)
    assert document["attempts"] == [
        {"game": daily.public_id, "challenge": today.public_id, "day": today.day.isoformat()},
        {"game": attempt.public_id, "challenge": challenge.public_id, "day": None},
    ]
    assert document["challenges"] == []


def test_it_has_the_challenges_that_the_player_made(ada):
    challenge = ada.challenge("bulls", "classic", title="Break time")
    (made,) = download(ada)["challenges"]
    assert made.items() >= {"id": challenge.public_id, "title": "Break time", "game": "bulls"}.items()
