"""Who sees the moves and the answer of a puzzle that is still open."""

from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support import JSON, Browser, alert, sign_in, text

PARTS = ("export.json", "review/", "review.json")
BOARD_PARTS = (*PARTS, "review/frame/", "board.txt", "board.mbf")


def statuses(browser, attempt, parts=PARTS):
    return {browser.see(attempt, part).status_code for part in parts}


def everything(browser, challenge, attempt):
    urls = [attempt.get_absolute_url() + part for part in ("", *PARTS)]
    urls += [challenge.get_absolute_url(), "/challenges/", "/players/ada/", "/players/ada/games.csv"]
    return " ".join(text(browser.get(url)) for url in urls).replace("9 7 5 3", "9753")


def test_an_attempt_opens_only_to_those_who_finished_signed_in_or_set_the_answer(teacher, challenge, ada, bo, guest):
    attempt = ada.win(ada.attempt(challenge))
    own = bo.attempt(challenge)
    guest.lose(guest.attempt(challenge))
    for outsider in (bo, guest, Browser()):
        assert statuses(outsider, attempt) == {403}
        assert "9753" not in everything(outsider, challenge, attempt)
        assert "1 2 3 4" not in text(outsider.see(attempt))

    bo.act(own, "give-up")

    for insider in (ada, bo, teacher):
        assert statuses(insider, attempt) == {200}
        assert "9753" in everything(insider, challenge, attempt)


def test_the_maker_of_a_random_one_sees_no_more_than_any_player(teacher, ada):
    challenge = teacher.challenge("mines", "beginner")
    attempt = ada.win(ada.attempt(challenge))
    assert statuses(teacher, attempt, BOARD_PARTS) == {403}
    assert '<table class="board' not in teacher.get(challenge.get_absolute_url()).text + teacher.see(attempt).text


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
    assert "3BV" not in reply["outcome"]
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


def test_a_winners_replay_is_not_imported_until_the_puzzle_has_closed(teacher, ada):
    challenge = teacher.challenge("mines", "beginner")
    replay = ada.see(ada.win(ada.attempt(challenge)), "replay.evf").content

    def upload():
        return ada.post("/mines/replays/", {"replay_file": SimpleUploadedFile("a.evf", replay)})

    assert "Import it when its puzzle has closed" in alert(upload())
    assert ada.player.games.count() == 1
    teacher.post(f"{challenge.get_absolute_url()}close/")
    assert upload().url.endswith("/review/")
