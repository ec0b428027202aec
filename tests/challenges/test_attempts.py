import csv
import re
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.visitors import Visitor
from challenges.services import play_challenge
from common import addresses
from leaderboard.models import Standing
from tests.accounts.test_registering import register
from tests.support import Browser, alert, form_of, sign_in, text


def ranks(browser, challenge):
    table = browser.get(challenge.get_absolute_url()).context["table"]
    return [(place.rank, place.row.player.username) for place in table.places]


def results(browser, challenge):
    response = browser.get(f"/challenges/{challenge.public_id}/results.csv")
    return list(csv.DictReader(response.content.decode("utf-8-sig").splitlines()))


def play(browser, challenge):
    return browser.post(f"/challenges/{challenge.public_id}/play/")


def test_thirty_pupils_behind_one_address_register_play_and_are_ranked(teacher, challenge):
    for number in range(30):
        pupil = Browser()
        register(pupil, f"学生{number}")
        pupil.win(pupil.attempt(challenge), guesses=1 + number // 5, seconds=60 * number)
    rows = results(teacher, challenge)
    assert [(row["Rank"], row["Player"]) for row in rows] == [(str(n + 1), f"学生{n}") for n in range(30)]
    assert "Your rank: 30" in text(pupil.get(challenge.get_absolute_url()))
    assert not Standing.objects.exists()


def test_the_csv_has_a_row_for_each_attempt_and_is_the_makers_alone(teacher, challenge, ada, bo, guest):
    ada.lose(ada.attempt(challenge))
    bo.attempt(challenge)
    guest.win(guest.attempt(challenge))
    rows = [(row["Rank"], row["Player"], row["Result"], row["Moves"]) for row in results(teacher, challenge)]
    assert rows == [("", "ada", "Lost", "6"), ("", "bo", "In play", "0"), ("", "(guest)", "Won", "5")]
    listed = "In play or unranked A guest Won An attempt begun as a guest is never ranked. bo In play"
    assert listed in text(teacher.get(challenge.get_absolute_url()))
    assert "In play or unranked" not in text(ada.get(challenge.get_absolute_url()))
    assert ada.get(f"/challenges/{challenge.public_id}/results.csv").status_code == 404


def test_those_who_did_not_win_come_after_the_winners_with_no_rank(teacher, challenge, ada, bo):
    cy = Browser.of("cy")
    ada.act(ada.attempt(challenge), "give-up")
    bo.lose(bo.attempt(challenge))
    cy.win(cy.attempt(challenge), guesses=6)
    page = text(ada.get(challenge.get_absolute_url()))
    assert re.findall(r"([1-3–]) (cy|ada|bo) ", page.partition("Rank Player")[2]) == [
        ("1", "cy"),
        ("–", "ada"),
        ("–", "bo"),
    ]
    assert "Your rank" not in page
    assert "digits: 4, guesses: 6 · no 0 first" in page


def test_each_player_gets_one_attempt_which_nothing_replaces(challenge, ada):
    attempt = ada.attempt(challenge)
    ada.start("bulls", "classic", replacing=attempt.public_id)
    assert ada.attempt(challenge) == attempt
    assert ada.attempt(challenge) == ada.lose(attempt)


def test_the_maker_finds_it_in_a_list_with_its_title_as_text_and_it_closes_in_a_week(teacher, challenge):
    assert "7B &lt;b&gt;" in teacher.get("/challenges/").text
    assert round((challenge.closes_at - timezone.now()) / timedelta(hours=1)) == 7 * 24


@pytest.mark.parametrize("closes_at", ["2001-01-01T00:00", "9999-12-31T23:59", "soon"])
def test_a_closing_time_must_be_within_the_coming_year(teacher, closes_at):
    assert alert(teacher.post("/bulls/new/", {"level": "easy", "challenge": "on", "closes_at": closes_at}))


def test_guests_neither_make_challenges_nor_play_those_that_do_not_allow_it(teacher, guest):
    assert guest.post("/bulls/new/", {"level": "easy", "challenge": "on"}).url.startswith("/accounts/login/")
    assert play(guest, teacher.challenge("bulls", "easy")).url.startswith("/accounts/login/")


def test_a_player_whose_sign_in_has_ended_does_not_start_as_a_guest(challenge, ada):
    form = form_of(ada.get(challenge.get_absolute_url()), "Start my attempt")
    ada.session.flush()
    assert "Your sign-in has ended" in text(ada.post(*form, follow=True))
    assert not challenge.attempts.exists()


def test_the_link_to_share_works_from_other_devices(teacher, challenge, monkeypatch):
    monkeypatch.setattr(addresses, "network_urls", lambda: ["http://192.168.1.5:8000/"])
    page = teacher.get(challenge.get_absolute_url(), headers={"Host": "127.0.0.1:8000"})
    assert f"http://192.168.1.5:8000{challenge.get_absolute_url()}" in page.text


def test_a_maker_plays_only_a_puzzle_whose_answer_they_did_not_set(teacher, challenge):
    assert "You set the answer" in alert(play(teacher, challenge))
    assert teacher.attempt(teacher.challenge("bulls", "easy")).mode == "challenge"


def test_a_kept_guest_attempt_is_never_ranked_and_uses_up_the_players_attempt(teacher, challenge, ada, guest):
    attempt = guest.win(guest.attempt(challenge))
    sign_in(guest)
    guest.post("/games/keep/")
    assert (ranks(teacher, challenge), ada.attempt(challenge)) == ([], attempt)


def test_of_two_attempts_that_keeping_brings_together_neither_is_ranked(teacher, challenge, ada, guest):
    guest.win(guest.attempt(challenge))
    ada.win(ada.attempt(challenge))
    assert ranks(teacher, challenge) == [(1, "ada")]
    sign_in(guest)
    guest.post("/games/keep/")
    assert ranks(teacher, challenge) == []
    assert all("two attempts" in row["Note"] for row in results(teacher, challenge))


def test_an_attempt_counts_if_it_ends_within_15_minutes_of_the_close(teacher, challenge, ada, bo, time_machine):
    in_time, late = ada.attempt(challenge), bo.attempt(challenge)
    assert ada.post(f"/challenges/{challenge.public_id}/close/").status_code == 404
    teacher.post(f"/challenges/{challenge.public_id}/close/")

    time_machine.shift(timedelta(minutes=14))
    assert "Practice opens" in alert(play(Browser.of("cy"), challenge))
    ada.win(in_time)
    time_machine.shift(timedelta(minutes=2))
    bo.move(late, guess="9753")

    assert (late.status, late.turn) == ("gave_up", 0)
    assert ranks(teacher, challenge) == [(1, "ada")]
    assert teacher.win(teacher.attempt(challenge)).mode == "challenge-practice"
    assert ranks(teacher, challenge) == [(1, "ada")]


def test_an_attempt_that_the_close_overtakes_becomes_practice(teacher, challenge, ada):
    teacher.post(f"/challenges/{challenge.public_id}/close/")
    assert challenge.is_open  # as this request read it
    assert play_challenge(visitor=Visitor(ada.player), challenge=challenge).mode == "challenge-practice"
    assert not challenge.attempts.exists()


def test_a_guest_who_signs_in_is_warned_off_a_second_attempt(challenge, ada, guest):
    attempt = guest.attempt(challenge)
    sign_in(guest)
    assert f"/games/keep/?game={attempt.public_id}" in guest.get(challenge.get_absolute_url()).text
    assert "A guest has begun" not in text(ada.get(challenge.get_absolute_url()))


def test_a_board_that_cannot_be_dealt_is_refused_with_a_mine_count_that_works(teacher):
    fields = {"level": "custom", "rows": 9, "cols": 9, "mines": 75, "challenge": "on"}
    assert "A mine count of" in alert(teacher.post("/mines/new/", fields))


def test_hints_wait_until_the_answer_is_public(challenge, ada, time_machine):
    attempt = ada.attempt(challenge)
    assert "no hints" in alert(ada.act(attempt, "hint"))
    assert not attempt.hinted
    time_machine.shift(timedelta(days=8))
    assert ada.act(ada.attempt(challenge), "hint").status_code == 302


def test_a_minesweeper_challenge_is_no_guess_and_starts_opened_with_its_clock_running(teacher, ada):
    first = ada.attempt(teacher.challenge("mines", "expert"))
    assert (first.level, first.turn, first.clock_runs) == ("expert-no-guess", 0, True)
    assert "0" in first.board.view


def test_a_makers_own_layout_starts_from_a_safe_cell_that_does_not_win(teacher, ada):
    attempt = ada.attempt(teacher.challenge("mines", layout="*...\n....\n...."))
    assert (attempt.status, attempt.board.view.count("#")) == ("playing", 11)
    assert teacher.see(ada.win(attempt), "review.json").json()["moves"][0]["verdict"] != "first"


def test_results_stand_above_the_boxes_to_share_once_there_are_any(ada, bo):
    challenge = ada.challenge("bulls", "easy")

    def results_first(browser):
        page = browser.get(challenge.get_absolute_url()).text
        return page.index('id="results"') < page.index('id="entry"')

    assert [results_first(ada), results_first(bo)] == [False, False]
    bo.win(bo.attempt(challenge))
    assert [results_first(ada), results_first(bo)] == [True, True]
