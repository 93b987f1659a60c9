import pytest

import kcwidget as kc

HAND = kc.position(west="8C", south="", hand="9H 7H 7D 7S")


def test_a_choice():
    quiz = kc.Quiz(
        "Which?", choices=["King", "Queen", "Ace"], answer="king", feedback={"ace": "Too low."}
    )
    attempts = [quiz.attempt(given) for given in (" KING ", "Ace", "Queen", [], ["King", "Ace"])]
    assert [attempt.solved for attempt in attempts] == [True, False, False, False, False]
    said = [attempt.feedback for attempt in attempts[:4]]
    assert said == ["Well done!", "Too low.", "Not quite.", "Choose one answer."]
    with pytest.raises(kc.NotationError, match="did you mean `Queen`"):
        quiz.attempt("Quen")


def test_any_of_several_choices():
    quiz = kc.Quiz("Which?", choices=["A", "B", "C"], answer=["B", "C"])
    assert [quiz.attempt(choice).solved for choice in "ABC"] == [False, True, True]
    assert quiz.solution() == ["B"]


def test_the_rules_decide_and_explain_what_fits():
    quiz = kc.Quiz("Tap.", HAND, fits="west")
    assert (quiz.attempt("7D 7H").solved, quiz.attempt(["7h", "7d"]).solved) == (True, True)
    assert quiz.attempt("7H").feedback == "Right so far. Look for 1 more card."
    assert quiz.attempt([]).feedback == "Look for 2 cards."
    wrong = quiz.attempt("7D 7H 7S")
    assert (wrong.solved, [refusal.code for refusal in wrong.refusals]) == (False, ["same_color"])
    assert wrong.feedback == str(HAND.why_not("7S on W"))
    assert kc.Quiz("Tap.", HAND, fits="Under W").solution() == ["9H"]


def test_cards_listed_by_the_author():
    quiz = kc.Quiz("Tap the black card.", HAND, answer="7S", feedback={"7H 9H": "Hearts are red."})
    said = [quiz.attempt(card).feedback for card in ("7S", "7H", "9H", "7D")]
    assert said == ["Well done!", "Hearts are red.", "Hearts are red.", "7♦ isn't one of them."]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"choices": ["A", "B"]}, "either `answer` or `fits`"),
        ({"choices": ["A", "a"], "answer": "A"}, "all different"),
        ({"choices": ["A", "B"], "answer": "C"}, "`answer`: `C` isn't a choice"),
        ({"choices": ["A", "B"], "fits": "on W"}, "leave out `choices`"),
        ({"answer": "7H"}, "or else a position"),
        ({"position": HAND, "answer": "2C"}, "isn't in the hand"),
    ],
)
def test_bad_arguments(options, message):
    with pytest.raises(ValueError, match=message):
        kc.Quiz("Which?", **options)
