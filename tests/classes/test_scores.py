"""Scores from 0 to 100, their means, and the order of the grid."""

from datetime import timedelta
from io import BytesIO
from itertools import pairwise

import pytest
import time_machine
from django.utils import timezone
from openpyxl import load_workbook

from accounts.models import User
from classes.scores import mean
from classes.sorting import name_key
from games.models import GameSession, Ruling
from moderation import rulings
from rooms.models import Room
from tests.classes.support import assign, at, do_drill, make_class, make_due, marks, play, pupils_of, scores, sheet
from tests.rooms.support import Clock, act, game_of
from tests.rooms.support import solve as solve_round
from tests.support import text
from tests.training.lessons.answers import solve
from training.lessons.catalogue import lessons_of

LESSON = lessons_of("mines")[0]


def test_work_scores_once_it_is_finished_or_due(teacher, tigers, ming, mia):
    puzzle, lesson = assign(teacher, tigers), assign(teacher, tigers, "lesson", "mines", lesson=LESSON.slug)
    drills = assign(teacher, tigers, "drills", count=3)
    assert scores(teacher, tigers) == [[""] * 4] * 2
    ming.win(play(ming, puzzle)), solve(ming, LESSON)
    for right in (True, True, False):
        do_drill(ming, drills, right=right)
    play(mia, puzzle), solve(mia, LESSON, 1), do_drill(mia, drills)
    assert scores(teacher, tigers) == [["100", "100", "67", "89.0"], [""] * 4]
    for each in (puzzle, lesson, drills):
        make_due(each)
    assert scores(teacher, tigers) == [["100", "100", "67", "89.0"], ["0", "0", "33", "11.0"]]
    page = teacher.get(at(tigers, "marks/"))
    assert page.context["grid"].means() == [50, 50, 50]
    assert "A puzzle scores 100 if it is solved" in text(page)
    assert "live lesson scores" not in text(page)
    assert "Score: 67" in text(ming.get(at(drills)))


def test_a_late_win_scores_in_full_and_a_voided_one_nothing(teacher, tigers, ming, mia):
    puzzle = assign(teacher, tigers)
    voided = ming.win(play(ming, puzzle))
    GameSession.objects.filter(pk=voided.pk).update(ruling=Ruling.VOIDED)
    make_due(puzzle)
    mia.win(play(mia, puzzle))
    assert scores(teacher, tigers) == [["0", "0.0"], ["100", "100.0"]]


def test_a_half_is_rounded_up():
    assert mean([100, 25, 0, 0, None]) == 31.3


def test_a_live_lesson_scores_out_of_all_its_rounds_also_once_archived(teacher):
    school_class = make_class(teacher, "Ming\nMia\nBo")
    ming, mia, _bo = pupils_of(school_class)
    with time_machine.travel(timezone.now()) as traveller:
        room = Room.objects.get(code=teacher.post(at(school_class, "live/"), {"game": "bulls"}).url.split("/")[2])
        act(ming, room, "join"), act(mia, room, "join"), Clock(traveller).start(teacher, room)
        solve_round(ming, game_of(ming, room)), solve_round(mia, game_of(mia, room))
        act(mia, room, "leave"), Clock(traveller).start(teacher, room)
        solve_round(ming, game_of(ming, room))
        teacher.post(at(school_class, f"live/{room.code}/mark/"))
        expected = [["100", "100.0"], ["50", "50.0"], ["0", "0.0"]]
        assert scores(teacher, school_class) == expected
        teacher.post(at(school_class, "end/archive/"))
        assert scores(teacher, school_class) == expected


def test_work_that_falls_due_after_archiving_never_scores(teacher, tigers, ming):
    ming.win(play(ming, assign(teacher, tigers)))
    teacher.post(at(tigers, "end/archive/"))
    with time_machine.travel(timezone.now() + timedelta(days=10)):
        teacher.force_login(teacher.player)
        assert scores(teacher, tigers) == [["100", "100.0"], ["", ""]]
        teacher.post(at(tigers, "end/archive/"), {"reopen": "on"})
        assert scores(teacher, tigers)[1] == ["0", "0.0"]


def test_a_pupil_who_moves_misses_nothing_from_before_they_came_or_after_they_left(teacher, tigers, ming):
    lions = make_class(teacher, "Bo", "Lions")
    make_due(old := assign(teacher, lions, title="Before Ming"))
    missed, won, _unfinished = (assign(teacher, tigers) for _ in range(3))
    make_due(missed)
    game = ming.win(play(ming, won))
    teacher.post(at(ming.pupil, "move/"), {"to": lions.public_id})
    assign(teacher, tigers)
    assert marks(teacher, tigers)[1] == ["Not started", "Solved in 5 guesses", "Not set", "Not set"]
    assert at(game) not in teacher.get(at(tigers, "marks/")).text
    assert "0 of 1 finished" in text(teacher.get(at(won)))
    teacher.post(at(tigers, "end/archive/"))
    assert sheet(teacher, tigers, "scores.csv")[2] == ["Li Ming", "0", "100", "", "", "50.0"]
    assert b'"score": 100' in b"".join(ming.get(at(ming.player, "games.json"))).replace(b'":1', b'": 1')

    assert scores(teacher, lions) == [["0", "0.0"], ["", ""]]
    assert "Before Ming" not in text(ming.get("/"))
    assert "You were not in the class" in text(ming.get(at(old)))
    ming.win(play(ming, old))
    assert scores(teacher, lions)[1] == ["100", "100.0"]


