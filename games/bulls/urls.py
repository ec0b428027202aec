from django.urls import path

from games.bulls.views import analysis, keypad, reverse

app_name = "bulls"
urlpatterns = [
    path("games/<id:public_id>/keypad/", keypad.keypad, name="keypad"),
    path("bulls/analysis/", analysis.page, name="analysis"),
    path("bulls/analysis.json", analysis.export, name="analysis_export"),
    path("bulls/reverse/", reverse.page, name="reverse"),
    path("bulls/reverse.json", reverse.export, name="reverse_export"),
]
