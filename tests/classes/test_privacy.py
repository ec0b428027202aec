"""Every route, as each kind of visitor."""

import re
from types import SimpleNamespace

import pytest

from classes import urls
from games.models import GameSession
from rooms.models import Room
from tests.bad_input.sweep import undone
from tests.classes.support import assign, at, do_drill, join, make_class, play, pupils_of
from tests.routes import PARAMETER, routes
from tests.support import Browser, text

ROUTES = sorted(set(routes(urls.urlpatterns)))
OF_A_CLASS = [route for route in ROUTES if "<" in route]
FOR_PUPILS = re.compile(r"/classes/<[^/]*>/(invitation/|leave/|leaderboard/.*)?|/assignments/<[^/]*>/(play/)?")


@pytest.fixture
def school(teacher, tigers, ming, mia, guest, ada):
    other_teacher = Browser.of("other")
    assignment = assign(teacher, tigers, title="Secret title")
    room_url = teacher.post(at(tigers, "live/")).url
    own = join(teacher, tigers, Browser.of("own"), name="Own Name")
    open_url = ada.post("/rooms/new/", {"format": "race", "game": "bulls"}).url
    ming.post(f"{open_url}join/", {"nickname": "Dragon"})
    for browser, action in ((ming, "join"), (own, "join"), (teacher, "start"), (teacher, "end")):
        assert browser.post(f"{room_url}{action}/").status_code == 302
    for action in ("start", "end"):
        assert ada.post(f"{open_url}{action}/").status_code == 302
    challenge = ada.challenge("bulls", "easy")
    games = [ming.start("bulls", "classic"), play(ming, assignment), ming.attempt(challenge)]
    games += [ming.reach(GameSession, "/daily/bulls/"), ming.start("mines", "beginner")]
    return SimpleNamespace(
        outsiders=[guest, ada, pupils_of(make_class(other_teacher, "Bo", "Lions"))[0], other_teacher],
        teacher=teacher,
        assignment=assignment,
        room_code=room_url.split("/")[2],
        open_code=open_url.split("/")[2],
        rivals_games=list(GameSession.objects.filter(mode="race").exclude(player=ming.player)),
        challenges=[challenge, games[3].entry.challenge, ming.challenge("bulls", "easy")],
        games=[ming.win(game) for game in games],
    )


def fill(route, school, tigers, ming):
    owner = school.assignment if route.startswith("/assignments/") else tigers
    values = {"public_id": owner.public_id, "pupil_id": ming.pupil.pk, "code": school.room_code}
    if "count_id" in route:
        drills = assign(school.teacher, tigers, "drills", count=2)
        do_drill(ming, drills)
        values = {"public_id": drills.public_id, "count_id": drills.drill_counts.get().pk}
    return PARAMETER.sub(lambda match: str((values | {"game_type": "bulls", "name": "classic"})[match[1]]), route)


def attempt(browser, url, fields):
    """The statuses of a GET and a POST, neither of which is kept."""
    with undone(browser):
        return [browser.get(url, follow=True), browser.post(url, fields)]


def test_a_classs_routes_answer_only_those_whom_they_are_for(school, teacher, tigers, ming, mia):
    fields = {"username": ming.player.username, "pupil": ming.pupil.pk, "name": "Tigers", "pupils": "Cy", "all": "on"}
    for route in OF_A_CLASS:
        url = fill(route, school, tigers, ming)
        guest, *others = school.outsiders
        got, posted = attempt(guest, url, fields)
        assert got.request["PATH_INFO"] in ("/accounts/login/", "/classes/"), route
        assert posted.status_code == 405 or posted.url.startswith("/accounts/login/"), route
        for browser in others if FOR_PUPILS.fullmatch(route) else (*others, mia):
            got, posted = attempt(browser, url, fields)
            assert posted.status_code in (404, 405), route
            assert got.status_code == 404 or (browser is mia and got.redirect_chain), route
            assert "Li Ming" not in got.text
        got, posted = attempt(teacher, url, fields)
        assert got.status_code == 200 or posted.status_code in (302, 400), route


