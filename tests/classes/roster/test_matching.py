import pytest

from classes.roster.matching import match_pupils
from classes.roster.reader import ListedPupil


def pupils(text):
    return [ListedPupil(*each.split("#")) for each in text.split(";")]


@pytest.mark.parametrize(
    ("known", "listed", "matches"),
    [
        ("Ida Varn#0012;Tom#0013", "Tom#0013;Ida Kell#12;Una#0014", {0: 1, 1: 0}),
        ("Ida O'Neil;李明#7", "O’NEIL, Ida#12;李\u3000明", {0: 0, 1: 1}),
        ("Mia", "Mia;Mia", {0: 0}),
        ("Mia#1", "Mia#2", {}),
        ("Mia#1;Mia#2", "Mia#2", {0: 1}),
        ("Ann#1;Cy#2;Di#3", "Ann#1;Bo#2;Cy#3;Di#4", {0: 0, 2: 1, 3: 2}),
        ("Ann#1;Bo#2;Cy#3", "Ann#1;Cy#2", {0: 0, 1: 2}),
    ],
    ids=["number", "name", "twins", "namesake", "namesakes", "a newcomer shifts the numbers", "so does a leaver"],
)
def test_a_pupil_is_matched_by_number_or_else_by_name(known, listed, matches):
    assert match_pupils(pupils(listed), pupils(known)) == matches
