from accounts.models import User
from tests.classes.support import OWN_CODE, assign, at, is_signed_in, join, make_class, play
from tests.support import alert, text


def test_someone_with_an_account_is_told_what_the_teacher_will_see_and_joins(teacher, tigers, ada):
    teacher.post(at(tigers, "invite/"), {"username": "ADA", "name": "Ada King"})
    assert "You are invited to the class “Tigers”" in text(ada.get("/"))
    assert ada.get(at(tigers)).status_code == 404
    page = text(ada.get(at(tigers, "invitation/")))
    assert "Its teachers will see" in page
    assert "Li Ming" not in page
    accepted = {"accept": ada.player.class_invitations.get().pk}
    assert [ada.post(at(tigers, "invitation/"), accepted).url for _ in range(2)] == [at(tigers)] * 2
    assert tigers.pupils.get(player=ada.player).name == "Ada King"


def test_an_invitation_can_be_declined_or_taken_back(teacher, tigers, ada, bo):
    for name in ("ada", "bo"):
        teacher.post(at(tigers, "invite/"), {"username": name})
    ada.post(at(tigers, "invitation/"))
    teacher.post(at(tigers, "invite/withdraw/"), {"username": "bo"})
    assert [each.get(at(tigers, "invitation/")).status_code for each in (ada, bo)] == [404, 404]
    assert tigers.pupils.count() == 2


def test_an_old_tab_does_not_accept_an_invitation_that_has_changed(teacher, tigers, ada):
    teacher.post(at(tigers, "invite/"), {"username": "ada", "to_teach": "on"})
    read = ada.player.class_invitations.get().pk
    teacher.post(at(tigers, "invite/"), {"username": "ada"})
    assert "has changed" in text(ada.post(at(tigers, "invitation/"), {"accept": read}))
    assert not ada.player.class_places.exists()


def test_a_card_of_another_class_and_a_member_cannot_be_invited(teacher, tigers, ming, ada):
    lions = make_class(ada, name="Lions")
    assert "No player has that name" in alert(ada.post(at(lions, "invite/"), {"username": ming.player.username}))
    assert "already" in alert(teacher.post(at(tigers, "invite/"), {"username": "teacher"}))


def test_a_teacher_has_no_power_over_a_pupils_own_account(teacher, tigers, ada, commit):
    game = ada.win(play(join(teacher, tigers, ada), assign(teacher, tigers)))
    teacher.post(at(tigers, "end/let-keep/"), {"allow": "on"})
    assert not tigers.pupils.get(player=ada.player).may_keep
    teacher.post(at(ada.pupil, "remove/"))
    join(teacher, tigers, ada)
    with commit():
        teacher.post(at(tigers, "delete/"), {"name": "Tigers"})
    assert is_signed_in(ada)
    assert ada.see(game, "review/").status_code == 200
    assert "Assignment" in text(ada.get("/players/ada/"))


def test_leaving_shows_no_answer_and_joining_again_gives_no_new_try(teacher, tigers, ada):
    assignment = assign(teacher, tigers, **OWN_CODE)
    game = play(join(teacher, tigers, ada), assignment)
    ada.post(at(tigers, "leave/"))
    assert teacher.see(game).status_code == 404
    ada.act(game, "give-up")
    assert ada.export(game)["secret"] is None
    assert play(join(teacher, tigers, ada), assignment) == game


def test_a_card_cannot_leave_its_class(tigers, ming):
    assert ming.post(at(tigers, "leave/")).status_code == 400
    assert User.objects.filter(pk=ming.player.pk).exists()


def test_a_second_teacher_has_the_same_powers_and_the_last_cannot_leave(teacher, tigers, ada):
    join(teacher, tigers, ada, to_teach="on")
    assert len(ada.get(at(tigers, "cards.json")).json()["cards"]) == 2
    ada.post(at(tigers, "invite/withdraw/"), {"username": "teacher"})
    assert teacher.get(at(tigers, "cards.json")).status_code == 404
    assert "A class needs a teacher" in text(ada.post(at(tigers, "leave/")))
