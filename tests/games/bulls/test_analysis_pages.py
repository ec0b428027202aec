from html import unescape

import pytest

from common import queues
from tests.support import alert, text

PAGE, JSON = "/bulls/analysis/", "/bulls/analysis.json"
THREE_LEFT = {"length": 3, "leading_zero": "on", "guesses": "267:0A1B,473:1A0B,429:1A0B,079:2A0B"}


def test_a_position_as_json(guest, django_assert_num_queries):
    with django_assert_num_queries(0):  # so it can read nothing of any game
        found = guest.get(JSON, THREE_LEFT).json()
    assert (found["remaining"], found["numbers"], found["best_guess"]) == (3, ["179", "579", "879"], "179")
    assert (found["exact"], found["win_chance"], found["guesses_needed"]) == (True, 1, 2)
    placed = [(fact["digit"], fact["place"]) for fact in found["facts"] if fact["is"] == "at"]
    assert placed == [("7", 1), ("9", 2)]


@pytest.mark.parametrize(("query", "remaining"), [({}, 5040), ({"length": 4}, 4536), ({"length": 10}, 3_265_920)])
def test_the_leading_zero_is_a_checkbox_that_an_empty_board_ticks(guest, query, remaining):
    found = guest.get(JSON, query).json()
    assert (found["remaining"], len(found["numbers"])) == (remaining, 100)


def test_the_guesses_left_and_strict_mode_change_the_best_guess(guest):
    hurried = guest.get(JSON, THREE_LEFT | {"max_guesses": 6}).json()
    assert (hurried["best_guess"] in hurried["numbers"], hurried["win_chance"]) == (False, 1)
    strict = guest.get(JSON, THREE_LEFT | {"max_guesses": 6, "strict": "on"}).json()
    assert (strict["best_guess"], strict["win_chance"]) == ("179", 0.6667)
    assert guest.get(JSON, THREE_LEFT | {"max_guesses": 4}).json()["best_guess"] is None


def test_an_estimate_is_marked(guest):
    query = {"length": 5, "guesses": "12345:0A2B"}
    assert guest.get(JSON, query).json()["exact"] is False
    assert "This is an estimate" in text(guest.get(PAGE, query))


def test_a_guess_is_added_judged_and_taken_back(guest):
    page = guest.get(PAGE, THREE_LEFT | {"guess": "１７９", "answer": "2a"}, follow=True)
    assert page.redirect_chain[-1][0].endswith("079:2A0B,179:2A0B#guess")
    assert "Best guess No guess was better." in text(page)
    assert page.context["analysis"].numbers == ("579", "879")
    assert guest.get(page.context["take_back"]).context["analysis"].remaining == 3
    assert guest.get(page.context["cards"][1]["url"]).context["analysis"].remaining == 252


def test_a_found_number_ends_the_game(guest):
    query = {"length": 3, "guesses": "123:0A0B,456:3A0B"}
    assert guest.get(JSON, query).json()["best_guess"] == "456"
    assert "Next guess" not in text(guest.get(PAGE, query))


def test_pasted_lines_are_read(guest):
    pasted = THREE_LEFT | {"guesses": "267 1b\r\n473：１Ａ\r\n\r\n429 : 1A0B，079:2A0B,"}
    assert guest.get(JSON, pasted).json()["remaining"] == 3


def test_a_contradiction_names_the_fewest_answers_and_each_can_be_left_out(guest):
    query = {"length": 4, "guesses": "1234:0A0B,1590:0A1B,5678:0A0B"}
    reply = guest.get(JSON, query)
    assert (reply.status_code, reply.json()["contradiction"]) == (400, [0, 2])
    page = guest.get(PAGE, query)
    assert page.status_code == 400
    assert "No number fits answers 1 and 3 together" in alert(page)
    assert [guest.get(row["without"]).status_code for row in page.context["rows"]] == [200, 200]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"guesses": "1234"}, "needs a guess and its answer"),
        ({"guesses": "1123:1A"}, "The digit 1 is repeated"),
        ({"guesses": "123:1A"}, "Wrong length"),
        ({"guesses": "1234:3A1B"}, "3A1B is impossible"),
        ({"guesses": "1234:4A,5678:0A"}, "Answer 1 already says that the number was found"),
        ({"guesses": "1234:1A," * 101}, "Too many answers"),
        ({"guesses": "1234:1A,5678:1A", "max_guesses": 1}, "more answers than this limit"),
        ({"guesses": "1234:1A", "length": 11}, "less than or equal to 10"),
    ],
)
def test_bad_input_is_refused_and_kept(guest, fields, reason):
    reply, page = guest.get(JSON, fields), guest.get(PAGE, fields)
    assert (reply.status_code, page.status_code) == (400, 400)
    assert reason in reply.json()["error"]
    assert reason in text(page)
    assert fields["guesses"] in page.text


def test_a_mistyped_guess_loses_nothing(guest):
    page = guest.get(PAGE, THREE_LEFT | {"guess": "177", "answer": "2A0B"})
    assert (page.status_code, page.context["analysis"].remaining) == (400, 3)
    assert 'value="177"' in page.text
    assert "<option selected>2A0B" in page.text


def test_its_work_never_waits_in_the_queue_of_hints(guest, monkeypatch):
    monkeypatch.setattr(queues.SOLVING, "room", 0)
    assert guest.get(PAGE, {"guesses": "9876:1A1B"}).status_code == 200
    monkeypatch.setattr(queues.REVIEWING, "room", 0)
    assert guest.get(PAGE, {"guesses": "9876:1A2B"}).status_code == 503


def test_learn_and_every_position_of_a_review_link_to_it_and_a_game_in_play_does_not(guest):
    assert PAGE in guest.get("/learn/").text
    game = guest.start("bulls", length=3, max_guesses=7, strict="on", secret="879")
    for guess in ("267", "473"):
        guest.move(game, guess=guess)
    assert PAGE not in guest.see(game).text
    assert PAGE not in guest.see(guest.start("bulls", level="classic")).text
    guest.act(game, "give-up")
    page = unescape(guest.see(game, "review/").text)
    for guesses in ("", "&guesses=267:0A1B", "&guesses=267:0A1B,473:1A0B"):
        assert f'href="{PAGE}?length=3&strict=on&max_guesses=7{guesses}"' in page
