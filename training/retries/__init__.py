"""Trying a finished game again from one of its positions."""
