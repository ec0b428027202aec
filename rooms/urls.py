from django.urls import include, path

from rooms.sockets import RoomSocket
from rooms.views import actions, detail, questions, rivals, settings

room_patterns = [
    path("", detail.room, name="room"),
    path("screen/", detail.screen, name="screen"),
    path("state.json", detail.state_json, name="state"),
    path("results.csv", detail.results_csv, name="results"),
    path("settings/", settings.change, name="settings"),
    path("name/", settings.name, name="name"),
    path("join/", actions.join, name="join"),
    path("leave/", actions.leave, name="leave"),
    path("keep/", actions.keep, name="keep"),
    path("ready/", actions.ready, name="ready"),
    path("start/", actions.start, name="start"),
    path("end/", actions.end, name="end"),
    path("answer/", questions.answer, name="answer"),
    path("step/", questions.step, name="step"),
    path("computer/", actions.computer, name="computer"),
    path("lock/", actions.lock, name="lock"),
    path("remove/", actions.remove, name="remove"),
    # For the pages' own scripts.
    path("panel/", detail.panel, name="panel"),
    path("live.json", detail.live_json, name="live"),
    path("socket/", RoomSocket.as_view(), name="socket"),
]

app_name = "rooms"
urlpatterns = [
    path("rooms/", detail.index, name="index"),
    path("challenges/", detail.index, name="challenges"),  # Play together lists them too
    path("rooms/new/", settings.new, name="new"),
    path("rooms/<slug:code>/", include(room_patterns)),
    path("<game:game_type>/rival/", rivals.rival, name="rival"),
    path("games/<id:public_id>/room/", detail.of_game, name="of_game"),
]
