"""Who sits at a table: which seats are bots, and whose hand may be shown."""

from __future__ import annotations

from collections.abc import Mapping

from kcwidget.display.scene import Hands, Scene
from kcwidget.display.story import Frame, frames_of, scene_at
from kcwidget.engine.game import Game
from kcwidget.engine.players import Bot, seat_of
from kcwidget.engine.scoring import add_deal

Bots = Mapping[str, Bot] | Mapping[int, Bot]


class BotFailed(ValueError):
    """A bot raised an exception or tried an illegal move."""


class Sitting:
    def __init__(self, game: Game, bots: Bots, earlier_points: list[int] | None = None) -> None:
        """`earlier_points` are the totals before this deal, when score is kept."""
        if not isinstance(bots, Mapping):
            raise TypeError('bots says who each bot plays for, as in {"Ben": kc.bots.beginner}')
        self.game = game
        self.earlier_points = earlier_points
        self.hands: Hands = "own"
        self.bots = {seat_of(player, game.players): bot for player, bot in bots.items()}
        for bot in self.bots.values():
            if not callable(bot):
                raise TypeError(f"a bot is a function, such as kc.bots.beginner, not {bot!r}")
        self.people = [seat for seat in range(len(game.players)) if seat not in self.bots]
        # Once people play by clicks they share a screen, and hands are private. While cells do
        # the playing, the table simply follows the mover.
        self.private = False
        self.uncovered: int | None = None

    def viewer_at(self, step: int) -> int | None:
        positions = self.game._record.positions
        if self.hands == "none":
            return None
        if len(self.people) == 1:
            return self.people[0]
        if self._keeps_secrets and not positions[-1].is_over:
            return None if self.covered_for is not None else self.uncovered
        movers = (position.seat for position in positions[step::-1])
        if not self.people:
            return next(movers)
        return next((seat for seat in movers if seat in self.people), self.people[0])

    @property
    def _keeps_secrets(self) -> bool:
        return self.private and self.hands == "own" and len(self.people) > 1

    @property
    def totals(self) -> list[int] | None:
        return self.earlier_points and add_deal(self.earlier_points, self.game.position)

    @property
    def covered_for(self) -> int | None:
        """The person who must take the screen before their hand is shown."""
        game = self.game
        latest = game._record.positions[game.last_step if game._looking_back else game.step]
        waiting = self._keeps_secrets and not latest.is_over
        return (
            latest.seat
            if waiting and latest.seat in self.people and latest.seat != self.uncovered
            else None
        )

    @property
    def bot_to_move(self) -> bool:
        return not self.game.position.is_over and self.game.position.seat in self.bots

    def scene(self, step: int | None = None) -> Scene:
        step = self.game.step if step is None else step
        return scene_at(self.game, step, self.viewer_at(step), self.hands)

    def play_bots(self) -> None:
        while self.bot_to_move:
            seat = self.game.position.seat
            try:
                self.game.play_turn(self.bots[seat])
            except Exception as error:
                cause = f"{type(error).__name__}: {error}"
                raise BotFailed(
                    f"The bot for {self.game.players[seat]} stopped with {cause}"
                ) from error

    def frames_since(self, step: int, *, with_cut: bool = False) -> list[Frame]:
        steps = range(step, self.game.step + 1)
        scenes = [self.scene(each) for each in steps]
        return frames_of(self.game, steps, scenes, scenes[-1], with_cut=with_cut)

    def undo_step(self) -> int | None:
        """The step before the last move that a person made."""
        positions = self.game._record.positions
        steps = reversed(range(self.game.step))
        return next((step for step in steps if positions[step].seat in self.people), None)
