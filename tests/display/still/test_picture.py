import base64
import re
from xml.etree import ElementTree

import pytest
from IPython.lib.pretty import pretty
from support.playing import RULE_MIXES, finish

import kcwidget as kc


def drawn(picture, attribute):
    elements = ElementTree.fromstring(picture.svg).iter()
    return [element.get(attribute) for element in elements if element.get(attribute)]


def test_everything_shows_as_an_image_with_alt_text(twist):
    game = kc.Game(["Ada", "Ben"], start=twist)
    played = game.play("S to N")
    for thing in (game.position, game.position.view(), game, played, game.turns[0]):
        html = thing._repr_html_()
        image = re.search(r'<img src="data:image/svg\+xml;base64,([^"]+)" alt="([^"]+)"', html)
        assert ">Vacancy<" in base64.b64decode(image[1]).decode()
        assert "South: vacant" in image[2]
        assert "S  (vacancy)" in pretty(thing)


def test_a_turn_has_an_arrow_for_each_play_and_a_caption(twist):
    picture = kc.Game(["Ada", "Ben"], start=twist).play("S to N, 9H 10S under W, 4S on S").picture()
    assert drawn(picture, "data-arrow") == ["on", "under", "on"]
    assert picture.caption == (
        "Ada moves the south pile onto 3♥ in the north, plays 9♥ and 10♠ under 8♣ in the west, "
        "then fills the south with 4♠. Ada has filled the south, so the turn is closing."
    )


def test_only_the_chosen_hands_are_drawn(twist):
    board = {card for pile in twist.piles.values() for card in pile}
    mine, theirs = map(set, twist.hands)
    assert set(drawn(twist.picture(), "data-card")) == board | mine
    assert set(drawn(twist.picture(hands="none"), "data-card")) == board
    assert set(drawn(twist.picture(hands="all"), "data-card")) == board | mine | theirs


def test_a_game_does_not_name_the_card_that_the_last_player_drew():
    game = kc.Game(["Ada", "Ben"], start=kc.position(hand="9H", stock="5C ...", phase="draw"))
    turn = game.play("draw, end")
    assert "5♣" in str(turn)
    assert "5♣" not in str(game)


@pytest.mark.parametrize("rules", RULE_MIXES[::7], ids=str)
def test_every_turn_of_a_game_draws_as_well_formed_svg(rules):
    game = finish(kc.Game(4, seed=3, rules=rules))
    for turn in game.turns:
        assert set(turn.after.hands[turn.seat]) <= set(drawn(turn.picture(), "data-card"))
    assert "wins!" in game.picture().caption


def test_names_and_captions_stay_text(twist):
    name = '<script>"\x00\ud800&'
    picture = kc.Game([name, "Ben" * 300], start=twist).picture(caption=f"</p>{name}")
    assert "<script>" not in picture._repr_html_()
    assert "<script>" in "".join(ElementTree.fromstring(picture.svg).itertext())


def test_annotations(twist):
    picture = twist.picture("Look.", arrows="S to N, 9H under W, end", highlights="9H N E, stock")
    assert drawn(picture, "data-arrow") == ["on", "under"]
    assert picture._annotations["highlights"] == ["9H", "N", "E", "stock"]
    with pytest.raises(kc.NotationError, match="AH or 10H"):
        twist.picture(highlights="1H")
    with pytest.raises(ValueError, match="did you mean `all`"):
        twist.picture(hands="al")


def test_saving(twist, tmp_path):
    twist.picture("For the slide").save(tmp_path / "a.svg")
    assert "For the slide" in "".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    with pytest.raises(ValueError, match=r"a\.svg"):
        twist.picture().save(tmp_path / "a.jpg")
