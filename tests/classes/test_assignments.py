from datetime import timedelta

import pytest
from django.utils import timezone

from classes.models import MOST_ASSIGNMENTS, Assignment
from tests.classes.support import OWN_CODE, assign, at, join, make_due, marks, play
from tests.support import alert, form_of, text


def sees_answer(browser, game):
    return browser.see(game, "review.json").status_code == 200


def local(moment):
    return f"{timezone.localtime(moment):%Y-%m-%dT%H:%M}"


def test_work_is_on_the_home_page_until_it_is_done_and_is_played_once(teacher, tigers, ming):
    assignment = assign(teacher, tigers, title="For Friday", **OWN_CODE)
    assert "For Friday" in text(ming.get("/"))
    game = play(ming, assignment)
    assert play(ming, assignment) == game
    assert ming.act(game, "hint").status_code == ming.act(game, "pause").status_code == 400
    ming.post("/bulls/new/", {"level": "easy", "replacing": game.public_id})
    ming.win(game)
    assert play(ming, assignment) == game
    assert (ming.export(game)["mode"], ming.export(game)["ranked"]) == ("assignment", False)
    assert "For Friday" not in text(ming.get("/"))
    assert teacher.post(at(assignment, "play/")).status_code == 400


def test_pupils_with_their_own_puzzles_see_each_others_finished_games(teacher, tigers, ming, mia, bo):
    assignment = assign(teacher, tigers)
    lost = ming.lose(play(ming, assignment))
    assert (sees_answer(mia, lost), sees_answer(bo, lost)) == (True, False)
    assert "Show pupils the answers" not in text(teacher.get(at(assignment)))


def test_a_winner_sees_the_teachers_answer_once_and_then_when_it_is_due(teacher, tigers, ming):
    assignment = assign(teacher, tigers, **OWN_CODE)
    won = ming.win(play(ming, assignment))
    assert ["<dt>The secret</dt>" in ming.see(won).text for _ in range(2)] == [True, False]
    assert (ming.export(won)["guesses"], sees_answer(ming, won)) == ([], False)
    make_due(assignment)
    assert sees_answer(ming, won)


@pytest.mark.parametrize("how", ["due", "revealed"])
def test_answers_are_hidden_from_pupils_until_it_is_due_or_revealed(teacher, tigers, ming, mia, how):
    assignment = assign(teacher, tigers, **OWN_CODE)
    won, lost = ming.win(play(ming, assignment)), mia.lose(play(mia, assignment))
    assert sees_answer(teacher, lost)
    assert teacher.get(at(assignment)).context["answer"] == {"secret": "9071"}
    assert not sees_answer(mia, lost)
    assert mia.export(lost)["secret"] is None
    assert "until this is due" in text(mia.see(lost))
    assert mia.see(won, "export.json").status_code == 403
    assert not mia.get(at(assignment)).context["answer"]
    assert mia.post(at(lost, "retry/"), {"turn": 0}).status_code == 403

    make_due(assignment) if how == "due" else teacher.post(at(assignment, "reveal/"))
    assert sees_answer(mia, lost)
    assert sees_answer(mia, won)
    assert mia.get(at(assignment)).context["answer"]


def test_a_latecomer_cannot_look_first_and_is_marked_late(teacher, tigers, ming, mia):
    assignment = assign(teacher, tigers, **OWN_CODE)
    won = ming.win(play(ming, assignment))
    make_due(assignment)
    assert "overdue" in text(mia.get("/"))
    assert not mia.get(at(assignment)).context["answer"]
    late = play(mia, assignment)
    assert not sees_answer(mia, won)
    mia.win(late, guesses=1)
    assert marks(teacher, tigers) == [["Solved in 5 guesses"], ["Solved in 1 guess (late)"]]


def test_an_own_accounts_assignment_shows_strangers_no_moves_and_no_title(teacher, tigers, ada, bo):
    assignment = assign(teacher, tigers, title="Tigers homework", **OWN_CODE)
    game = ada.win(play(join(teacher, tigers, ada, name="Ada King"), assignment))
    make_due(assignment)
    assert bo.see(game, "export.json").status_code == 403
    for page in (bo.see(game), bo.get("/players/ada/"), bo.get("/players/ada/games.csv")):
        assert page.status_code == 200
        assert not any(word in page.text for word in ("Tigers", "Ada King"))


@pytest.mark.parametrize(("game_key", "level"), [("bulls", "classic"), ("mines", "beginner")])
def test_the_teacher_watches_without_a_way_to_move(teacher, tigers, ming, mia, game_key, level):
    assignment = assign(teacher, tigers, game=game_key, level=level)
    game = play(ming, assignment)
    assert at(game) in teacher.get(at(assignment)).text
    page = teacher.see(game)
    assert "Li Ming" in text(page)
    assert "/move/" not in page.text
    assert teacher.export(game)["status"] == "playing"
    assert teacher.act(game, "give-up").status_code == teacher.move(game, guess="1234").status_code == 404
    assert mia.see(game).status_code == 404


