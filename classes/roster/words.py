"""The words that a class list has besides its names."""

import re

from common.typed import normalized

# What a heading says that its column holds. Case, spaces, punctuation and a word for "pupil" make no difference.
HEADINGS = {
    "name": "name names fullname displayname 姓名 中文名 名字 氏名 名前 이름 성명 nom nomcomplet nometprénom nomprénom "
    "nombre nombres nombrecompleto apellidosynombres apellidosynombre nombreyapellidos nome nomecompleto cognomeenome "
    "naam namn navn nimi фио имя фамилияимя піб imięinazwisko nazwiskoiimię adsoyad adısoyadı họvàtên họtên nama "
    "namalengkap الاسم اسم اسمالطالب שם नाम ชื่อ ชื่อสกุล ชื่อนามสกุล ονοματεπώνυμο 中文姓名 nume név imeiprezime "
    "име نام نامونامخانوادگی छात्रकानाम विद्यार्थीकानाम নাম namamurid namapesertadidik",
    "family": "surname lastname familyname last family 姓 姓氏 苗字 성 nomdefamille nachname familienname apellido "
    "lname apellidos primerapellido apellidopaterno sobrenome apelido cognome achternaam efternamn etternavn sukunimi "
    "фамилия прізвище nazwisko příjmení soyad soyadı họ họđệm họvàtênđệm اللقب اسمالعائلة שםמשפחה นามสกุล επώνυμο "
    "apellido1 langname numedefamilie vezetéknév prezime priezvisko презиме фамилно نامخانوادگی उपनाम",
    "second family": "segundoapellido apellidomaterno apellido2",
    "given": "firstname firstnames givenname givennames forename forenames first given 名 prénom prenom vorname "
    "fname voornaam förnamn fornavn etunimi імя imię jméno ad adı tên الاسمالأول שםפרטי όνομα prénom1 christianname "
    "prenume keresztnév ime meno",
    "preferred": "preferredname preferredfirstname preferredforename chosenname knownas nickname rufname roepnaam",
    "middle": "middlename middlenames middleinitial middle segundonombre tussenvoegsel отчество побатькові tênđệm",
    "number": "admissionno admissionnumber admno rollno rollnumber seatno seatnumber 学号 學號 座号 座號 学籍番号 "
    "出席番号 학번 matricule matrícula matricola matrikelnummer okulno öğrencino mãhọcsinh nis รหัสนักเรียน "
    "adno indexno localid stamnummer leerlingnummer 班號 เลขประจำตัว",
    "id": "id identifier idnumber sisid upn 学籍号 考号 nisn ine código codigo",
    "count": "no nr nº n number num nummer numéro número # № пп 序号 序號 编号 編號 番号 번호 stt lp sırano เลขที่",
    "role": "role roles type usertype rôle profil rolle rol роль 身份 角色 职务 备注 備註",
    "other": "gender sex class form year grade group section age email emailaddress phone note notes dob dateofbirth "
    "性别 性別 班级 班級 年级 年龄 出生日期 生日 邮箱 电话 classe klasse clase curso turma класс sexe sexo geschlecht",
}
# People are called these too, so one of them alone does not make a row a header.
NAMES_TOO = {"first", "last", "given", "family", "middle", "ad", "adi", "ine", "nimi", "nis", "ime", "meno", "nev"}
PUPIL = "(?:pupil|student|child|learner|[ée]l[èe]ve|schüler(?:in)?|alumn[oa]|alun[oa]|estudiante|leerling|siswa|"
PUPIL += "ученика?|учащегося|[学學][生员員]|生徒|児童|학생)s?"
OF_PUPIL = re.compile(f"^(?:{PUPIL})?(?:legal)?|(?:of|ofthe|del?|d[oa]|de[sr])?{PUPIL}$")
STAFF = re.compile(
    r"([\w-]+[ -])?(teacher|staff|assistant|aide|tutor|instructor|admin\w*|parent|guardian|observer)|ta|owner|"
    r"faculty|librarian|principal|counsell?or|enseignante?|prof\w*|lehr\w+|docente?|учитель|"
    r".{0,3}([老教][师師员]|班主任|家长)",
    re.IGNORECASE,
)
A_PUPIL = re.compile(PUPIL, re.IGNORECASE)
ROLE = re.compile(f"{PUPIL}|{STAFF.pattern}", re.IGNORECASE)
# A title or a remark. A pupil may be called List, so a row with such a word must also stand out in some other way.
REMARK = re.compile(
    r"\b(class|classe|klasse|roster|register|list|liste|lista|pupils|students|term|school|printed|exported|generated)\b|"
    r"\b(year|grade|form|period|page) ?\d|^(mrs?|ms|dr)\b|^[\w ]+(: |：)|:$|^#+ |^(boys|girls|[男女]生)$|"
    r"名单|名單|名册|名冊|名簿|年级|年級|学期|学年|.班$|老师|班主任|制表|список|класс\b",
    re.IGNORECASE,
)
# What a gradebook puts among its pupils.
SUMMARY = re.compile(
    r"((grand|class) )?(totals?|count|average|mean|median|highest|lowest|st(andar)?d\.? ?dev(iation)?|gesamt|итого|"
    r"合[计計]|[总總](计|計|人数)|平均[分值]?|最[高低]分|共)"
    r"(\W*\d+\D{0,10}|\W*)|\d+ (pupils|students)|(points possible|max(imum)? (points|marks?|score)|out of)\W*|"
    r"(possible|total) points\W*|student, test|test student",
    re.IGNORECASE,
)
SEX = re.compile("[mf男女мж]|male|female|boy|girl", re.IGNORECASE)
CJK = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U0003ffff]+")
BETWEEN_LANGUAGES = re.compile(r"/|(?<=[\u3400-\u9fff]) ?(?=[A-Z])|(?<=[a-z]) ?(?=[\u3400-\u9fff])")


def _plain(text: str) -> str:
    return re.sub(r"[(\[【][^()\[\]]*[)\]】]|[^\w#]|_", "", normalized(text[:60]).replace("ı", "i").casefold())


_MEANINGS = {_plain(word): meaning for meaning, words in HEADINGS.items() for word in words.split()}


def heading_of(cell: str) -> str:
    """A key of `HEADINGS`, "pupil", or nothing. A heading may be in two languages, as in "姓名 Name"."""
    for part in map(_plain, [cell, *BETWEEN_LANGUAGES.split(cell)[:2]]):
        if A_PUPIL.fullmatch(part):
            return "pupil"
        if meaning := _MEANINGS.get(part):
            return meaning
        if (rest := OF_PUPIL.sub("", part)) != "n" and (meaning := _MEANINGS.get(rest)):  # "Pupil N" is a name
            return "number" if meaning in ("count", "id") else meaning
    return ""


def header_score(cells: list[str]) -> int:
    """How many of the cells are headings, or 0 if the row is no header."""
    known = [cell for cell in cells if heading_of(cell)]
    if len(known) == 1 and (heading_of(known[0]) in ("role", "other", "count") or _plain(known[0]) in NAMES_TOO):
        return 0
    return len(known)
