from django.urls import include, path

from training import views
from training.ghosts.views import race
from training.insights.views import study
from training.lessons.views import lesson
from training.retries.views import retry
from training.worksheets.views import worksheet

learn = [
    path("", views.index, name="index"),
    path("path.json", views.path_export, name="path"),
    path("keep/", views.keep, name="keep"),
    path("<game:game_type>/<slug:slug>/", lesson, name="lesson"),
]
training = [
    path("games/<id:public_id>/retry/", retry, name="retry"),
    path("games/<id:public_id>/race/", race, name="race"),
    path("insights/", study, name="study"),
    path("worksheets/<game:game_type>/", worksheet, name="worksheet"),
]
urlpatterns = [path("learn/", include((learn, "lessons"))), path("", include((training, "training")))]