@pytest.mark.parametrize(("fields", "same"), [(OWN_CODE, True), (OWN_CODE | {"secret": "", "length": 10}, False)])
def test_another_try_is_one_more_and_has_a_new_puzzle_if_it_can(teacher, tigers, ming, fields, same):
    assignment = assign(teacher, tigers, **fields)
    first = play(ming, assignment)
    assert "not finished" in text(teacher.post(at(assignment, "again/"), {"pupil": ming.pupil.pk}))
    ming.act(first, "give-up")
    for _ in range(2):
        teacher.post(at(assignment, "again/"), {"pupil": ming.pupil.pk})
    assert "another attempt allowed" in text(ming.get("/"))
    second = ming.win(play(ming, assignment))
    assert (second.code.secret == first.code.secret) == same
    assert play(ming, assignment) == second != first
    assert marks(teacher, tigers)[0] == ["Solved in 5 guesses, attempt 2"]
    assert at(first) in teacher.get(at(ming.pupil)).text


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"due_at": "2020-01-01T00:00"}, "in the future"),
        ({"due_at": "2999-01-01T00:00"}, "within a year"),
        (OWN_CODE | {"secret": "1123"}, "1"),
        ({"kind": "lesson", "lesson": "none"}, "valid choice"),
        ({"kind": "drills", "count": 101}, "100"),
    ],
)
def test_bad_terms_set_nothing_and_keep_the_title(teacher, tigers, fields, message):
    response = teacher.post(at(tigers, "assign/"), {"kind": "puzzle", "game": "bulls", "title": "Kept", **fields})
    assert response.status_code == 400
    assert message in alert(response)
    assert 'value="Kept"' in response.text
    assert not Assignment.objects.exists()


def test_the_title_and_due_time_can_be_changed_even_once_it_is_due(teacher, tigers, ming):
    assignment = assign(teacher, tigers)
    make_due(assignment)
    ming.win(play(ming, assignment))
    assignment.refresh_from_db()
    teacher.post(at(assignment, "change/"), {"title": "Renamed", "due_at": local(assignment.due_at)})
    assert Assignment.objects.values_list("title", "due_at").get() == ("Renamed", assignment.due_at)
    teacher.post(at(assignment, "change/"), {"due_at": local(timezone.now() + timedelta(days=1))})
    assert marks(teacher, tigers)[0] == ["Solved in 5 guesses"]


def test_a_deleted_assignments_game_stays_playable(teacher, tigers, ming):
    assignment = assign(teacher, tigers)
    game = play(ming, assignment)
    teacher.post(at(assignment, "delete/"))
    assert sees_answer(ming, ming.lose(game))
    assert ming.see(game).status_code == 200
    assert marks(teacher, tigers) == [[], []]


def test_a_class_has_a_limit_of_assignments(teacher, tigers):
    drills = {"school_class": tigers, "kind": "drills", "game_key": "bulls", "count": 1, "due_at": timezone.now()}
    Assignment.objects.bulk_create(Assignment(**drills) for _ in range(MOST_ASSIGNMENTS))
    assert "at most 500" in alert(teacher.post(at(tigers, "assign/"), {"kind": "puzzle", "game": "bulls"}))


def test_a_secret_is_not_dropped_in_silence_at_a_standard_level(teacher, tigers):
    fields = {"kind": "puzzle", "game": "bulls", "level": "classic", "secret": "9071"}
    assert "needs the level Custom" in alert(teacher.post(at(tigers, "assign/"), fields))
    assert not tigers.assignments.exists()


def test_an_attempt_that_was_begun_before_archiving_can_be_finished(teacher, tigers, ming, mia):
    assignment = assign(teacher, tigers, **OWN_CODE)
    game = play(ming, assignment)
    teacher.post(at(tigers, "end/archive/"))
    assert ming.post(*form_of(ming.get(at(assignment)), "Continue")).url == at(game)
    assert "assignments are closed" in text(mia.get(at(assignment)))


def test_a_banned_pupils_game_has_no_link(teacher, tigers, ming):
    assignment = assign(teacher, tigers, **OWN_CODE)
    game = play(ming, assignment)
    assert at(game) in teacher.get(at(assignment)).text
    ming.player.is_active = False
    ming.player.save()
    assert not any(at(game) in teacher.get(at(page)).text for page in (assignment, ming.pupil))


def test_a_pupil_who_is_signed_out_during_an_attempt_is_told_why(teacher, tigers, ming, mia):
    assignment = assign(teacher, tigers, **OWN_CODE)
    replaced, removed = play(ming, assignment), play(mia, assignment)
    teacher.post(at(tigers, "cards/"), {"username": ming.player.username})
    teacher.post(at(mia.pupil, "remove/"))
    page = ming.see(replaced)
    assert ("a new card" in text(page), f"/classes/sign-in/?next={at(replaced)}" in page.text) == (True, True)
    assert "signed in here has been deleted" in text(mia.see(removed))
    assert "signed in here" not in text(mia.see(removed))


def test_the_class_page_lists_the_latest_and_leads_to_the_rest(teacher, tigers):
    for count in range(1, 12):
        assign(teacher, tigers, "drills", count=count, due_at=local(timezone.now() + timedelta(days=count)))
    page = teacher.get(at(tigers))
    assert [assignment.count for assignment, _finished in page.context["work"]] == list(range(11, 1, -1))
    assert at(tigers, "assignments/") in page.text
    assert "· 1 drill" in text(teacher.get(at(tigers, "assignments/")))
