from django.urls import path

from leaderboard import views

app_name = "leaderboard"
urlpatterns = [
    path("", views.index, name="index"),
    path("<game:game_type>/drills/", views.drills, name="drills"),
    path("<game:game_type>/<slug:name>/", views.level, name="level"),
]
