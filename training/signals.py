from django.dispatch import Signal

# Each is sent with the `attempt`, inside the transaction that stores it and holds its learner's lock.
drill_begun = Signal()
drill_answered = Signal()
