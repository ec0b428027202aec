from django.urls import path

from puzzlesite.administration import backups, views

app_name = "administration"
urlpatterns = [
    path("settings/", views.change_settings, name="settings"),
    path("new-account/", views.new_account, name="new_account"),
    path("status/", views.status, name="status"),
    path("backups/", backups.backups, name="backups"),
]
