from django.urls import path

from training.insights import views

app_name = "insights"
urlpatterns = [path("insights/", views.study, name="study")]
