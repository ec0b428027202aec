from games.bulls.rules import Setup
from games.bulls.solver.study import study
from tests.games.bulls.solver.brute import clues_for


def test_guessing_digits_that_0a0b_ruled_out_is_a_slip_with_no_drill():
    found = study(Setup(3, 10), clues_for("123", "456", "457", "123"))
    assert (found.moves, found.mistakes, found.missed_patterns) == (3, 1, (("none", None),))


def test_missing_the_only_code_twice_makes_one_drill():
    found = study(Setup(3, 10), clues_for("123", "456", "789", "231", "145", "321", "312"))
    assert (found.mistakes, found.lost_by_mistake) == (2, True)
    assert [(missed.pattern, missed.drill.solution) for missed in found.missed_patterns] == [
        ("place", {"secret": "123"})
    ]


def test_many_earlier_mistakes_do_not_push_out_the_one_with_a_drill():
    found = study(Setup(3, 10), clues_for("123", "456", "789", "457", "458", "459", "231", "145", "321"))
    assert [bool(missed.drill) for missed in found.missed_patterns] == [False, False, True]


def test_sound_guesses_are_not_to_blame():
    assert study(Setup(3, 2), clues_for("123", "456", "789")) == (2, 0, False, (), True)


def test_a_best_guess_is_no_mistake():
    clues = clues_for("879", "267", "473", "429", "079", "179")
    assert study(Setup(3, 10), clues).mistakes == study(Setup(3, 10), clues[:4]).mistakes
