"""The Learn page: each game's path, with its medals, drills and mistakes folded beneath it.

It also answers at the addresses of the drills and of a player's insights, with that part unfolded.
"""

from django.http import HttpRequest, HttpResponse

from accounts.visitors import Visitor
from common.responses import page
from games.protocol import Json
from games.registry import GAME_TYPES
from training import mistakes
from training.claiming import guest_progress
from training.insights.old_wins import judge_old_wins_later
from training.insights.services import study_for_path
from training.insights.summary import insights_of
from training.learners import learner_or_new, open_attempt
from training.path.progress import StepProgress, progress_of, reset_if_stale
from training.path.protocol import PATHS
from training.path.suggestion import suggest, suggestion_from
from training.rating_chart import rating_chart
from training.registry import LINKS, TRAINERS, drill_patterns


def learn_page(request: HttpRequest, *, unfold: str = "", game_key: str = "", refusal: str = "") -> HttpResponse:
    """`unfold` is `path`, `drills` or `mistakes`. The game named by `game_key`, or else the suggested one, is first."""
    visitor = Visitor.of(request)
    waiting = study_for_path(visitor)
    courses = {key: _path(visitor, key) | _training(visitor, key) for key in PATHS}
    if game_key not in courses:
        game_key = suggestion.game_type.key if (suggestion := suggest(visitor)) else ""
    if visitor.player:
        judge_old_wins_later(visitor.player)
    context = {
        "courses": [courses[key] for key in sorted(courses, key=lambda key: key != game_key)],
        "unfold": unfold,
        "waiting": waiting,
        "refusal": refusal,
        "guest_has_played": not visitor.player
        and (any(course["done"] for course in courses.values()) or guest_progress(visitor.guest_key)),
    }
    return page(request, "training/index.html", context, refusal)


def _path(visitor: Visitor, game_key: str) -> Json:
    path, game_type = PATHS[game_key], GAME_TYPES[game_key]
    progress = {each.step: each for each in progress_of(visitor, game_key, path.steps_and_medals)}
    done = {step.key: each.done for step, each in progress.items()}
    reset_if_stale(visitor, game_key, done)
    suggestion = suggestion_from(game_key, done)

    def rows(found: list[StepProgress]) -> Json:
        return {
            "rows": [(each, each.step.start(game_type)) for each in found],
            "done": sum(each.done for each in found),
            "is_current": any(suggestion and each.step is suggestion.step for each in found),
        }

    return {
        "game_type": game_type,
        "suggestion": suggestion,
        "done": sum(done[step.key] for step in path.steps),
        "total": len(path.steps),
        "stages": [rows([progress[step] for step in stage.steps]) | {"title": stage.title} for stage in path.stages],
        "medals": rows([progress[medal] for medal in path.medals]),
        "links": LINKS[game_key],
    }


def _training(visitor: Visitor, game_key: str) -> Json:
    if game_key not in TRAINERS:
        return {}
    learner = learner_or_new(visitor, game_key)
    return {
        "trainer": TRAINERS[game_key],
        "patterns": drill_patterns(game_key),
        "learner": learner,
        "chart": rating_chart(learner),
        "open": open_attempt(learner),
        "due": len(mistakes.due(learner)),
        "insights": insights_of(learner) if learner.player_id else None,
    }
