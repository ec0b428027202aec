from django.urls import path

from moderation import views

app_name = "moderation"
urlpatterns = [
    path("games/<id:public_id>/report/", views.report_result, name="report_result"),
    path("players/<username>/report/", views.report_name, name="report_name"),
]
