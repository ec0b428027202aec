"""Nobody judges their own case, and staff answer to administrators."""

import pytest

from tests.moderation.support import QUEUE, classic_win, do, listed, offered, report_name, report_result, settle
from tests.support import text


@pytest.fixture(params=["mod on mod", "mod on root", "root on root"])
def pair(request, mod, root):
    return [request.getfixturevalue(name) for name in request.param.split(" on ")]


@pytest.mark.parametrize("verdict", ["accept", "void"])
def test_a_report_waits_for_another_administrator(pair, bo, verdict):
    judge, subject = pair
    waiting = [report_result(bo, classic_win(subject)), report_name(bo, subject.player)]
    assert "another administrator must settle it" in text(judge.get(QUEUE))
    assert [settle(judge, report, verdict).status_code for report in waiting] == [403, 403]
    assert listed(judge, QUEUE) == waiting[::-1]


def test_no_action_touches_their_games_or_challenges(pair):
    judge, subject = pair
    game, challenge = classic_win(subject), subject.challenge("bulls", "easy", title="Mine")
    assert offered(judge, game) == offered(judge, challenge) == []
    tried = [do(judge, "void", game), do(judge, "delete", game), do(judge, "clear", challenge)]
    assert [response.status_code for response in tried] == [403] * 3


def test_an_administrator_rules_on_a_moderator(root, mod, bo):
    game = classic_win(mod)
    settle(root, report_result(bo, game), "void")
    assert "judged unfair" in text(mod.see(game))
