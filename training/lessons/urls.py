from django.urls import path

from training.lessons.views import lesson
from training.views import index, keep

app_name = "lessons"
urlpatterns = [
    path("learn/", index, name="index"),
    path("learn/keep/", keep, name="keep"),
    path("learn/<game:game_type>/<slug:slug>/", lesson, name="lesson"),
]
