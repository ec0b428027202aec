"""The root URLconf adds a drill's own page to these, in the namespace `drills`."""

from django.urls import path

from training.drills import views

urlpatterns = [
    path("", views.index, name="index"),
    path("<game:game_type>/", views.start, name="start"),
    path("<game:game_type>/<id:public_id>/export.json", views.export, name="export"),
]
