from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LogoutView
from django.urls import path

from accounts import passwords, views

app_name = "accounts"
urlpatterns = [
    path("", views.account, name="account"),
    path("register/", views.register, name="register"),
    path("login/", views.SignInView.as_view(), name="login"),
    path("logout/", login_not_required(LogoutView.as_view()), name="logout"),
    path("email/", views.email, name="email"),
    path("new-name/", views.new_name_seen, name="new_name_seen"),
    path("delete/", views.delete, name="delete"),
    path("password/", passwords.ChangePasswordView.as_view(), name="password"),
    path("reset/", passwords.SendResetLinkView.as_view(), name="reset"),
    path("reset/<uidb64>/<token>/", passwords.ChoosePasswordView.as_view(), name="reset_choose"),
]
