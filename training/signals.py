from django.dispatch import Signal

# Sent inside the transaction that stores a signed-in player's answer to a drill, with `player_id`, `game_key`, `right`.
drill_answered = Signal()

# Sent with the `attempt` whose page is being made. A receiver answers with sentences for that page.
drill_shown = Signal()
