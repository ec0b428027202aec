"""The order of pupils' names and numbers."""

import re
import unicodedata

from common.typed import normalized

# These characters are read another way when they are a family name.
SURNAMES = "曾zeng 单shan 單shan 解xie 仇qiu 区ou 區ou 查zha 朴piao 乐yue 樂yue 缪miao 繆miao 翟zhai 覃qin 卜bu"
SURNAME_READINGS = {entry[0]: entry[1:] for entry in SURNAMES.split()}
WITHOUT_ACCENTS = str.maketrans("άέήίόύώϊϋё", "αεηιουωιυе")


def number_key(number: str) -> list[str | int]:
    """Runs of digits are compared as numbers, so that 7B-9 comes before 7B-10."""
    parts = re.split(r"(\d+)", number.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def name_key(name: str) -> list[str | int]:
    """Chinese goes by pinyin, and any other script by its own alphabet. Case, accents and punctuation do not count."""
    from anyascii import anyascii  # only this order needs it

    letters = []
    for at, char in enumerate(re.sub("[,.'’·-]", "", normalized(name))):
        script = unicodedata.name(char, "").partition(" ")[0]
        if script == "CJK":
            # The character follows its reading, so that one family name is not mixed with another that sounds like it.
            letters.append(f"{(at == 0 and SURNAME_READINGS.get(char)) or anyascii(char)} {char}")
        elif script == "LATIN":
            letters.append(anyascii(char))
        else:
            letters.append(char)
    return number_key("".join(letters).casefold().translate(WITHOUT_ACCENTS))
