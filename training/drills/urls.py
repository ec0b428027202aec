from django.urls import path

from training.drills import views

app_name = "drills"
urlpatterns = [
    path("drills/", views.index, name="index"),
    path("drills/<game:game_type>/", views.start, name="start"),
    path("drills/<game:game_type>/<id:public_id>/", views.show, name="drill"),
    path("drills/<game:game_type>/<id:public_id>/answer/", views.answer, name="answer"),
    path("drills/<game:game_type>/<id:public_id>/export.json", views.export, name="export"),
    path("leaderboard/<game:game_type>/drills/", views.leaderboard, name="leaderboard"),
]
