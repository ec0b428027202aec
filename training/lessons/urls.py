from django.urls import path

from training.lessons import views

app_name = "lessons"
urlpatterns = [
    path("learn/", views.index, name="index"),
    path("learn/keep/", views.keep, name="keep"),
    path("learn/<game:game_type>/<slug:slug>/", views.lesson, name="lesson"),
]
