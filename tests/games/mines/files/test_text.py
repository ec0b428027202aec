import pytest

from games.mines.files.text import read_text, write_text
from games.mines.layout import Layout
from tests.games.mines.files.boards import refusal

ROWS = ["*...", "..*.", ".*.*"]
PLAIN = "*...\n..*.\n.*.*\n"


def test_a_board_is_written_as_rows_of_stars_and_dots():
    assert write_text(Layout.from_rows(ROWS)) == PLAIN


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        "oPPP\nppop\nPOPO",
        "Oppp\nPpop\nPopo",
        "X...\n..x.\n.x.X",
        "x,.,.,.\n.,.,x,.\n.,x,.,x",
        "\u202a*...\u202c\n..*\ufe0f.\n.*.*",
        "1,*,.,.,.\n,,,,\n2,.,.,*,.\n3,.,*,.,*",
        "1000\r0010\r0101",
        "1.0,0.0,0.0,0.0\n0.0,0.0,1.0,0.0\n0.0,1.0,0.0,1.0",
        "\n\n  * . . .  \n\n. . * .\r\n.\xa0*\xa0.\xa0*\n\n\x1a",
        "'*', '.', '.', '.'\n“.”,“.”,“*”,“.”\n\".\",*,.,*",
        "sep=;\nMy board;;;;;\n;;;;;\n*;.;.;.;;\n.;.;*;.;;\n.;*;.;*;;\n;;;;;\n",
        ",,,,\n,*,.,.,.\n,.,.,*,.\n,.,*,.,*",
        "row/col,1,2,3,4\n1,*,.,.,.\n2,.,.,*,.\n3,.,*,.,*",
        "  0123\n0 *...\n1 ..*.\n2 .*.*",
        "1. *...\n2. ..*.\n3. .*.*",
        "01: * . . .\n02: . . * .\n03: . * . *",
        "１，＊，。，。，。\n２，。，。，＊，。\n３　．　＊　．　＊",
        "*…\n..*.\n.*.*",
        f"```text\n{PLAIN}```\n",
    ],
)
def test_a_board_is_read_as_people_save_it(text):
    assert read_text(text).rows == ROWS


@pytest.mark.parametrize("board", [PLAIN, "OPPP\nPPOP\nPOPO", "x...\n..x.\n.x.x", "1,0,0,0\n0,0,1,0\n0,1,0,1"])
@pytest.mark.parametrize(
    "title", ["Board", "Level 1", "扫雷", "第1关", "3x4", "2026-03-05", "Top of the class", "Quiz\nby Ms. Li"]
)
def test_a_title_is_skipped(title, board):
    assert read_text(f"{title}\n{board}").rows == ROWS


def test_joined_column_numbers_may_start_again_after_nine():
    assert read_text("012345678901\n*...........\n............").grid.cols == 12


@pytest.mark.parametrize(
    "row",
    [
        "*.x.",
        "*x",
        "xxxx",
        "x-*-",
        "----",
        "OPPP",
        "1000",
        "a b c d",
        "雷空空空",
        "mine safe safe safe",
        "*,mine,safe,safe",
        "*... is my first row",
    ],
)
def test_a_mistyped_first_or_last_row_is_never_skipped(row):
    assert "Line 2 (" in refusal(read_text, f"My board\n{row}\n{PLAIN}")
    assert "Line 4 has" in refusal(read_text, f"{PLAIN}{row}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No board was found"),
        ("#--\n-#-", "No board was found"),
        ("*?.\n.?.", "Line 1 has “?”"),
        ("*..\n\n.O.\n...", "Line 3 has “O”"),
        ("OPP\nP0P\nPPP", "Line 2 has “0”"),
        ("*. ..\n.. ..", "Line 1 has “*.”"),
        (f"{PLAIN}Good luck", "Line 4 has “Good”"),
        ("*.\nOPPPPP\nPPPPPP", "Line 1 (“*.”) could be a title"),
        ("QuizOPP\nOPP\nPPP", "Line 1 (“QuizOPP”) could be a title"),
        ("Pop\nOPP\nPPP", "Line 1 (“Pop”) could be a title"),
        ("POP,,\nO,P,P\nP,P,P", "Line 1 (“POP”) could be a title"),
        ("  0 1 2\n0 * ? .\n1 ? . .\n2 . . .\n3 . . .", "Line 3 (“1 ? . .”) could be a title"),
        ("*..\n....\n....", "line 1 has length 3, but the row on line 2 has length 4"),
        ("Quiz\r\n\r\n*...\r\n....\r\n..", "line 5 has length 2"),
        ("1 *.\n2 ..\n3", "line 3 has length 0"),
        ("*,.,.\n,,\n.,.,*", "Line 2 is an empty row"),
        ("Quiz\n\t\n*\t.\n\t\n\t\n.\t.", "Line 4 is an empty row"),
        ("*,,,\n,,*,\n,,,\n,*,,", "Empty cells are not read: put . in"),
        (",0,1,2\n0,,,\n1,x,,\n2,,x,x\n3,,,x", "Empty cells are not read: put . in"),
        ("1\t\t\n\t\t1", "Empty cells are not read: put 0 in"),
        ("*,.,.,first row\n.,.,*,second row", "Line 1 has “first”"),
        ("x,.,.,.,first\n.,.,x,.,second", "Line 1 has “first”"),
        ("x..\n.?.\n..x", "Line 2 has “?”"),
        ("*..\n.x.\n..*", "Line 2 has “x”"),
        ("*,,.\n.,,.", "Line 1 has an empty cell"),
        ("*\t.\t\n\t.\t.", "Line 2 has an empty cell"),
        ("0 *.\n1 ..\n3 ..", "Line 3 should begin with the row number 2"),
        ("1 *.\n..\n3 ..", "Line 2 should begin with the row number 2"),
        ("2 *.\n3 ..", "Line 1 should begin with the row number 1"),
        ("*.\n1 ..\n2 ..", "Line 1 should begin with the row number 0"),
        ("0 1 2\n* .\n. .", "column numbers on line 1 do not fit a board of width 2"),
        ("1 2 4\n* . .\n. . .", "column numbers on line 1"),
        ("123\n*...\n....", "column numbers on line 1"),
        ("0 1 2\n1 0 0\n0 0 0", "Line 1 seems to hold row or column numbers"),
        ("0 1 0\n1 0 0\n2 0 0", "Line 1 seems to hold row or column numbers"),
        ("Quiz\n1 100\n2 000", "Line 2 seems to hold row or column numbers"),
        (",0,1\n0,1,0\n1,0,0", "Line 1 seems to hold row or column numbers"),
        ("*...", "1 × 4"),
        ("*\n.", "2 × 1"),
        ("*.\n" * 51, "51 × 2"),
        (("*" + "." * 50 + "\n") * 2, "2 × 51"),
        ("*.\n" * 101, "at most 50 rows"),
        ("..\n..", "no mine"),
        ("11\n11", "no safe cell"),
    ],
)
def test_a_refusal_names_the_line_or_the_cause(text, cause):
    assert cause in refusal(read_text, text)


def test_a_refusal_quotes_a_short_printable_excerpt():
    assert f"“\ufffd{'x' * 19}…”" in refusal(read_text, f"* .\n. \x07{'x' * 500}")
