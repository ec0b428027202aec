from django.contrib.auth.hashers import PBKDF2PasswordHasher

from common import queues


class QueuedHasher(PBKDF2PasswordHasher):
    """Django's hasher, run in a queue. Both setting a password and checking one call `encode`."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        return queues.HASHING.run(super().encode, password, salt, iterations)
