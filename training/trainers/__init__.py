"""What drills and insights need from each game. A game without a trainer has neither."""

from training.trainers.bulls import BullsTrainer
from training.trainers.mines import MinesTrainer
from training.trainers.protocol import Trainer

TRAINERS: dict[str, Trainer] = {"bulls": BullsTrainer(), "mines": MinesTrainer()}
