from django.dispatch import Signal

# Sent inside the transaction that bans or unbans `player`.
ban_changed = Signal()

# Sent inside the transaction that deletes `player`, once their row is locked and before anything is deleted.
player_deleting = Signal()
