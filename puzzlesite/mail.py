from collections.abc import Sequence

from django.core.mail import EmailMessage
from django.core.mail.backends import smtp

from common import queues


class EmailBackend(smtp.EmailBackend):
    """Sends mail through a queue, so that a mail server that hangs holds up no other page."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        return queues.WAITING.run(super().send_messages, email_messages)
