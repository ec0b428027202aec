from django.urls import include, path

from training import views
from training.lessons.views import lesson

learn = [
    path("", views.index, name="index"),
    path("path.json", views.path_export, name="path"),
    path("keep/", views.keep, name="keep"),
    path("<game:game_type>/<slug:slug>/", lesson, name="lesson"),
]
urlpatterns = [
    path("learn/", include((learn, "lessons"))),
    path("", include("training.retries.urls")),
    path("", include("training.ghosts.urls")),
    path("", include("training.insights.urls")),
    path("", include("training.worksheets.urls")),
]
