from accounts.models import User
from classes.models import Assignment, Pupil, SchoolClass
from games.models import GameSession
from moderation import users
from puzzlesite.housekeeping import clear_old
from tests.classes.support import assign, at, is_signed_in, join, make_class, marks, play
from tests.support import PASSWORD, Browser, alert, text

KEEPING = {"username": "dragon", "password1": PASSWORD, "password2": PASSWORD}


def test_an_archived_class_keeps_its_marks_and_takes_no_more_work(teacher, tigers, ming, mia):
    assignment = assign(teacher, tigers, title="Homework")
    ming.win(play(ming, assignment))
    teacher.post(at(tigers, "end/archive/"))
    assert "Homework" not in text(mia.get("/"))
    refused = [mia.post(at(assignment, "play/")), teacher.post(at(tigers, "pupils/add/"), {"pupils": "Bo"})]
    refused += [teacher.post(at(tigers, part)) for part in ("assign/", "live/")]
    assert all(each.status_code == 400 and "archived" in text(each) for each in refused)
    assert marks(teacher, tigers) == [["Solved in 5 guesses"], ["Not started"]]
    teacher.post(at(tigers, "end/archive/"), {"reopen": "on"})
    assert play(mia, assignment)


def test_deleting_needs_the_name_and_takes_only_this_classs_cards(teacher, tigers, ming, commit):
    lions = make_class(teacher, "Bo", "Lions")
    ming.win(play(ming, assign(teacher, tigers)))
    assert "2 card accounts" in text(teacher.get(at(tigers, "delete/")))
    assert "not the name" in alert(teacher.post(at(tigers, "delete/"), {"name": "Lions"}))
    with commit():
        teacher.post(at(tigers, "delete/"), {"name": " tigers"})
    assert SchoolClass.objects.get() == lions
    assert set(User.objects.all()) == {teacher.player, lions.pupils.get().player}
    assert not GameSession.objects.exists()
    assert not Assignment.objects.exists()


def test_cards_stop_at_once_and_housekeeping_deletes_what_a_crash_left(teacher, tigers, ming):
    teacher.post(at(tigers, "delete/"), {"name": "Tigers"})  # under test, nothing commits
    assert not is_signed_in(ming)
    assert clear_old()["cards of deleted classes"] == 2
    assert User.objects.get() == teacher.player


def test_a_pupil_keeps_their_account_once_the_teacher_allows_it(teacher, tigers, ming, mia, guest, commit):
    game = ming.win(ming.start("bulls", "classic"))
    by_card = Browser()
    by_card.post("/classes/sign-in/", {"code": ming.pupil.code})
    teacher.post(at(tigers, "end/let-keep/"), {"pupil": ming.pupil.pk, "allow": "on"})
    assert mia.post("/classes/keep/", KEEPING).status_code == 403
    assert "You may keep this account" in text(ming.get("/"))
    assert "taken" in alert(ming.post("/classes/keep/", KEEPING | {"username": "Teacher"}))
    assert ming.post("/classes/keep/", KEEPING).url == "/"

    assert (is_signed_in(ming), is_signed_in(by_card)) == (True, False)
    assert guest.post("/classes/sign-in/", {"code": ming.pupil.code}).status_code == 400
    assert teacher.post(at(tigers, "cards/"), {"username": "dragon"}).status_code == 404
    for page in (guest.get("/leaderboard/bulls/classic/"), guest.get("/players/dragon/"), guest.see(game)):
        assert "dragon" in page.text
        assert "Li Ming" not in page.text
    assert "Li Ming" in text(teacher.get(at(tigers, "marks/")))
    with commit():
        teacher.post(at(tigers, "delete/"), {"name": "Tigers"})
    assert guest.post("/accounts/login/", {"username": "dragon", "password": PASSWORD}).status_code == 302


def test_a_teacher_who_deletes_their_account_is_told_what_becomes_of_each_class(teacher, tigers, ada, commit):
    shared = make_class(teacher, "Bo", "Lions")
    join(teacher, shared, ada, to_teach="on")
    page = text(teacher.get("/accounts/delete/"))
    assert "“Tigers” has no other teacher. It is deleted too, with its marks and 2 card accounts" in page
    assert "“Lions” goes on" in page
    with commit():
        teacher.post("/accounts/delete/", {"password": PASSWORD})
    assert SchoolClass.objects.get() == shared
    assert set(User.objects.all()) == {ada.player, shared.pupils.get().player}


def test_a_moderator_is_told_the_same(teacher, tigers, commit):
    admin = Browser.of("admin", is_staff=True, is_superuser=True)
    assert "has no other teacher" in text(admin.get(f"/admin/accounts/user/{teacher.player.pk}/delete/"))
    with commit():
        users.delete_player(moderator=admin.player, player=teacher.player, reason="Asked")
    assert User.objects.get() == admin.player


def test_a_pupil_who_deletes_their_account_leaves_the_marks(teacher, tigers, ada):
    ada.win(play(join(teacher, tigers, ada), assign(teacher, tigers)))
    assert "marks in the class “Tigers” are deleted" in text(ada.get("/accounts/delete/"))
    ada.post("/accounts/delete/", {"password": PASSWORD})
    assert Pupil.objects.count() == len(marks(teacher, tigers)) == 2
