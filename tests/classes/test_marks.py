import json
from io import BytesIO

from django.db import connection
from django.test.utils import CaptureQueriesContext
from openpyxl import load_workbook

from games.models import GameSession, Ruling
from tests.classes.support import assign, at, make_class, marks, play, pupils_of, sheet
from tests.support import text
from training.lessons.catalogue import lessons_of

TRICKY = ["0012", "3-12", "202401010123", "=1+1"]


def test_the_grid_has_everyone_and_each_cell_leads_to_the_work(teacher, tigers, ming, mia):
    code, board = assign(teacher, tigers, title="Code"), assign(teacher, tigers, game="mines", title="Board")
    games = [ming.win(play(ming, code)), ming.lose(play(ming, board)), play(mia, code)]
    assert sheet(teacher, tigers) == [
        ["Pupil", "Code", "Board", "Finished", "Late"],
        ["Li Ming", "Solved in 5 guesses", "Not solved", "2", "0"],
        ["Mia Chen", "In play", "Not started", "0", "0"],
    ]
    page = teacher.get(at(tigers, "marks/")).text
    assert all(f'href="{at(game)}"' in page for game in games)
    assert f'href="{at(mia.pupil)}#{board.public_id}">Not started' in page
    assert f'id="{board.public_id}"' in teacher.get(at(mia.pupil)).text
    assert "1 of 2 finished" in text(teacher.get(at(tigers)))


def test_a_time_is_in_whole_seconds_and_a_voided_win_says_so(teacher, tigers, ming, mia):
    board = assign(teacher, tigers, game="mines")
    timed, voided = (pupil.win(play(pupil, board)) for pupil in (ming, mia))
    GameSession.objects.filter(pk=timed.pk).update(elapsed_ms=41_200)
    GameSession.objects.filter(pk=voided.pk).update(ruling=Ruling.VOIDED)
    assert marks(teacher, tigers) == [["Solved in 42 s"], ["Voided"]]


def test_marks_follow_the_readers_language(teacher, tigers, ming):
    ming.win(play(ming, assign(teacher, tigers)))
    assert marks(teacher, tigers) == [["Solved in 5 guesses"], ["Not started"]]
    teacher.cookies["django_language"] = "zh-hans"
    assert marks(teacher, tigers) == [["5 次猜中"], ["未开始"]]


def test_what_looks_like_a_number_a_date_or_a_formula_stays_text(teacher):
    odd = make_class(teacher, "ID,Name\n" + "\n".join(f"{each},{each}" for each in TRICKY))
    assign(teacher, odd, title="=2+2")
    header, *rows = load_workbook(BytesIO(teacher.get(at(odd, "marks.xlsx")).content)).active.rows
    assert [cell.value for cell in header] == ["Pupil", "Pupil number", "=2+2", "Finished", "Late"]
    assert [[cell.value for cell in row] for row in rows] == [[each, each, "Not started", 0, 0] for each in TRICKY]
    assert {(cell.data_type, cell.number_format) for row in (header, *rows) for cell in row[:3]} == {("s", "@")}
    assert sheet(teacher, odd)[-1][:2] == ["'=1+1", "'=1+1"]


def test_names_and_titles_stay_text_on_every_page(teacher):
    odd = make_class(teacher, "<i>Bo</i>\n<i>Bo</i>", name="<i>7B</i>")
    assignment, pupil = assign(teacher, odd, title="<i>Work</i>"), pupils_of(odd)[0]
    game = play(pupil, assignment)
    urls = [at(odd, part) for part in ("", "marks/", "cards/", "pupils/", "delete/")]
    pages = [teacher.get(url) for url in (*urls, at(assignment), at(pupil.pupil), at(game), "/accounts/delete/")]
    pages += [pupil.get(url, follow=True) for url in ("/", at(odd), at(assignment), f"/card/?code={pupil.pupil.code}")]
    assert all("&lt;i&gt;" in page.text and "<i>" not in page.text for page in pages)


def test_namesakes_are_told_apart(teacher):
    twins = make_class(teacher, "Mia\nMia\nBo")
    first, second, _bo = twins.pupils.all()
    assert [row[1] for row in sheet(teacher, twins)[1:]] == [first.player.username, second.player.username, ""]


def test_no_page_makes_more_queries_for_more_pupils_or_work(teacher):
    def counts(size):
        school_class = make_class(teacher, "Mia\n" * size)
        pupils = pupils_of(school_class)
        for _ in range(size):
            assign(teacher, school_class, "drills", count=5, pupil=[each.pupil.pk for each in pupils])
            assign(teacher, school_class, "lesson", lesson=lessons_of("bulls")[0].slug)
            puzzle = assign(teacher, school_class)
            for pupil in pupils:
                pupil.act(play(pupil, puzzle), "give-up")
        asked = [
            (teacher, at(school_class, part))
            for part in ("", "marks/", "marks.csv", "scores.csv", "marks.xlsx", "cards/")
        ]
        asked += [
            (teacher, at(puzzle)),
            (teacher, at(pupils[0].pupil)),
            (pupils[0], "/"),
            (pupils[0], at(school_class)),
        ]
        made = []
        for browser, url in asked:
            with CaptureQueriesContext(connection) as captured:
                assert browser.get(url).status_code == 200
            made.append(len(captured))
        return made

    assert counts(1) == counts(4)


def test_a_download_has_ones_own_marks_and_nobody_elses_name_or_code(teacher, tigers, ming):
    game = ming.win(play(ming, assign(teacher, tigers, title="Code")))
    own, taught = (b"".join(each.get(at(each.player, "games.json"))).decode() for each in (ming, teacher))
    (place,) = json.loads(own)["classes"]
    assert (place["class"], place["role"], place["name"]) == ("Tigers", "pupil", "Li Ming")
    assert [(each["mark"], each["game_id"]) for each in place["assignments"]] == [
        ("Solved in 5 guesses", game.public_id)
    ]
    assert json.loads(taught)["classes"][0]["assignments"][0]["title"] == "Code"
    assert not any(word in own + taught for word in ("Mia Chen", ming.pupil.code))
