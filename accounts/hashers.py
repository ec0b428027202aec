from django.contrib.auth.hashers import PBKDF2PasswordHasher

from common import lanes


class QueuedHasher(PBKDF2PasswordHasher):
    """Django's hasher, run in a lane. Both setting a password and checking one call `encode`."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        return lanes.HASHING.run(super().encode, password, salt, iterations)
