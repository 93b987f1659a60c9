import runpy
from pathlib import Path
from typing import Annotated, Literal, TypedDict

import pytest

from kcwidget.screens.intents import fits, intent
from kcwidget.screens.screen import Screen


def test_typescript_has_python_s_types():
    writer = runpy.run_path(str(Path(__file__).parents[2] / "js" / "write_types.py"))
    assert writer["TARGET"].read_text("utf-8") == writer["protocol"](), "run js/write_types.py"


class Pair(TypedDict):
    seats: list[tuple[str, int]]


@pytest.mark.parametrize(
    ("kind", "good", "bad"),
    [
        (int, 1, True),
        (Annotated[int, range(2)] | None, None, 2),
        (Annotated[str, {"a": 1}], "a", ["a"]),
        (Literal[1], 1, 1.0),
        (dict[str, bool], {"a": True}, {"a": 1}),
        (Pair, {"seats": [["Ada", 1]]}, {"seats": [["Ada"]]}),
        (Pair, {"seats": []}, {"seats": [], "more": 1}),
    ],
)
def test_a_detail_must_have_its_type(kind, good, bad):
    assert fits(good, kind)
    assert not fits(bad, kind)


class Counting(Screen):
    total = 1

    @intent
    def on_add(self, amount: int = 1) -> None:
        self.total += amount

    def on_secret(self):
        self.total = 99

    def build(self):
        return {"_state": {**self.stamp(), "share": 6 // self.total}}

    def still(self):
        return "", ""


def test_only_fresh_well_formed_intents_count_and_each_once():
    screen = Counting()
    for kind, name, revision, amount in [
        ("add", "a", 0, 2), ("add", "a", 0, 2), ("add", "b", 1, 2), ("add", "c", 0, "2"),
        ("secret", "d", 0, 2), ("change", "e", 0, 2),
    ]:  # fmt: skip
        screen.receive({"type": kind, "id": name, "revision": revision, "amount": amount})
    assert screen.parts()["_state"] == {**screen.stamp(), "share": 2, "answered": ["a", "b", "c"]}


def test_a_state_that_fails_leaves_the_last_one_with_a_notice():
    screen = Counting()
    screen.parts()
    screen.receive({"type": "add", "id": "a", "revision": 0, "amount": -1})
    state = screen.parts()["_state"]
    assert (state["share"], state["answered"]) == (6, ["a"])
    assert "ZeroDivisionError" in state["notice"]["line"][1]
