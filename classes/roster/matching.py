"""Finding the pupils of an updated list who are in the class already."""

import re
from collections.abc import Callable, Sequence

from classes.roster.reader import ListedPupil
from classes.roster.words import CJK
from common.typed import normalized


def match_pupils(listed: Sequence[ListedPupil], known: Sequence[ListedPupil]) -> dict[int, int]:
    """For each place in `listed` whose pupil is in the class, their place in `known`. Nobody is matched twice."""
    new, old = dict(enumerate(map(_key, listed))), dict(enumerate(map(_key, known)))
    new_numbers, old_numbers = ({pupil.number for pupil in side.values() if pupil.number} for side in (new, old))
    rules: list[Callable[[ListedPupil, ListedPupil], object]] = [
        lambda a, b: a == b,
        # Seat numbers shift when a newcomer is put in order, and then one of the two has gone to someone else.
        lambda a, b: a.name == b.name and (a.number in old_numbers or b.number in new_numbers),
        lambda a, b: a.number and a.number == b.number,
        lambda a, b: a.name == b.name and not (a.number and b.number),
    ]
    matches = {}
    for rule in rules:
        for place, pupil in list(new.items()):
            if (found := next((at for at, other in old.items() if rule(pupil, other)), None)) is not None:
                matches[place] = found
                del new[place], old[found]
    return matches


def _key(pupil: ListedPupil) -> ListedPupil:
    """Exports differ in case, spacing, apostrophes, the order of a name's parts, and a number's leading zeros."""
    words = re.split(r"[\s,]+", normalized(pupil.name).casefold().replace("’", "'"))
    name = "".join(words) if CJK.fullmatch("".join(words)) else " ".join(sorted(words))
    return ListedPupil(name, re.sub("^0+(?=.)", "", normalized(pupil.number).casefold()))
