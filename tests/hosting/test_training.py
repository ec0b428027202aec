"""Drills and studying against a real server, with its solver processes and its background thread."""

from functools import partial

from tests.hosting.server import wait_for
from tests.hosting.test_races import AT_ONCE, at_once
from tests.training.support import NEEDLESS


def test_many_starts_give_one_drill_and_many_answers_one_try(server, shared_site):
    player = server.client().register("eager")
    started = at_once([partial(player.post, "/drills/bulls/")] * AT_ONCE)
    (drill,) = {reply.location for reply in started}
    answers = at_once([partial(player.post, f"{drill}answer/", {"show": "on"})] * AT_ONCE)
    assert {reply.status for reply in answers} == {302}
    counts = "SELECT tries, (SELECT COUNT(*) FROM training_mistake WHERE learner_id = l.id) FROM training_learner l"
    assert shared_site.sql(f"{counts} WHERE game_key = 'bulls'") == [(1, 1)]


def test_a_finished_game_is_studied_with_nobody_asking(server, shared_site):
    player = server.client().register("hasty")
    game = player.start("mines", layout=NEEDLESS)
    for turn, cell in enumerate(["3,0", "0,0"]):
        player.move(game, turn, action="open", cell=cell)
    wait_for(lambda: shared_site.sql("SELECT ending FROM training_studiedgame") == [("mistake",)], "the verdict")
    drill = player.post("/drills/mines/").location
    assert player.get(f"{drill}export.json").json()["kind"] == "mistake"
