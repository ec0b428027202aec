"""A module for each part of training. Django finds their models here."""
