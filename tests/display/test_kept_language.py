"""What a user holds keeps the language that it was made in."""

import pickle
import re
from base64 import b64decode
from html import unescape

import pytest
from IPython.lib.pretty import pretty
from support.playing import finish
from support.pseudo import english_in

import kcwidget as kc

CORNERS = ("NE", "SE", "SW", "NW")


def words_of(markup):
    """Its text and alt text, and those of the drawings inside it."""
    drawings = [b64decode(data).decode() for data in re.findall(r'base64,([^"]*)', markup)]
    alts = re.findall(r'alt="([^"]*)"', markup)
    text = unescape(" ".join([re.sub(r"<[^>]*>", " ", markup), *alts]))
    return " ".join([text, *map(words_of, drawings)])


def readings(held):
    return [str(held), words_of(held._repr_html_())]


def pictures(twist):
    game = kc.Game(["You", "Computer"], start=twist)
    vacant = game.play("S to N").picture(hands="all")
    closing = game.play("9H under W, 4S on S").picture()
    return [vacant, closing, kc.Game(6).picture(), kc.position(stock="").picture(hands="none")]


def test_a_picture_keeps_its_language(twist, pseudo_language):
    english = pictures(twist)
    kc.use_language(pseudo_language)
    foreign = pictures(twist)
    assert "Your hand" in english[0].alt
    assert "NORTH" in english[0].svg
    kc.use_language("en")
    for picture in [*foreign, *pickle.loads(pickle.dumps(foreign))]:
        shown = [*readings(picture), picture.caption, picture.alt, words_of(picture.svg)]
        assert english_in(" ".join(shown), CORNERS) == []


def test_you_are_spoken_to_in_a_translated_picture(twist, pseudo_language):
    kc.use_language(pseudo_language)
    picture = kc.Game(["You", "Computer"], start=twist).picture()
    assert words_of(picture.svg).count("Ýóúŕýó ĥáñďĥá") == 2  # in its description, and drawn


@pytest.mark.parametrize("players", [2, 3])
def test_a_review_keeps_its_language(players, pseudo_language):
    game = finish(kc.Game(players, seed=5), kc.bots.random)
    english = kc.review(game)
    before = readings(english)
    kc.use_language(pseudo_language)
    foreign = kc.review(game)
    assert readings(english) == before
    kc.use_language("en")
    for review in (foreign, pickle.loads(pickle.dumps(foreign))):
        turn = review.mistakes[0]
        held = [review, turn, *map(turn.attempt, (turn.played, turn.best, "N to N"))]
        shown = [turn.why, *(text for each in held for text in readings(each))]
        assert english_in(" ".join(shown)) == []


def test_a_refusal_keeps_its_language(twist, pseudo_language):
    english = twist.why_not("9H on E")
    kc.use_language(pseudo_language)
    assert str(english).startswith("9♥ can't go on J♠.")
    with pytest.raises(kc.IllegalMove) as raised:
        twist.after("9H on E")
    kc.use_language("en")
    for error in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        assert error.refusal == english
        assert english_in(f"{error} {error.refusal}") == []
        assert english_in(pretty(error.refusal)) == ["Refusal", "rank", "wrong"]


def test_a_step_shows_in_the_language_of_the_moment(pseudo_language):
    kc.use_language(pseudo_language)
    steps = [step for lesson in kc.course()[:3] for step in lesson.steps]
    assert english_in(" ".join(words_of(step._repr_html_()) for step in steps)) == []
