from django.dispatch import Signal

# Sent with the `request` of a player who takes, beside its games, whatever else this browser did as a guest.
guest_claimed = Signal()
