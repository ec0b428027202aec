from django.urls import path

from players import claiming, downloads, views

app_name = "players"
urlpatterns = [
    path("players/", views.search, name="search"),
    path("players/<username>/", views.player, name="player"),
    path("players/<username>/games.csv", downloads.games_csv, name="csv"),
    path("players/<username>/games.json", downloads.games_json, name="json"),
    path("games/keep/", claiming.claim, name="claim"),
    path("games/forget/", claiming.forget, name="forget"),
]
