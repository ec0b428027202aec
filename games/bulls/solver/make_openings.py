"""Writes the opening book: `python -m games.bulls.solver.make_openings`."""

import json
from dataclasses import replace
from itertools import product

from games.bulls.rules import MAX_GUESSES, Clue, Setup, broken_clue
from games.bulls.solver import openings
from games.bulls.solver.budget import Budget
from games.bulls.solver.candidates import fitting
from games.bulls.solver.codes import BASE, Codes, as_code, as_codes, as_text, every_code
from games.bulls.solver.exact import NO_LIMIT, ExactSearch
from games.bulls.solver.openings import Book, Entry, standard_form
from games.bulls.solver.symmetry import distinct_guesses

Position = tuple[tuple[Clue, ...], Codes]


def large_positions(setup: Setup) -> dict[str, Position]:
    """One position of each kind that belongs in the book, by its key."""
    found: dict[str, Position] = {}
    waiting: list[tuple[Clue, ...]] = [()]
    for clues in waiting:
        candidates = fitting(setup, clues)
        codes = as_codes(candidates.listed())
        key = standard_form(codes, leading_zero=setup.leading_zero).key
        if key in found:
            continue
        found[key] = clues, codes
        made = tuple(as_code(clue.guess) for clue in clues)
        rows = distinct_guesses(setup.length, made, 2**BASE - 1, leading_zero=setup.leading_zero)
        for guess in map(as_text, every_code(setup.length)[rows]):
            if (setup.leading_zero or guess[0] != "0") and not (setup.strict and broken_clue(guess, clues) is not None):
                parts = candidates.split(guess).items()
                waiting += [(*clues, Clue(guess, answer)) for answer, size in parts if size >= openings.FEWEST_CODES]
    return found


def solve(setup: Setup, clues: tuple[Clue, ...], codes: Codes, book: Book) -> Entry:
    form = standard_form(codes, leading_zero=setup.leading_zero)

    def best(guesses_left: int) -> tuple[int, str]:
        limited = replace(setup, max_guesses=len(clues) + guesses_left)
        guess, cost = ExactSearch(limited, clues, codes, Budget(NO_LIMIT), book).best()
        return cost, as_text(form.convert(as_code(guess)))

    unlimited, _guess = best(MAX_GUESSES)
    entry = [best(openings.FEWEST_GUESSES)]
    while entry[-1][0] > unlimited:
        entry.append(best(openings.FEWEST_GUESSES + len(entry)))
    return entry


def main() -> None:
    books = {}
    for leading_zero, strict in product((True, False), (False, True)):
        setup = Setup(openings.LENGTH, MAX_GUESSES, leading_zero, strict)
        positions, book = large_positions(setup), Book(leading_zero, {})
        print(f"{openings.rules_name(setup)}: {len(positions)} positions", flush=True)
        # Small positions go first, so that the search of a large one finds its large parts in the book.
        for key, (clues, codes) in sorted(positions.items(), key=lambda item: len(item[1][1])):
            book.entries[key] = solve(setup, clues, codes, book)
        books[openings.rules_name(setup)] = book.entries
    openings.FILE.write_text(json.dumps(books).replace("]], ", "]],\n") + "\n", encoding="utf-8")
    print(f"Wrote {openings.FILE}")


if __name__ == "__main__":
    main()
