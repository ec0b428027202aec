"""A request that works, for every route of the site. The sweep of bad input spoils them, and axe visits their pages.

Each area is a generator. It takes a `Clock`, sets the site up step by step, and yields the requests that fit each step.
They change nothing for the next step, because whoever sends them undoes them.
"""

from tests.examples import (
    accounts,
    admin,
    administration,
    challenges,
    classes,
    games,
    hosting,
    players,
    rooms,
    training,
)

# Each with the namespaces whose routes it must cover.
AREAS = {
    accounts.examples: ["", "accounts"],
    admin.examples: ["admin", "moderation"],
    administration.examples: ["administration"],
    challenges.examples: ["challenges"],
    classes.examples: ["classes"],
    games.examples: ["games", "bulls", "mines"],
    hosting.examples: ["setup", "classroom"],
    players.examples: ["players", "leaderboard"],
    rooms.examples: ["rooms"],
    training.examples: ["lessons", "drills", "training"],
}


def name_of(area):
    return area.__module__.rpartition(".")[2]
