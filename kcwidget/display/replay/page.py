"""A game as one web page that replays it, with no kernel and no network."""

from __future__ import annotations

from jinja2 import Environment, PackageLoader

from kcwidget.display.narration import tell_result
from kcwidget.display.scene import as_hands
from kcwidget.display.story import frames_of, list_moves, scene_at, tell_step
from kcwidget.engine.game import Game, history_of
from kcwidget.engine.text.words import join, say
from kcwidget.static import bundled


def replay_page(game: Game, hands: str) -> str:
    history = history_of(game)
    positions = history.record.positions[: history.end + 1]
    steps = range(len(positions))
    scenes = [scene_at(game, step, positions[step].seat, as_hands(hands)) for step in steps]
    frames = frames_of(game, steps, scenes, scenes[-1])
    frames[0]["line"] = "Press play, or step forward.", tell_step(game, 0)
    if positions[-1].is_over:
        frames[-1]["line"] = tell_result(positions[-1], game.players)[0], frames[-1]["line"][1]
    recording = {
        "end": scenes[-1],
        "frames": frames,
        "entries": list_moves(game),
        "turn_starts": history.turn_starts(),
    }
    templates = Environment(loader=PackageLoader(__package__), autoescape=True)
    page = templates.get_template("replay.html").render(
        title=say("Kings in the Corner: {names}", names=join(game.players)),
        move_list=game.move_list(),
        data={"recording": recording},
        script=bundled("replay.js"),
        styles=bundled("replay.css"),
    )
    return page.encode("utf-8", "replace").decode()  # a name may hold half a surrogate pair
