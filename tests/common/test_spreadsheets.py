from common.spreadsheets import BOM, csv_response


def test_no_text_in_a_csv_can_become_a_formula():
    content = csv_response("x.csv", ["h"], [["=1+1", "+1", "-1", "@a", "\t=1", "a=1", -1]]).text
    assert content.splitlines()[1] == "'=1+1,'+1,'-1,'@a,'\t=1,a=1,-1"


def test_nor_can_a_heading_such_as_an_assignments_title():
    assert csv_response("x.csv", ["Pupil", "=1+1", "-5 points"], []).text == f"{BOM}Pupil,'=1+1,'-5 points\r\n"
