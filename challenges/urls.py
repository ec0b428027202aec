from django.urls import path

from challenges import views

app_name = "challenges"
urlpatterns = [
    path("challenges/<id:public_id>/", views.detail, name="challenge"),
    path("challenges/<id:public_id>/play/", views.play, name="play"),
    path("challenges/<id:public_id>/close/", views.close, name="close"),
    path("challenges/<id:public_id>/delete/", views.delete, name="delete"),
    path("challenges/<id:public_id>/results.csv", views.results_csv, name="results"),
    path("daily/", views.dailies, name="dailies"),
    path("daily/<game:game_type>/", views.play_daily, name="play_daily"),
]
