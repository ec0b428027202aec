from games.models import GameSession
from tests.examples.example import get, post
from tests.support import Browser
from tests.training.lessons.answers import an_answer
from tests.training.support import answer, answer_fields, guess_needlessly, miss_the_secret, start_drill
from training.lessons.catalogue import find_lesson

# One for each kind of exercise.
LESSONS = {"bulls": ["places", "answers", "ruling-out", "probes"], "mines": ["supposing", "choosing-a-guess"]}


def examples(clock):
    guest, ada = Browser(), Browser.of("ada")
    yield get(guest, "/learn/")
    yield get(guest, "/learn/bulls/places/")
    for game_key, slugs in LESSONS.items():
        for slug in slugs:
            exercise = (lesson := find_lesson(game_key, slug)).exercises[0]
            yield get(guest, lesson.get_absolute_url(), position=1, tried=an_answer(exercise, right=False))
            yield post(guest, lesson.get_absolute_url(), position=1, **{exercise.field: an_answer(exercise)})
    yield post(ada, "/learn/keep/")

    for game in (guess_needlessly(ada), miss_the_secret(ada)):
        retry = f"{game.get_absolute_url()}retry/"
        yield post(ada, retry, turn=1)
        yield get(ada, ada.reach(GameSession, retry, {"turn": 1}).get_absolute_url())
        race = f"{game.get_absolute_url()}race/"
        yield post(ada, race)
        raced = ada.reach(GameSession, race)
        yield get(ada, raced.get_absolute_url())
        clock.wait(seconds=5)
        yield get(ada, ada.win(raced).get_absolute_url())
    yield post(ada, "/insights/")
    yield get(ada, "/players/ada/", show="insights")
    yield get(ada, "/learn/", lessons="mines")
    yield get(ada, "/learn/path.json")

    for game_key in LESSONS:
        yield get(guest, f"/worksheets/{game_key}/", count=2, seed=7, pattern="", difficulty="easy", answers="on")

    yield get(guest, "/drills/")
    yield post(guest, "/drills/mines/", pattern="1-1")
    for game_key in LESSONS:
        yield post(ada, f"/drills/{game_key}/")
        attempt = start_drill(ada, game_key)
        path = attempt.get_absolute_url()
        yield get(ada, path)
        yield post(ada, f"{path}answer/", **answer_fields(attempt, right=True))
        answer(ada, attempt, right=False)
        yield get(ada, path)
        yield get(ada, f"{path}export.json")
    yield get(ada, "/drills/bulls/")
    yield get(ada, "/players/ada/", show="charts")
