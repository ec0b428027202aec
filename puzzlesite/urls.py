from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.urls import URLPattern, URLResolver, include, path
from django.views.i18n import set_language

from puzzlesite import views
from puzzlesite.manifest import manifest

drill_patterns: list[URLPattern | URLResolver] = [
    path("", include("training.drills.urls")),
    path("<game:game_type>/<id:public_id>/", views.drill, name="drill"),
    path("<game:game_type>/<id:public_id>/answer/", views.answer_drill, name="answer"),
]

urlpatterns = [
    path("", views.home, name="home"),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("<game:game_type>/new/", views.new_game_or_challenge, name="new_game"),
    path("", include("games.urls")),
    path("", include("challenges.urls")),
    path("", include("moderation.urls")),
    path("", include("players.urls")),
    path("", include("training.urls")),
    path("drills/", include((drill_patterns, "drills"))),
    path("", include("rooms.urls")),
    path("", include("classes.urls")),
    path("accounts/", include("accounts.urls")),
    path("leaderboard/", include("leaderboard.urls")),
    path("setup/", include("puzzlesite.setup.urls")),
    path("classroom/", include("puzzlesite.classroom.urls")),
    path("language/", login_not_required(set_language), name="set_language"),
    path("admin/", include("puzzlesite.administration.urls")),
    path("admin/", admin.site.urls),
]

handler400 = "puzzlesite.errors.bad_request"
handler403 = "puzzlesite.errors.permission_denied"
handler404 = "puzzlesite.errors.not_found"
handler500 = "puzzlesite.errors.server_error"
