def watch(context, faults):
    """Adds to `faults` every script error, breach of the CSP and missing static file in a browser."""

    def logged(message):
        # Tests cause refusals and dropped connections on purpose, and those are logged as errors too.
        missing_file = "/static/" in message.location["url"] and "status of" in message.text
        on_purpose = (
            message.text.startswith(("Failed to load resource", "WebSocket connection to")) and not missing_file
        )
        if message.type == "error" and not on_purpose:
            faults.append(f"{message.text} ({message.location['url']})")

    context.on("console", logged)
    context.on("weberror", lambda thrown: faults.append(thrown.error.stack or thrown.error.message))
