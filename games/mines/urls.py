from django.urls import path

from games.mines.views import analysis, replays, review

app_name = "mines"
urlpatterns = [
    path("mines/analysis/", analysis.page, name="analysis"),
    path("mines/analysis.json", analysis.export, name="analysis_export"),
    path("mines/replays/", replays.replays, name="replays"),
    path("games/<id:public_id>/board.txt", review.board_text, name="board_text"),
    path("games/<id:public_id>/board.mbf", review.board_mbf, name="board_mbf"),
    path("games/<id:public_id>/replay.evf", review.replay_evf, name="replay_evf"),
    path("games/<id:public_id>/review/frame/", review.frame, name="frame"),
]
