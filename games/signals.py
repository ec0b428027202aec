from django.dispatch import Signal

# Sent inside the transaction that finishes `game`, before `result_changed`, so that a receiver can still exclude it.
game_finished = Signal()

# Sent inside the transaction in which the finished `game` starts or stops counting for its player.
result_changed = Signal()
