from django.urls import include, path

from classes.views import (
    activity,
    approved_teachers,
    assignments,
    cards,
    classes,
    invitations,
    leaderboards,
    lists,
    live,
    marks,
    pupils,
    term_end,
    units,
)

class_patterns = [
    path("", classes.detail, name="class"),
    path("rename/", classes.rename, name="rename"),
    path("cards/", cards.cards, name="cards"),
    path("cards.json", cards.cards_json, name="cards_json"),
    path("pupils/", pupils.roster, name="roster"),
    path("pupils/add/", lists.add, name="add"),
    path("pupils/add/preview/", lists.add_from_preview, name="add_from_preview"),
    path("pupils/<int:pupil_id>/", pupils.detail, name="pupil"),
    path("pupils/<int:pupil_id>/remove/", pupils.remove, name="remove"),
    path("pupils/<int:pupil_id>/move/", pupils.move, name="move"),
    path("invite/", invitations.invite, name="invite"),
    path("invite/withdraw/", invitations.withdraw, name="withdraw"),
    path("invitation/", invitations.answer, name="invitation"),
    path("leave/", invitations.leave, name="leave"),
    path("assign/", assignments.assign, name="assign"),
    path("units/", units.set_unit, name="units"),
    path("assignments/", units.by_week, name="by_week"),
    path("assignments/holiday/", units.holiday, name="holiday"),
    path("assignments/delete/", units.drop, name="drop"),
    path("live/", live.start, name="start_lesson"),
    path("live/<slug:code>/", activity.lesson, name="lesson_progress"),
    path("live/<slug:code>/end/", live.end, name="end_lesson"),
    path("live/<slug:code>/mark/", live.mark, name="mark_lesson"),
    path("marks/", marks.grid, name="marks"),
    path("marks.csv", marks.as_csv, {"name": "marks"}, name="marks_csv"),
    path("scores.csv", marks.as_csv, {"name": "scores"}, name="scores_csv"),
    path("marks.xlsx", marks.as_xlsx, name="marks_xlsx"),
    path("patterns/", marks.patterns, name="patterns"),
    path("leaderboard/", leaderboards.index, name="boards"),
    path("leaderboard/<game:game_type>/<slug:name>/", leaderboards.level, name="board"),
    path("end/", term_end.choices, name="end"),
    path("end/archive/", term_end.archive, name="archive"),
    path("end/let-keep/", term_end.let_keep, name="let_keep"),
    path("delete/", term_end.delete, name="delete"),
]

assignment_patterns = [
    path("", assignments.detail, name="assignment"),
    path("play/", assignments.play, name="play"),
    path("drills/<int:count_id>/", activity.drill, name="drill"),
    path("change/", assignments.change, name="change"),
    path("reveal/", assignments.reveal, name="reveal"),
    path("again/", assignments.allow_again, name="again"),
    path("delete/", assignments.delete, name="delete_assignment"),
]

app_name = "classes"
urlpatterns = [
    path("card/", cards.sign_in, name="card"),  # short enough to type from a card
    path("card/confirm/", cards.confirm, name="confirm_card"),
    path("classes/", classes.index, name="index"),
    path("classes/new/", lists.new, name="new"),
    path("classes/new/preview/", lists.new_from_preview, name="new_from_preview"),
    path("classes/sign-in/", cards.sign_in, name="sign_in"),
    path("classes/keep/", term_end.keep, name="keep"),
    path("classes/teachers/", approved_teachers.teachers, name="teachers"),
    path("classes/<id:public_id>/", include(class_patterns)),
    path("assignments/<id:public_id>/", include(assignment_patterns)),
]
