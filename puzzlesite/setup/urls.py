from django.urls import path

from puzzlesite.setup import views

app_name = "setup"
urlpatterns = [
    path("", views.questions, name="questions"),
    path("<slug:token>/", views.administrator, name="administrator"),
]
