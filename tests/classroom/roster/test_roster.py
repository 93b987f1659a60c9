import openpyxl
import pytest

import kcwidget as kc
from kcwidget.classroom.roster import match, read_roster
from kcwidget.lessons.learner import identity

NAMES = ["Ada Lovelace", "Zoë Müller", "José Núñez"]
ROSTERS = [
    "Ada Lovelace\nZoë Müller\n\nJosé  Núñez",
    "Class 7B\n\nAda Lovelace\nZoë Müller\nJosé Núñez\nTotal: 3",
    "7B, 2026\n1. Ada Lovelace\n2. Zoë Müller\n3. José Núñez",
    "Ada Lovelace, Zoë Müller, José Núñez",
    "Lovelace, Ada\nMüller, Zoë\nNúñez, José",
    'Name\r\n"Lovelace, Ada"\r\n"Müller, Zoë"\r\n"Núñez, José"\r\n',
    "Pupil;Class\nLovelace, Ada;7B\nMüller, Zoë;7B\n;\nNúñez, José;7B",
    "Students,,\nID,Surname,First name\n1,Lovelace,Ada\n2,Müller,Zoë\n,,\n3,Núñez,José",
    "sep=;\nName;Vorname\nLovelace;Ada\nMüller;Zoë\nNúñez;José",
    "Name\tSurname\nAda\tLovelace\nZoë\tMüller\nName\tSurname\nJosé\tNúñez",
    "Card club,,,\n1,Ada,Lovelace,F\n2,Zoë,Müller,F\n3,José,Núñez,M",
    "Teacher name:,Mrs Day\nStudent,Full name\n1,Ada Lovelace\n2,Zoë Müller\n3,José Núñez",
    "Nimi,Email\nAda Lovelace,a@x.org\nZoë Müller,z@x.org\nJosé Núñez,j@x.org",
]


def names(roster):
    return [listed.name for listed in read_roster(roster).pupils]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ROSTERS)
def test_text_as_teachers_save_it(text, encoding, tmp_path):
    (tmp_path / "7b.csv").write_bytes(text.encode(encoding))
    assert names(tmp_path / "7b.csv") == NAMES


@pytest.mark.parametrize("first", ["007", "Christian", "Sam 2", "Pupil 1"])
def test_an_odd_first_name_is_no_title(first, tmp_path):
    (tmp_path / "7b.txt").write_text(f"{first}\nAda\nBen\n")
    assert names(tmp_path / "7b.txt") == [first, "Ada", "Ben"]


def test_a_spreadsheet(tmp_path):
    book = openpyxl.Workbook()
    sheet = book.create_sheet()
    for row in [["Year 7"], [], [None, "No.", "First Name", "Last Name"], []]:
        sheet.append(row)
    for number, name in enumerate(NAMES):
        sheet.append([None, number, *name.split()])
    book.save(tmp_path / "7b.xlsx")
    assert names(tmp_path / "7b.xlsx") == NAMES


def test_a_list():
    assert names(["Lovelace, Ada", " ", "Zoë Müller", "José Núñez"]) == NAMES
    with pytest.raises(TypeError, match="list of names"):
        read_roster(30)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no names"),
        (b"First name,Last name\n", "no names"),
        (b"PK\3\4torn", "CSV or xlsx"),
        (b"\xd0\xcf\x11\xe0\0\0", "CSV or xlsx"),
        (b'"Ada\nBen\nCy\nDi\nEd\n', "never closed"),
    ],
)
def test_a_file_that_will_not_do_says_why(data, cause, tmp_path):
    (tmp_path / "7b").write_bytes(data)
    with pytest.raises(kc.NotationError, match=cause):
        read_roster(tmp_path / "7b")


CLASS = ["Zoë Müller", "Sam Lee", "Sam Young", "Mary-Jo O’Neil", "Ida", "René Roy", "Rene Roy"]


@pytest.mark.parametrize(
    ("typed", "listed"),
    [
        (["ZOË  müller"], ["Zoë Müller"]),
        (["Muller, Zoe"], ["Zoë Müller"]),
        (["zoe"], ["Zoë Müller"]),
        (["Sam Y.", "Sam L"], ["Sam Young", "Sam Lee"]),
        (["mary jo oneil"], ["Mary-Jo O’Neil"]),
        (["Ida Berg"], ["Ida"]),
        (["Rene Roy"], ["Rene Roy"]),
        (["Roy Rene"], [None]),
        (["Sam"], [None]),
        (["Lee"], [None]),
        (["Zoe Smith"], [None]),
        (["Sam Lee", "Sam"], ["Sam Lee", None]),
        (["Zoe", "Zoë Müller"], [None, "Zoë Müller"]),
        (["Zoe", "Zoe M"], [None, None]),
    ],
)
def test_names_match_only_where_there_is_no_doubt(typed, listed):
    learners = list(map(identity, typed))
    places = match(learners, read_roster(CLASS).pupils)
    assert [CLASS[places[each]] if each in places else None for each in learners] == listed


@pytest.mark.parametrize("between", ["; ", ", "])
def test_recipients_pasted_from_an_email(tmp_path, between):
    people = ["Ada Lind <ada@x.org>", "Ben Okoro <ben@x.org>", "Sam Lee <s@x.org>"]
    (tmp_path / "to.txt").write_text(between.join(people))
    pupils = read_roster(tmp_path / "to.txt").pupils
    assert [pupil.name for pupil in pupils] == ["Ada Lind", "Ben Okoro", "Sam Lee"]
