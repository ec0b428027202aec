from django.urls import path

from games.mines.views import replays, review

app_name = "mines"
urlpatterns = [
    path("mines/replays/", replays.replays, name="replays"),
    path("games/<id:public_id>/board.txt", review.board_text, name="board_text"),
    path("games/<id:public_id>/board.mbf", review.board_mbf, name="board_mbf"),
    path("games/<id:public_id>/replay.evf", review.replay_evf, name="replay_evf"),
    path("games/<id:public_id>/review/frame/", review.frame, name="frame"),
]
