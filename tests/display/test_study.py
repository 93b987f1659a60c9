from support import DATA

import kcwidget as kc


def test_a_picture_shows_the_steps_comment_and_marks(twist):
    game = kc.Game(start=twist)
    plain, comment = game.picture().svg, "<b>Look</b> & see."
    expected = game.picture(comment, arrows="S to N", highlights="2C N").svg
    game.annotate(comment, arrows="S to N", highlights="2C")
    assert game.picture(highlights="N").svg == expected != plain
    assert "&lt;b&gt;Look" in game._repr_html_() and comment in str(game)
    assert game.picture("Mine.").caption == "Mine."
    assert game.play("S to N", comment="Done.").picture().caption == "Done."


def test_the_move_list_has_comments_marks_and_branches():
    lines = kc.Game.load(DATA / "game-v2.txt").move_list().splitlines()
    assert [line.strip() for line in lines[:6]] == [
        "> Nothing fits.",
        ">",
        "> Or does it?",
        "Arrows: S to N",
        "Highlights: 2C, 3H",
        "Turn 1",
    ]
    game = kc.Game(seed=1)
    game.play("draw", comment="First.")
    game.branch("end", comment="Lazy.").branch("draw")
    assert game.move_list().splitlines()[2:] == [
        "      > First.",
        "      What if: end",
        "        > Lazy.",
        "        It has 1 what-if.",
    ]


def test_a_frame_has_a_row_for_each_move(twist):
    game = kc.Game(["Ada", "Ben"], start=twist)
    assert game.to_frame().shape == (0, 6)
    game.play("S to N, 9H under W, 4S on S, end, draw")
    frame = game.to_frame()
    assert list(frame) == ["turn", "player", "move", "kind", "hand_size", "vacancies"]
    assert list(frame.loc[2]) == [1, "Ada", "9H under W", "under", len(twist.hands[0]) - 1, 1]
    assert list(frame.loc[5]) == [2, "Ben", "draw", "draw", 8, 0]
    game.undo()
    game.seek(1)
    assert list(game.to_frame().index) == [1, 2, 3, 4]
