"""A module for each part of training. Django finds their models here."""

from training.models.drills import Attempt, Mistake
from training.models.insights import StudiedGame
from training.models.learners import Learner
from training.models.lessons import LessonProgress
from training.models.path import FlawlessWin, PathProgress
from training.models.retries import Retry

__all__ = ["Attempt", "FlawlessWin", "Learner", "LessonProgress", "Mistake", "PathProgress", "Retry", "StudiedGame"]
