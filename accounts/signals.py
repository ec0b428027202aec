from django.dispatch import Signal

# Sent inside the transaction that bans or unbans `player`.
ban_changed = Signal()

# Sent inside the transaction in which a moderator renames `player`.
renamed = Signal()

# Sent inside the transaction that deletes `player`, once their row is locked and before anything is deleted.
leaving = Signal()

# Sent before anyone confirms deleting `player`. A receiver answers with sentences on what else would go.
about_to_leave = Signal()
