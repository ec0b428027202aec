from django.urls import include, path

from rooms.sockets import RoomSocket
from rooms.views import acting, choosing, looking

room_patterns = [
    path("", looking.room, name="room"),
    path("screen/", looking.screen, name="screen"),
    path("state.json", looking.state_json, name="state"),
    path("results.csv", looking.results_csv, name="results"),
    path("settings/", choosing.settings, name="settings"),
    path("join/", acting.join, name="join"),
    path("leave/", acting.leave, name="leave"),
    path("keep/", acting.keep, name="keep"),
    path("ready/", acting.ready, name="ready"),
    path("start/", acting.start, name="start"),
    path("end/", acting.end, name="end"),
    path("computer/", acting.computer, name="computer"),
    path("lock/", acting.lock, name="lock"),
    path("remove/", acting.remove, name="remove"),
    # For the pages' own scripts.
    path("panel/", looking.panel, name="panel"),
    path("live.json", looking.live_json, name="live"),
    path("socket/", RoomSocket.as_view(), name="socket"),
]

app_name = "rooms"
urlpatterns = [
    path("rooms/", looking.index, name="index"),
    path("rooms/new/", choosing.new, name="new"),
    path("rooms/<slug:code>/", include(room_patterns)),
    path("games/<id:public_id>/room/", looking.of_game, name="of_game"),
]
