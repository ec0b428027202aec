from django.urls import include, path

from training import views
from training.lessons.views import lesson
from training.worksheets.views import worksheet

learn = [
    path("", views.index, name="index"),
    path("path.json", views.path_export, name="path"),
    path("keep/", views.keep, name="keep"),
    path("<game:game_type>/<slug:slug>/", lesson, name="lesson"),
]
training = [
    path("games/<id:public_id>/retry/", views.retry, name="retry"),
    path("games/<id:public_id>/race/", views.race, name="race"),
    path("insights/", views.study, name="study"),
    path("worksheets/<game:game_type>/", worksheet, name="worksheet"),
]
urlpatterns = [path("learn/", include((learn, "lessons"))), path("", include((training, "training")))]
