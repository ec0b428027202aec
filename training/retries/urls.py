from django.urls import path

from training.retries import views

app_name = "retries"
urlpatterns = [path("games/<id:public_id>/retry/", views.retry, name="start")]
