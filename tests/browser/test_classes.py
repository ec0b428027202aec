import re

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from classes.models import Assignment
from tests.browser.audit import problems
from tests.browser.pages import PHONE, follow
from tests.classes.support import OWN_CODE, assign, at, make_class, play, pupils_of
from tests.support import PASSWORD

SUBMIT = "main button[type=submit]"


@pytest.mark.parametrize(
    ("locale", "pasted", "name", "join"),
    [
        ("en-GB", "Year 7\nSurname\tFirst name\nLi\tMing\nChen\tMia", "Li Ming", "Join the live lesson"),
        ("zh-CN", "二班名单\n序号\t姓名\n1\t李明\n2\t王芳", "李明", "加入课堂比赛"),
    ],
)
def test_from_a_pasted_list_to_a_race_on_the_projector(visit, ada, locale, pasted, name, join):
    teacher = visit("/classes/new/", ada, locale=locale)
    teacher.fill("[name=name]", "7B")
    teacher.fill("[name=pupils]", pasted)
    teacher.click(SUBMIT)
    teacher.click("[name=confirm]")
    teacher.click("a[href$='/cards/']")
    code = teacher.locator(".sign-in-card", has_text=name).locator(".code").inner_text()

    pupil = visit("/card", locale=locale, **PHONE)
    pupil.fill("[name=code]", code.lower())
    pupil.click(SUBMIT)
    expect(pupil.locator("#class-news")).to_contain_text(name)
    teacher.go_back()
    teacher.click("button[name=game][value=bulls]")
    pupil.get_by_role("button", name=join).click()  # which comes without a reload

    teacher.click("a[href$='/screen/']")
    expect(teacher.locator("main")).to_contain_text(name)
    teacher.click("#start")
    expect(pupil).to_have_url(re.compile("/games/"))


def test_the_names_follow_the_columns_and_ticks(visit, ada):
    page = visit("/classes/new/", ada)
    page.set_input_files("[name=pupils_file]", {"name": "7B.csv", "mimeType": "", "buffer": b"Ann,Lee\nBo,Wu"})
    follow(page.locator(SUBMIT))
    page.select_option("[name=column-1]", "ignore")
    page.uncheck("[name=row][value='0']")
    expect(page.locator(".on-card")).to_have_text(["", "Bo"])
    page.click("[name=confirm]")
    expect(page.locator(".names a")).to_have_text(["Bo"])


@pytest.mark.parametrize(
    ("selector", "method", "arguments", "names"),
    [
        ("[name=column-1]", "select_option", ["ignore"], ["Ann", "Bo"]),
        ("[name=row][value='0']", "uncheck", [], ["", "Bo Wu"]),
    ],
)
def test_the_names_follow_a_choice_made_before_the_script_came(visit, ada, selector, method, arguments, names):
    page = visit("/classes/new/", ada)
    page.set_input_files("[name=pupils_file]", {"name": "7B.csv", "mimeType": "", "buffer": b"Ann,Lee\nBo,Wu"})
    page.route("**/classes/preview*.js", lambda route: None)
    with page.expect_request("**/classes/preview*.js"):
        page.click(SUBMIT)
    getattr(page.locator(selector), method)(*arguments)
    expect(page.locator("#refresh")).to_be_visible()
    page.unroute_all()  # which lets the held request go on
    expect(page.locator(".on-card")).to_have_text(names)


def test_ten_cards_print_on_a_sheet_of_a4(visit, ada):
    page = visit(at(make_class(ada, "Alexandria Catherine Cholmondeley\n" * 20), "cards/"), ada)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 2


def test_a_years_marks_fit_across_a_sheet_of_a4(visit, ada):
    tigers = make_class(ada)
    first = assign(ada, tigers)
    Assignment.objects.bulk_create(first.copy_for(tigers) for _ in range(60))
    page = visit(at(tigers, "marks/"), ada, viewport={"width": 1040, "height": 700})
    page.emulate_media(media="print")
    assert page.locator(".marks thead a").count() == 61
    assert page.evaluate("document.documentElement.scrollWidth") == 1040


def test_the_teacher_follows_a_game_to_its_end(visit, ada):
    tigers = make_class(ada)
    ming = pupils_of(tigers)[0]
    game = play(ming, assign(ada, tigers, **OWN_CODE))
    page = visit(at(game), ada)
    ming.move(game, guess="1234")
    expect(page.locator(".clues li")).to_have_count(1)
    assert not problems(page)
    ming.move(game, guess="9071")
    expect(page.get_by_role("link", name="Review")).to_be_visible()


def test_a_pasted_list_outlasts_the_sign_in(visit, ada):
    page = visit("/classes/new/", ada)
    page.fill("[name=name]", "7B")
    page.fill("[name=pupils]", "Li Ming\n王芳")
    Session.objects.all().delete()
    page.click(SUBMIT)
    expect(page.get_by_label("Pupils")).to_have_value("Li Ming\n王芳")
    page.click("main a.primary")
    page.fill("[name=username]", "ada")
    page.fill("[name=password]", PASSWORD)
    page.click(SUBMIT)
    expect(page.locator("[name=pupils]")).to_be_editable()
