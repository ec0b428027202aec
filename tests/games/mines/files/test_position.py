import pytest

from common.refusal import Refusal
from games.mines.files.position import read_view
from games.mines.grid import Grid


@pytest.mark.parametrize(
    "text",
    [
        "#F#/120",
        "#F#/120/",
        "#F# / 120",
        "#F#\n120",
        "\ufeff#F#\r\n\r\n120\r\n",
        "#F#\r120",
        "#F#\u2028120",
        "#F# 120",
        "  # F #  \n  1 2 0",
        "#\u00a0F\u200b#\n1 20",
        "#\tF\t#\n1\t2\t0",
        ",#,F,#,\n,1.0,2.0,0.0,",
        "|#|F|#|\n|1|2|0|",
        "＃Ｆ＃／１　２　０",
        "Hf?\n120",
        "```\n#F#\n120\n```",
        '["#F#", "120"]',
        '[\n  "#F#",\n  "120"\n]',
    ],
)
def test_a_position_is_read_however_it_was_typed_or_pasted(text):
    assert read_view(text) == (Grid(2, 3), "#F#120")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type or paste a position"),
        ("# # #", "This board is 1 × 3"),
        ("##/" * 51, "This board is 51 × 2"),
        ("##/" * 5000, "too many lines"),
        ("###/1 #", "3 in row 1, and 2 in row 2"),
        ("###/1.#", "Row 2, column 2 has “.”"),
        ("##/#9", "Row 2, column 2 has “9”"),
        ("##/#²", "Row 2, column 2 has “²”"),
        ("#,,1\n1,,#", "Row 1 has a gap"),
        ("#\t1\t\n\t1\t#", "Row 2 has a gap"),
    ],
)
def test_text_that_could_be_misread_is_refused_with_its_place(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_view(text)
