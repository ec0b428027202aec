from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from common import queues
from games.models import GameSession
from tests.support import Browser, text
from tests.training.support import answer, guess_needlessly, miss_the_secret, start_drill
from training.insights import services
from training.insights.patterns import missed_patterns
from training.insights.summary import Insights
from training.lessons.catalogue import lesson_for
from training.models import Mistake, StudiedGame

INSIGHTS = "/players/ada/?show=insights"


def lose_a_toss_up(browser):
    game = browser.start("mines", layout="*.\n..\n..")
    browser.click(game, "2,0")
    browser.click(game, "0,0")
    return game


def test_losses_are_split_into_luck_and_mistakes_for_the_player_alone(ada, bo):
    for play in (guess_needlessly, guess_needlessly, lose_a_toss_up):
        assert play(ada).status == "lost"
    ada.win(ada.start("mines", "beginner"))
    assert "3 games have not been studied yet" in text(ada.get(INSIGHTS))  # the path has the win studied at once
    for _ in range(2):
        page = text(ada.post("/insights/", follow=True))
    assert "Latest games 4 Lost by bad luck 1 Lost by a mistake 2" in page
    assert "Patterns that you miss most" in page
    assert "not been studied" not in page
    assert bo.get(INSIGHTS).url == "/players/ada/"
    assert Browser().get(INSIGHTS).url.startswith("/accounts/login/?next=")


def test_neither_finishing_a_game_nor_the_page_solves_anything(ada, monkeypatch):
    miss_the_secret(ada)
    ada.post("/insights/")
    for queue in (queues.SOLVING, queues.REVIEWING):
        monkeypatch.setattr(queue, "_work_out", lambda call: pytest.fail("solved"))
    miss_the_secret(ada)
    assert "Lost by a mistake 1" in text(ada.get(INSIGHTS))


def test_a_players_finished_game_is_left_for_the_background(
    ada, guest, monkeypatch, django_capture_on_commit_callbacks
):
    added = []
    monkeypatch.setattr(services.STUDY_QUEUE, "add", added.extend)
    with django_capture_on_commit_callbacks(execute=True):
        game = guess_needlessly(ada)
        guess_needlessly(guest)
    assert (added, StudiedGame.objects.count()) == ([game.pk], 0)
    ada.get(INSIGHTS)  # which notices what a restart has lost
    assert added == [game.pk] * 2


def test_a_game_whose_player_leaves_while_it_is_studied_is_dropped(ada, monkeypatch):
    game, trainer = guess_needlessly(ada), services.TRAINERS["mines"]
    study = trainer.study
    monkeypatch.setattr(trainer, "study", lambda visible: (study(visible), ada.player.delete())[0])
    services.study_game(game.pk)
    assert StudiedGame.objects.count() == 0


@pytest.mark.parametrize(
    ("now", "before", "direction"), [(1, 3, "better"), (3, 1, "worse"), (5, 6, "steady"), (0, 0, "steady")]
)
def test_progress_compares_the_latest_games_with_those_before(now, before, direction):
    games = [StudiedGame(ending="other", moves=20, mistakes=now)] * 3 + [
        StudiedGame(ending="other", moves=20, mistakes=before)
    ] * 3
    progress = Insights(games, []).progress
    assert (progress.direction, progress.now, progress.before) == (direction, 5 * now, 5 * before)
    assert Insights(games[:5], []).progress is None


def test_the_patterns_that_a_group_misses_come_from_games_and_drills(ada, bo, guest, django_assert_num_queries):
    for browser, pattern in [(ada, "all"), (ada, "all"), (bo, "all"), (bo, "none"), (guest, "none")]:
        answer(browser, start_drill(browser, "bulls", pattern=pattern), right=False)
    guess_needlessly(ada)
    ada.post("/insights/")
    players = [ada.player, bo.player]
    with django_assert_num_queries(1):
        missed = missed_patterns(players)
    assert [(each.game_type.key, each.misses, each.players) for each in missed] == [
        ("bulls", 3, 2),
        ("bulls", 1, 1),
        ("mines", 1, 1),
    ]
    assert missed[0].name == "All digits found"
    Mistake.objects.filter(pattern="all").update(made_at=timezone.now() - timedelta(days=8))
    recent = missed_patterns(players, since=timezone.now() - timedelta(days=7), game_key="bulls")
    assert [each.pattern for each in recent] == ["none"]


def test_a_missed_pattern_leads_to_its_lesson_and_that_back_to_drills(ada):
    page = answer(ada, start_drill(ada, "bulls", pattern="compare"), right=False)
    link = lesson_for("bulls", "compare").get_absolute_url()
    assert link in page.text
    assert link in ada.get(INSIGHTS).text
    assert 'name="pattern" value="compare"' in ada.get(link).text


def test_trying_again_is_not_studied(ada):
    game = guess_needlessly(ada)
    retry = ada.reach(GameSession, f"/games/{game.public_id}/retry/", {"turn": 1})
    ada.click(retry, "0,0")
    ada.post("/insights/")
    assert (retry.status, [each.game for each in StudiedGame.objects.all()]) == ("lost", [game])


def test_an_imported_game_is_studied_but_stays_out_of_the_figures(ada):
    game = guess_needlessly(ada)
    replay = SimpleUploadedFile("lost.evf", ada.see(game, "replay.evf").content)
    imported = ada.reach(GameSession, "/mines/replays/", {"replay_file": replay})
    page = ada.post("/insights/", follow=True)
    assert "Latest games 1 " in text(page)
    assert Mistake.objects.filter(studied_game__game=imported, due_at__isnull=False).exists()


def test_only_the_latest_studied_games_and_their_mistakes_are_kept(ada, monkeypatch):
    monkeypatch.setattr(services, "MAX_KEPT", 2)
    games = [guess_needlessly(ada) for _ in range(3)]
    for game in games:
        services.study_game(game.pk)
    assert [mistake.studied_game.game for mistake in Mistake.objects.order_by("pk")] == games[1:]
    assert StudiedGame.objects.count() == 2
