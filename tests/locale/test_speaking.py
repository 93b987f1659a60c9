import copy
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from support.pseudo import english_in, pseudo

import kcwidget as kc
from kcwidget.engine.text.words import card_count, places
from kcwidget.locale.sentences import in_english, is_said, reworded, say, together
from kcwidget.locale.speaking import speaking, spoken


def test_the_languages():
    assert kc.languages() == ["en", "es", "fr"]


@pytest.mark.parametrize("spelling", ["es", "ES", " es-MX", "es_ES.UTF-8", "Español", "español"])
def test_ordinary_spellings(spelling):
    kc.use_language(spelling)
    assert spoken() == "es"


def test_a_language_that_we_lack_changes_nothing():
    kc.use_language("fr")
    with pytest.raises(ValueError, match=r"no language 'de': choose from en \(English\), es \(Esp"):
        kc.use_language("de")
    with pytest.raises(TypeError, match='a code such as "es", not None'):
        kc.use_language(None)
    assert spoken() == "fr"


def test_english_whatever_the_systems_locale():
    code = "import kcwidget as kc; print(kc.Game(seed=1).position.why_not('end'))"
    spanish = dict.fromkeys(["LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"], "es_ES.UTF-8")
    said = subprocess.check_output([sys.executable, "-c", code], env=os.environ | spanish)
    assert said.startswith(b"Draw a card first.")


def test_threads_speak_their_own_at_once(pseudo_language):
    both = Barrier(2)

    def speak(language):
        with speaking(language):
            both.wait()
            said = card_count(3)
            both.wait()
        return said

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(speak, ["en", pseudo_language])) == ["3 cards", pseudo("3 cards")]


def test_what_was_said_can_be_said_again_gaps_and_all(pseudo_language):
    said = together(say("That didn't work."), places("NSW"))
    kept = copy.deepcopy({"line": (said, "Ada's own words"), "cards": [card_count(1), 7]})
    with speaking(pseudo_language):
        again = reworded(kept)
    assert english_in(again["line"][0]) == []
    assert again["line"][1] == "Ada's own words"
    assert again["cards"] == [pseudo("1 card"), 7]
    assert in_english(again) == kept
    assert said == "That didn't work. the north, the south and the west"


def test_what_was_said_travels_as_plain_text():
    unpickled = pickle.loads(pickle.dumps(card_count(2)))
    assert (type(unpickled), unpickled) == (str, "2 cards")


def test_what_fills_a_gap_stays_text():
    assert say("{name} has {card}.", name=r"\1 {card}", card="4♠") == r"\1 {card} has 4♠."


@pytest.mark.parametrize("language", ["en", "es"])
def test_what_is_public_is_exactly_str(language, twist):
    """YAML, marshal and others refuse a subclass."""
    kc.use_language(language)
    game = kc.Game(seed=1)
    for _ in range(4):
        game.play_turn(kc.bots.beginner)
    refusal, task, review = twist.why_not("9H on N"), kc.puzzle("runs", seed=1), kc.review(game)
    things = [
        game, game.turns[0], twist, twist.view(), twist.picture(), refusal, kc.IllegalMove(refusal),
        task, task.attempt([]), kc.Puzzle("runs"), kc.puzzle_set("runs"), review,
        review.turns[0], review.turns[0].attempt("draw"), kc.Rules(),
    ]  # fmt: skip
    found = {"move_list": game.move_list(), "hint": task.hints[0], "goal": str(task.goal)}
    for thing in things:
        kind = type(thing).__name__
        found |= {f"str({kind})": str(thing), f"repr({kind})": repr(thing)}
        found |= {f"{kind}.{name}": getattr(thing, name) for name in dir(thing) if name[0] != "_"}
    assert type(found["Attempt.feedback"]) is str
    assert [name for name, value in found.items() if is_said(value)] == []
