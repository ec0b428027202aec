from itertools import permutations

from games.bulls.rules import DIGITS


def every_answer(exercise):
    if exercise.field == "cell":
        return ["{},{}".format(*exercise.position.grid.place(cell)) for cell in exercise.risks]
    if exercise.field == "guess":
        return ["".join(code) for code in permutations(DIGITS, exercise.setup.length)]
    return list(exercise.page(None)["choices"])


def an_answer(exercise, *, right=True):
    return next(answer for answer in every_answer(exercise) if exercise.is_right(answer) == right)


def solve(browser, lesson, *numbers):
    """Those positions, or else the whole lesson."""
    for number in numbers or range(1, len(lesson.exercises) + 1):
        exercise = lesson.exercises[number - 1]
        fields = {"position": number, exercise.field: an_answer(exercise)}
        response = browser.post(lesson.get_absolute_url(), fields, follow=True)
    return response


def slug(lesson):
    return lesson.slug


def positions(lesson):
    return [lesson.example.exercise, *lesson.exercises]
