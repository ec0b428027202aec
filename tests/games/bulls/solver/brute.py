"""Slow and plain reasoning to compare the solver with, and games to try it on."""

import math
from collections import Counter, defaultdict
from functools import cache
from itertools import permutations
from random import Random

from games.bulls.rules import DIGITS, Clue, broken_clue, draw_secret, score


def codes_that_fit(setup, clues=()):
    codes = map("".join, permutations(DIGITS, setup.length))
    return [code for code in codes if (setup.leading_zero or code[0] != "0") and broken_clue(code, clues) is None]


def bits(guess, codes):
    shares = [size / len(codes) for size in Counter(score(code, guess) for code in codes).values()]
    return -sum(share * math.log2(share) for share in shares)


def clues_for(secret, *guesses):
    return tuple(Clue(guess, score(secret, guess)) for guess in guesses)


def random_clues(setup, count, seed):
    """Up to `count` different wrong guesses at a random secret."""
    rng = Random(seed)
    secret = draw_secret(setup, rng)
    guesses = dict.fromkeys(draw_secret(setup, rng) for _ in range(count))
    return clues_for(secret, *(guess for guess in guesses if guess != secret))


def outcomes(setup, codes, guesses_left):
    """For each guess that the rules allow: the codes lost and the guesses made in all, when the best play follows.

    It tries every guess in every position, with no bounds and no symmetry.
    """
    everything = codes if setup.strict else codes_that_fit(setup)

    def parts(guess):
        """Sets of codes, with a bit for each, by their answer to the guess."""
        found = defaultdict(int)
        for index, code in enumerate(codes):
            if code != guess:
                found[score(code, guess)] |= 1 << index
        return frozenset(found.values())

    parts_by_guess = {guess: parts(guess) for guess in everything}
    different = set(parts_by_guess.values())

    @cache
    def outcome(parts, count, left):
        later = [best(part, left - 1) for part in parts]
        return sum(lost for lost, _ in later), count + sum(made for _, made in later)

    @cache
    def splits(subset):
        fitting = (parts_by_guess[code] for index, code in enumerate(codes) if subset >> index & 1)
        allowed = fitting if setup.strict else different
        return {frozenset([part & subset for part in parts]) - {0} for parts in allowed} - {frozenset([subset])}

    @cache
    def best(subset, left):
        count = subset.bit_count()
        return min(outcome(split, count, left) for split in splits(subset)) if left else (count, 0)

    return {guess: outcome(parts, len(codes), guesses_left) for guess, parts in parts_by_guess.items()}


def ending(setup, most_codes, seed):
    """Random wrong guesses that keep to the rules, until from 3 to `most_codes` codes are left."""
    rng, everything = Random(seed), codes_that_fit(setup)
    while True:
        codes, clues = everything, ()
        secret = rng.choice(codes)
        while len(codes) > most_codes:
            clues += clues_for(secret, rng.choice(codes) if setup.strict else draw_secret(setup, rng))
            codes = [code for code in codes if broken_clue(code, clues[-1:]) is None]
        if len(codes) > 2:
            return clues, codes
