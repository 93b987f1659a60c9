"""The training command."""

from pathlib import Path
from typing import Annotated

import typer

from .schedule import ROUNDS, against_greedy, save, train


def main(
    path: Annotated[Path, typer.Argument(help="Where to write the weights, after every round.")],
    games: Annotated[int, typer.Option(min=ROUNDS)] = 500_000,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1)] = 1,
) -> None:
    """Train the expert's evaluator by self-play."""
    for number, net in enumerate(train(games, seed), 1):
        save(net, path)
        print(
            f"round {number} of {ROUNDS}: {against_greedy(net, 500):.0%} against greedy", flush=True
        )


if __name__ == "__main__":
    typer.run(main)
