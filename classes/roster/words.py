"""The words that a class list has besides its names, in English and Chinese."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from common.typed import normalized


class ColumnKind(Enum):
    """What a column holds."""

    NAME = auto()
    PERSON = auto()  # a column headed "Pupil" holds the name, unless another column does
    FAMILY = auto()
    GIVEN = auto()
    MIDDLE = auto()
    NUMBER = auto()  # the school's own number for the pupil
    COUNT = auto()  # a running number: 1, 2, 3
    OTHER = auto()


NAME_COLUMNS = {ColumnKind.NAME, ColumnKind.PERSON, ColumnKind.FAMILY, ColumnKind.GIVEN}

_WHO = "(?:pupil|student|child|learner)s?"
# These are matched against a heading in lower case, without spaces, punctuation or a remark in brackets.
HEADINGS = {
    ColumnKind.NAME: f"(?:{_WHO})?(?:full)?names?|nameof{_WHO}|(?:学生|學生|学员)?姓名(?:name)?|name姓名|中文名",
    ColumnKind.PERSON: f"{_WHO}|学生|學生",
    ColumnKind.FAMILY: f"(?:{_WHO}|legal)?(?:surname|lastname|familyname)|姓|姓氏",
    ColumnKind.GIVEN: f"(?:{_WHO}|legal)?(?:firstname|givenname|forename)s?|名|名字",
    ColumnKind.MIDDLE: "middlenames?",
    ColumnKind.NUMBER: f"(?:{_WHO}|admission|roll|seat)(?:id|no|number)|id|idnumber|upn|"
    "学号|學號|学籍号|座号|座號|考号",
    ColumnKind.COUNT: "no|nr|number|#|№|序号|序號|编号|編號",
    ColumnKind.OTHER: "gender|sex|class|form|year|grade|group|age|email|emailaddress|phone|notes?|dob|dateofbirth|"
    "性别|性別|班级|班級|年级|年龄|出生日期|生日|邮箱|电话|备注|備註",
}

TITLE = re.compile(
    r"\b(class|roster|register|list|pupils|students|term|school)\b|\b(year|grade|form|period) ?\d|"
    r"名单|名單|名册|名冊|年级|年級|学期|学年|.班$|[:：]$|^#+ ",
    re.IGNORECASE,
)
TOTAL = re.compile(r"(total|count|合计|合計|总计|總計|总人数|共)\W*\d+\D{0,10}|\d+ (pupils|students)", re.IGNORECASE)
SEX = re.compile("[mf男女]|male|female|boy|girl", re.IGNORECASE)
CHINESE = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U0003ffff]+")  # or Japanese, or Korean


def heading_of(cell: str) -> ColumnKind | None:
    plain = re.sub(r"\([^()]*\)|[^\w#]|_", "", normalized(cell[:60])).casefold()
    return next((kind for kind, pattern in HEADINGS.items() if re.fullmatch(pattern, plain)), None)


def is_header(cells: Iterable[str]) -> bool:
    return any(heading_of(cell) in NAME_COLUMNS for cell in cells)
