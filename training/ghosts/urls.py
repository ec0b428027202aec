from django.urls import path

from training.ghosts import views

app_name = "ghosts"
urlpatterns = [path("games/<id:public_id>/race/", views.race, name="race")]
