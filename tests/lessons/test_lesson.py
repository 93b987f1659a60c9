import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.lessons import SAMPLE, TWO_TURNS, VACANCY

import kcwidget as kc
from kcwidget.lessons.lesson import step_keys
from kcwidget.lessons.steps import task as task_module


def keys(*steps):
    return step_keys(kc.Lesson("One", steps))


@pytest.mark.parametrize(
    ("step", "problem"),
    [
        (kc.Show("See.", VACANCY, "S to N, end"), "`end` in its moves is illegal"),
        (kc.Task("Try.", VACANCY, "not ascend"), "solved before any move"),
        (kc.Task("Try.", VACANCY, "play KS"), "there is no way to play K♠"),
        (kc.Task("Try.", VACANCY, "shed 3", solution="S to N"), "its solution doesn't solve it"),
        (kc.Task("Try.", TWO_TURNS, "shed 1", opponent=["8D on N"]), "never moves"),
        (
            kc.Task("Try.", TWO_TURNS, "play 7C", turns=2, opponent=["5S on N"]),
            "the opponent's `5S on N` is illegal",
        ),
        (kc.Task("Try.", VACANCY, lambda p: 1 / 0), "it raised ZeroDivisionError"),
        (kc.CoachedGame("Play.", opponent=lambda view, rng: None), "the bot returned None"),
        (kc.Quiz("Tap.", VACANCY, fits="on N"), "no answer is right"),
        (kc.Quiz("Which?", choices=["A", "B"], answer=["A", "B"]), "every choice is right"),
    ],
)
def test_check_names_the_step_and_its_problem(step, problem):
    [found] = kc.Lesson("One", [kc.Show("Hello."), step]).check()
    assert found.startswith(f"step 2 (`{step.text}`): ")
    assert problem in found


def test_check_says_when_it_cannot_decide_and_a_solution_settles_it(monkeypatch):
    monkeypatch.setattr(task_module, "THOROUGH", 3)
    goal, line = "play 7D and ascend and not play 10S", "S to N, 9H under W, 7D on S"
    [found] = kc.Lesson("One", [kc.Task("Try.", VACANCY, goal)]).check()
    assert "can't decide" in found
    assert kc.Lesson("One", [kc.Task("Try.", VACANCY, goal, solution=line)]).check() == []


def test_step_keys_never_change():
    """Saved progress names its steps by these."""
    assert step_keys(kc.Lesson.load(SAMPLE)) == [
        "008ae26b84",
        "c1e78e55e8",
        "1554ed6700",
        "e2d2a792e9",
        "bcae7fa671",
        "7395611aa3",
        "2d2662546c",
    ]


def test_rewording_a_task_keeps_its_key_and_changing_it_does_not():
    plain = keys(kc.Task("Try.", VACANCY, "shed 3"))
    assert keys(kc.Task("Have a go.", VACANCY, "shed 3", hints="South.", praise="Yes!")) == plain
    assert keys(kc.Task("Try.", VACANCY, "shed 2")) != plain
    assert keys(kc.Task("Try.", VACANCY, "shed 3", turns=2)) != plain
    assert keys(kc.Task("Try.", VACANCY.after("S to N"), "shed 3")) != plain


def test_a_quiz_keeps_its_key_when_one_with_the_same_choices_is_removed():
    first, second = (kc.Quiz(text, choices=["Yes", "No"], answer="Yes") for text in "AB")
    assert keys(first, second)[1:] == keys(second)
    assert len(set(keys(first, first))) == 2


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\n    One.\n\n    Two.\n    ", "One.\n\nTwo."),
        ("One.\r\n\r\n        Two.", "One.\n\nTwo."),
        ("- One\n  - Two", "- One\n  - Two"),
    ],
)
def test_text_loses_the_indent_of_its_code_but_not_of_its_lists(typed, kept):
    assert kc.Show(typed).text == kept


@given(st.text(" \t\r\n\xa0a").filter(str.strip))
def test_tidying_text_twice_changes_nothing(typed):
    text = kc.Show(typed).text
    assert kc.Show(text).text == text


def test_a_lesson_needs_steps():
    with pytest.raises(ValueError, match="1 to 500 steps"):
        kc.Lesson("One", [])
    with pytest.raises(TypeError, match="step 1 must be"):
        kc.Lesson("One", [VACANCY])
