from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser

from accounts.models import User


class PlayerBackend(ModelBackend):
    """Lets a banned player's password through to the sign-in form, which tells them of the ban."""

    def user_can_authenticate(self, user: AbstractBaseUser | AnonymousUser | None) -> bool:
        return True

    def get_user(self, user_id: int) -> User | None:
        # Every move by HTTP runs this, so it is in plain SQL: see `common.plain_sql`.
        return next(iter(User.objects.raw("SELECT * FROM accounts_user WHERE id = %s AND is_active", [user_id])), None)