def test_another_teacher_cannot_reach_a_pupil_through_their_own_class(school, tigers, ming):
    other = school.outsiders[-1]
    lions = other.player.classes_taught.get()
    work, pk = assign(other, lions), ming.pupil.pk
    assert other.get(at(lions, f"pupils/{pk}/")).status_code == 404
    assert other.get(at(lions, f"cards/?username={ming.player.username}")).status_code == 404
    assert other.post(at(lions, "cards/"), {"username": ming.player.username}).status_code == 404
    assert other.post(at(work, "again/"), {"pupil": pk}).status_code == 404
    assert other.post(at(lions, f"live/{school.room_code}/end/")).status_code == 404
    other.post(at(lions, f"pupils/{pk}/remove/"))
    other.post(at(lions, "pupils/"), {f"name-{pk}": "Changed"})
    other.post(at(lions, "end/let-keep/"), {"pupil": pk, "allow": "on"})
    assert tigers.pupils.values_list("name", "code", "may_keep").get(pk=pk) == ("Li Ming", ming.pupil.code, False)


def test_no_route_of_the_site_tells_an_outsider_of_a_card_account(school, tigers, ming):
    values = {
        "public_id": [each.public_id for each in (*school.games, *school.rivals_games, *school.challenges)],
        "username": [ming.player.username, "ada", "own"],
        "game_type": ["bulls"],
        "name": ["classic"],
        "code": [school.room_code, school.open_code],
    }
    asked = [f"/players/?name={name}" for name in ("pupil", "Li", "Li Ming")]
    for route in set(routes()) - set(OF_A_CLASS):
        names = PARAMETER.findall(route)
        if not route.startswith("/admin/") and set(names) <= set(values):
            count = len(values[names[0]]) if names else 1
            asked += [
                PARAMETER.sub(lambda match, index=index: values[match[1]][index % len(values[match[1]])], route)
                for index in range(count)
            ]
    of_ming = [ming.player.username, *(game.public_id for game in school.games)]
    for url in asked:
        for browser in school.outsiders:
            response = browser.get(url)
            page = response.getvalue().decode(errors="replace")
            if any(word in url for word in of_ming):
                assert response.status_code in (302, 400, 404, 405), url
            unasked = [word for word in (*of_ming, "Li Ming", "Own Name", "Tigers", "Secret title") if word not in url]
            assert not [word for word in unasked if word in page], url


def test_the_class_sees_real_names_and_a_moderator_only_the_account(school, teacher, ming, mia):
    mod = Browser.of("mod", is_staff=True, is_superuser=True)
    for url in (at(ming.player), at(school.games[0]), at(school.games[0], "review/")):
        assert all("Li Ming" in text(browser.get(url)) for browser in (teacher, ming, mia))
        assert ming.player.username in text(mod.get(url))
        assert "Li Ming" not in mod.get(url).text
    room = Room.objects.get(code=school.room_code)
    for url in (f"/admin/accounts/user/{ming.player.pk}/change/", f"/admin/rooms/room/{room.pk}/change/"):
        assert ming.player.username in mod.get(url).text
        assert "Li Ming" not in mod.get(url).text


def test_the_class_has_its_own_leaderboards(school, tigers, ming, mia, ada):
    mia.win(mia.start("bulls", "classic"), guesses=7)
    for outsider in school.outsiders[1:3]:
        outsider.win(outsider.start("bulls", "classic"), guesses=4)
    page = mia.get(at(tigers, "leaderboard/bulls/classic/"))
    assert re.search(r"1 Li Ming 5 .* 2 Mia Chen you 7", text(page))
    assert len(page.context["table"].places) == 2
    assert f'href="{at(tigers, "leaderboard/mines/beginner/")}' in page.text
    assert mia.get(at(tigers, "leaderboard/bulls/drills/")).status_code == 200
