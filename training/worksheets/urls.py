from django.urls import path

from training.worksheets import views

app_name = "worksheets"
urlpatterns = [path("worksheets/<game:game_type>/", views.worksheet, name="worksheet")]
