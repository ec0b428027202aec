def short_cause(error: Exception) -> str:
    """The first line of an error's message. In later lines Postgres quotes the row, which may hold a secret."""
    cause = error.strerror if isinstance(error, OSError) else None
    return (cause or str(error)).partition("\n")[0].rstrip(".")
