from django.urls import path

from puzzlesite.classroom import views

app_name = "classroom"
urlpatterns = [path("", views.address, name="address")]
