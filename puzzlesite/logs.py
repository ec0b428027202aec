"""Keeping the log short enough to read."""

import logging

from puzzlesite import database


class OneLine(logging.Filter):
    """Logs a database outage, or a request that Django refuses, as one line without a traceback."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info and (error := database.outage(record.exc_info[1])):
            record.msg, record.args, record.exc_info = f"{record.getMessage()}. {database.explain(error)}", (), None
        elif record.name.startswith("django.security."):
            record.exc_info = None
        return True
