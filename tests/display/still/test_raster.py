import pytest
from PIL import Image, ImageChops, ImageColor, ImageSequence

import kcwidget as kc
from kcwidget.display.still.colors import ORCHID
from kcwidget.display.still.layout import BOARD_BOTTOM, HAND_HEIGHT

P = kc.position(north="4C", south="2S", west="8H", hand="3H 9S 5C QD")
CAPTION_TOP = BOARD_BOTTOM + HAND_HEIGHT


def ink_of(caption, folder):
    P.picture(caption).save(folder / "slide.PNG")
    with Image.open(folder / "slide.PNG") as image:
        assert (image.format, image.width) == ("PNG", 1840)
        strip = image.crop((0, 2 * CAPTION_TOP + 2, image.width, image.height - 28))
    return strip.convert("L").point(lambda level: 255 * (level < 100))


def test_suits_and_accents_are_drawn_and_not_boxes(tmp_path):
    assert len({ink_of(sign, tmp_path).tobytes() for sign in "♠♥é"}) == 3


def test_a_wide_caption_stays_inside_the_picture(tmp_path):
    _, _, right, bottom = ink_of("DON'T GO ROUND " * 9 + "m" * 90, tmp_path).getbbox()
    assert 1500 < right < 1820
    assert bottom > 150


def test_a_gif_has_each_step_with_its_comment_and_marks(tmp_path):
    game = kc.Game(start=P)
    game.play("3H on N, S to N")
    game.annotate("Now look west. " * 9, highlights="W")
    game.play("9S under W, 5C on S")
    game.seek(1)
    game.save_gif(tmp_path / "turn.gif", start=1, stop=3)
    assert game.step == 1
    with Image.open(tmp_path / "turn.gif") as gif:
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]

    def marked(frame):
        gap = ImageChops.difference(frame, Image.new("RGB", frame.size, ImageColor.getrgb(ORCHID)))
        return sum(gap.convert("L").histogram()[:8]) > 500

    assert [marked(frame) for frame in frames] == [False, True, False]
    assert frames[1].info["duration"] > frames[2].info["duration"] > frames[0].info["duration"]


def test_a_gif_refuses_steps_that_are_not_there(tmp_path):
    game = kc.Game(start=P)
    with pytest.raises(ValueError, match="stop must be from 0 to 0, not 2"):
        game.save_gif(tmp_path / "a.gif", stop=2)
    assert list(tmp_path.iterdir()) == []
    with pytest.warns(UserWarning, match=r"picture\(\)\.save"):
        game.save_gif(tmp_path / "a.png")
