"""Keeping the log short enough to read, and free of secrets."""

import logging
import re

from puzzlesite import database

SETUP_TOKEN = re.compile(r"(?<=/setup/)[\w-]{32}")  # Django logs the path of a request that fails


class Filter(logging.Filter):
    """Hides set-up links, and logs an outage or a request that Django refuses as one line without a traceback."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = SETUP_TOKEN.sub("...", record.getMessage()), ()
        if record.exc_info and (error := database.outage(record.exc_info[1])):
            record.msg, record.exc_info = f"{record.msg}. {database.explain(error)}", None
        elif record.name.startswith("django.security."):
            record.exc_info = None
        return True
