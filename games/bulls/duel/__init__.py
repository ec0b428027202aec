"""A duel: a room's format for two players, who each guess the other's secret."""
