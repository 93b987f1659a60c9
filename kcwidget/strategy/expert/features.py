"""What the evaluator sees at the end of a turn. Its trainer numbers the inputs with these too.

Suits don't matter, nor which pile lies where. All that matters about a rung is how many of its two
cards are held, lie on the board and head a side, and how many places take one.
"""

RUNGS = 13
CODES = 30
"""The states of one rung. A ladder has an input for each state of each rung."""

MOST_CARDS, MOST_STOCK = 19, 34
# Where each group of the other inputs starts.
OWN = 0
OTHER = OWN + MOST_CARDS + 1
STOCK = OTHER + MOST_CARDS + 1
PASSED = STOCK + MOST_STOCK + 1
COUNTS = PASSED + 4

Codes = tuple[int, ...]
"""The code of each rung of one ladder, from the Ace up."""
Rows = tuple[int, int, int, int]


def rung_code(held: int, board: int, heads: int, places: int) -> int:
    """A number below CODES. `held + board` is at most 2, and `heads` at most `board`."""
    if board == 0:
        return 3 * held + places
    if board == 1:
        return 3 * (3 + 2 * held + heads) + places
    return 3 * (7 + heads) + places


def count_rows(own: int, other: int, stock: int, passed: bool) -> Rows:
    """The inputs for the sizes of both hands and the stock, and for a pass that offers a block."""
    offer = 0
    if passed and stock == 0:
        offer = 1 if own < other else 2 if own == other else 3
    return (
        OWN + min(own, MOST_CARDS),
        OTHER + min(other, MOST_CARDS),
        STOCK + min(stock, MOST_STOCK),
        PASSED + offer,
    )
