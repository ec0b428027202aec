"""Backing up a whole site to one file, and restoring it. docs/interface.md defines the format.

A backup from any release must restore in every later one. So a change to the project must:

- Keep every released migration, and every app that has one. A squashed migration stays beside those that it replaces.
- Keep migrations able to run inside a transaction, which rules out CREATE INDEX CONCURRENTLY.
- Raise the format's number when an older reader would misread a file, and go on reading the older formats.
- Define a new column type in the format before a model uses it.
- Add samples for a release that adds a migration or changes the format: `python -m tests.hosting.backup.make_sample`.
"""
