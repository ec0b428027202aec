from django.contrib.auth.hashers import PBKDF2PasswordHasher

from common import lanes


class QueuedHasher(PBKDF2PasswordHasher):
    """Django's own, in a lane. Setting a password and checking one both come here."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        return lanes.HASHING.run(super().encode, password, salt, iterations)
