"""Backing up a whole site to one file, and restoring it. docs/interface.md defines the format."""
