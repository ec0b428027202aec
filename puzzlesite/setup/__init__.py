"""The set-up link, which makes the first administrator, and the questions that follow it."""