def test_in_a_spreadsheet_scores_are_numbers_and_names_are_text(teacher):
    odd = make_class(teacher, "ID,Name\n0012,=1+1")
    won, _not_due = assign(teacher, odd, title="=2+2"), assign(teacher, odd, title="<r>&</r>")
    (pupil,) = pupils_of(odd)
    pupil.win(play(pupil, won))
    book = load_workbook(BytesIO(teacher.get(at(odd, "marks.xlsx")).content))
    assert book.sheetnames == ["Marks", "Scores"]
    header, row = book["Scores"].rows
    assert [cell.value for cell in header] == ["Pupil", "Pupil number", "=2+2", "<r>&</r>", "Mean"]
    assert [cell.value for cell in row] == ["=1+1", "0012", 100, None, 100]
    assert [cell.data_type for cell in row[:3]] == ["s", "s", "n"]
    assert sheet(teacher, odd, "scores.csv")[1] == ["'=1+1", "0012", "100", "", "100.0"]


@pytest.mark.parametrize(
    "names",
    [
        "Adam, ágnes, Bo, Éloïse, Emma, Łucja, Oakes, O'Neil, Øyvind, Pupil 2, Pupil 10, Varn Zoe, Varna Al",
        "白雪, 陳語桐, 李安, 李子, 黎明, 欧阳岚, 单雄, 苏澈, 王单, 王芳, 席慕, 夏雨, 闫妮, 曾明, 张伟",
        "Алла, Борис, Вера, Ёлкин, Жанна, Яна",
        "Άννα, Βασίλης, Ζωή, Ήρα, Θάνος",
        "강민, 김서연, 나은, 박지호, 이서준",
    ],
    ids=["Latin", "Chinese", "Russian", "Greek", "Korean"],
)
def test_names_sort_in_the_order_of_their_language(names):
    assert all(name_key(first) < name_key(second) for first, second in pairwise(names.split(", ")))


def test_the_page_and_the_downloads_sort_by_name(teacher):
    school_class = make_class(teacher, "张伟\n白雪\n李娜")
    assert [row[0] for row in sheet(teacher, school_class, "scores.csv", sort="name")[1:]] == ["白雪", "李娜", "张伟"]
    assert "?sort=name" in teacher.get(at(school_class, "marks/")).text


def test_a_live_lesson_with_too_few_seats_is_not_missing_for_those_who_had_none(teacher, tigers, ming, monkeypatch):
    monkeypatch.setattr("classes.services.live.MOST_PLAYERS", 1)
    with time_machine.travel(timezone.now()) as traveller:
        room = Room.objects.get(code=teacher.post(at(tigers, "live/"), {"game": "bulls"}).url.split("/")[2])
        act(ming, room, "join"), Clock(traveller).start(teacher, room)
        solve_round(ming, game_of(ming, room))
        teacher.post(at(tigers, f"live/{room.code}/mark/"))
        assert scores(teacher, tigers) == [["100", "100.0"], ["", ""]]


@pytest.mark.parametrize("archived", [False, True])
def test_the_marks_follow_a_removal_a_move_a_ban_a_deletion_and_a_void(teacher, archived):
    tigers, lions = make_class(teacher, "Removed\nMoved\nBanned\nDeleted\nVoided"), make_class(teacher, "Bo", "Lions")
    won, begun = assign(teacher, tigers), assign(teacher, tigers)
    removed, moved, banned, deleted, _voided = pupils = pupils_of(tigers)
    games = [pupil.win(play(pupil, won)) for pupil in pupils]
    for pupil in pupils:
        play(pupil, begun)
    make_due(won), make_due(begun)
    if archived:
        teacher.post(at(tigers, "end/archive/"))
    teacher.post(at(removed.pupil, "remove/"))
    teacher.post(at(moved.pupil, "move/"), {"to": lions.public_id})
    User.objects.filter(pk=banned.player.pk).update(is_active=False)
    deleted.player.delete()
    rulings.void(moderator=teacher.player, game=games[-1], reason="Copied")
    assert sheet(teacher, tigers, "scores.csv")[1:] == [
        ["Banned", "100", "0", "50.0"],
        ["Voided", *(["100", "0", "50.0"] if archived else ["0", "0", "0.0"])],
        ["Moved", "100", "0", "50.0"],
    ]
    page = teacher.get(at(begun))
    assert [row.pupil.name for _stage, rows in page.context["groups"] for row in rows] == ["Banned", "Voided"]
    assert text(page).count("Banned") == 2
    for part in ("", "marks/", "marks.csv", "marks.xlsx", "patterns/", "assignments/"):
        assert teacher.get(at(tigers, part)).status_code == 200
