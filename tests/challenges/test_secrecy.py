"""Who sees the moves and the answer of an open challenge whose maker set the answer."""

import json
import re
from datetime import timedelta

import pytest

from tests.support import JSON, Browser, sign_in, text

PARTS = ("export.json", "review/", "review.json")
BOARD_PARTS = (*PARTS, "review/frame/", "board.txt", "board.mbf")


def statuses(browser, attempt, parts=PARTS):
    return {browser.see(attempt, part).status_code for part in parts}


def everything(browser, challenge, attempt):
    urls = [attempt.get_absolute_url() + part for part in ("", *PARTS)]
    urls += [challenge.get_absolute_url(), "/challenges/", "/players/ada/", "/players/ada/games.csv"]
    return " ".join(text(browser.get(url)) for url in urls).replace("9 7 5 3", "9753")


def test_an_attempt_opens_only_to_the_maker_who_set_the_answer(teacher, challenge, ada, bo, guest):
    attempt = ada.win(ada.attempt(challenge))
    bo.act(bo.attempt(challenge), "give-up")
    guest.lose(guest.attempt(challenge))
    for outsider in (bo, guest, Browser()):
        assert statuses(outsider, attempt) == {403}
        assert "9753" not in everything(outsider, challenge, attempt)
        assert "1 2 3 4" not in text(outsider.see(attempt))
    assert statuses(teacher, attempt) == {200}
    assert "9753" in everything(teacher, challenge, attempt)


def win_by_form(browser, attempt):
    return browser.get(browser.move(attempt, guess="9753").url).text


def win_by_script(browser, attempt):
    return browser.send(attempt, 0, {"guess": "9753"}, turn=1)["outcome"]


def test_a_win_that_comes_with_a_move_sent_again_is_still_shown(challenge, guest):
    attempt = guest.attempt(challenge)
    guest.send(attempt, 0, {"guess": "1234"})
    reply = guest.send(attempt, 0, {"guess": "1234"}, {"guess": "9753"})
    assert [each["guess"] for each in reply["guesses"]] == ["1234", "9753"]


@pytest.mark.parametrize("win", [win_by_form, win_by_script])
@pytest.mark.parametrize("who", ["guest", "ada"])
def test_a_winner_sees_the_answer_once_and_then_not_until_the_close(challenge, request, time_machine, win, who):
    winner = request.getfixturevalue(who)
    attempt = winner.attempt(challenge)
    winner.move(attempt, guess="9752")
    winner.post(f"/games/{attempt.public_id}/keypad/", {"note": "9o"})

    assert "9753" in re.sub(r"<[^>]*>|\s", "", win(winner, attempt))

    page = winner.see(attempt)
    assert ("Congratulations" in text(page), "/review/" in page.text) == (True, False)
    assert "o" not in page.context["visible"].notes
    assert winner.export(attempt).items() >= {"status": "won", "turn": 2, "guesses": [], "secret": None}.items()
    assert statuses(winner, attempt, PARTS[1:]) == {403}
    assert winner.post(f"/games/{attempt.public_id}/retry/", {"turn": 0}).status_code == 403
    sent_again = [winner.send(attempt, 0, {"guess": "9753"}, turn=1), winner.send(attempt, 1, turn=2)]
    sent_again.append(winner.move(attempt, JSON, guess="1234").json())
    assert [reply["guesses"] for reply in sent_again] == [[]] * 3
    assert "9753" not in everything(winner, challenge, attempt)
    assert all("The secret" not in reply["outcome"] for reply in sent_again)
    assert "975" not in "".join(guess["guess"] for game in download(winner) for guess in game["guesses"])

    time_machine.shift(timedelta(days=8))

    assert [guess["guess"] for guess in winner.export(attempt)["guesses"]] == ["9752", "9753"]


def test_a_win_whose_page_never_loaded_is_not_shown_to_the_next_person(challenge, guest, time_machine):
    attempt = guest.win(guest.attempt(challenge))
    time_machine.shift(timedelta(minutes=2))
    assert "9753" not in everything(guest, challenge, attempt)


def download(browser):
    return json.loads(browser.get("/players/ada/games.json").getvalue())["games"] if browser.player else []


def test_a_won_board_is_blank_until_the_close(teacher, guest):
    challenge = teacher.challenge("mines", layout="*.*..\n.....\n*....", allow_guests="on")
    attempt = guest.win(guest.attempt(challenge))
    assert guest.see(attempt).context["visible"].layout
    assert guest.see(attempt).context["visible"].marks == "#" * 15
    assert guest.export(attempt).items() >= {"layout": None, "moves": [], "view": ["#####"] * 3}.items()
    assert statuses(guest, attempt, (*BOARD_PARTS[1:], "replay.evf")) == {403}
    teacher.post(f"{challenge.get_absolute_url()}close/")
    assert statuses(guest, attempt, BOARD_PARTS) == {200}


@pytest.mark.parametrize("kept", [False, True])
def test_a_guest_who_loses_waits_for_the_close_to_see_the_answer(challenge, guest, ada, kept, time_machine):
    attempt = guest.lose(guest.attempt(challenge))
    if kept:
        sign_in(guest)
        guest.post("/games/keep/")
        assert "9753" not in b"".join(guest.get("/players/ada/games.json").streaming_content).decode()
    assert len(guest.export(attempt)["guesses"]) == 6
    assert "9753" not in everything(guest, challenge, attempt)

    time_machine.shift(timedelta(days=8))

    assert guest.export(attempt)["secret"] == "9753"


def test_a_guest_who_hits_a_mine_is_shown_no_other(teacher, guest):
    attempt = guest.attempt(teacher.challenge("mines", layout="*.*..\n.....\n*....", allow_guests="on"))
    reply = guest.click(attempt, "0,0", headers=JSON).json()
    assert (reply["status"], reply["marks"]) == ("lost", attempt.board.view)
    # A form's random token may have these three characters.
    assert "3BV" not in re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", reply["outcome"])
    assert 'class="mine"' not in guest.see(attempt).text
    assert statuses(guest, attempt, BOARD_PARTS[1:]) == {403}


def test_after_the_close_the_answer_waits_only_for_attempts_still_in_play(teacher, challenge, ada, guest):
    attempt = ada.attempt(challenge)
    teacher.post(f"/challenges/{challenge.public_id}/close/")
    assert "9 7 5 3" not in text(guest.get(challenge.get_absolute_url()))
    ada.lose(attempt)
    assert "9 7 5 3" in text(guest.get(challenge.get_absolute_url()))


def test_the_result_to_share_spoils_nothing(challenge, ada):
    page = ada.see(ada.win(ada.attempt(challenge), guesses=3, seconds=20)).text
    shared = page[page.index("readonly>") + 9 : page.index("</textarea>")]
    assert shared.startswith("7B &lt;b&gt;: solved in 3 guesses, 20.000 s")
    assert shared.endswith(f" s\nhttp://testserver/challenges/{challenge.public_id}/")
