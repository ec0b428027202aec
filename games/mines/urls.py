from django.urls import path

from games.mines import uploading, views

app_name = "mines"
urlpatterns = [
    path("mines/replays/", uploading.replays, name="replays"),
    path("games/<id:public_id>/board.txt", views.board_text, name="board_text"),
    path("games/<id:public_id>/board.mbf", views.board_mbf, name="board_mbf"),
    path("games/<id:public_id>/replay.evf", views.replay_evf, name="replay_evf"),
    path("games/<id:public_id>/review/frame/", views.frame, name="frame"),
]
