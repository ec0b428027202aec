"""A module for each part of training. Django finds their models here."""

from training.models.lessons import LessonProgress
from training.models.retries import Retry

__all__ = ["LessonProgress", "Retry"]
