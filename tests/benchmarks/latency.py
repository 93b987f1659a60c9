"""Click to updated DOM in JupyterLab, beside a bare anywidget in the same notebook; and sizes."""

import json
import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.browsing import Notebook, chromium, new_page
from support.servers import jupyter
from support.table_page import TablePage
from timing import hardware

import kcwidget as kc
from kcwidget.static import bundled

ROUNDS = 150
TABLE = """import kcwidget as kc
game = kc.Game(["You", "Ben"], seed=3)
while len(game.turns) < 8 or game.position.seat: game.play_turn(kc.bots.beginner)
game.play("draw")
table = kc.Table(game, bots={"Ben": kc.bots.beginner}, language="es"); table"""
BARE = '''import anywidget, traitlets
class Bare(anywidget.AnyWidget):
    _esm = """export default { render({model, el}) {
        el.innerHTML = '<div class="bare" data-revision="0"><button>0</button></div>';
        el.querySelector("button").onclick = () => model.send({});
        model.on("change:state", () => {
            el.firstChild.dataset.revision = model.get("state").n;
            el.querySelector("button").textContent = model.get("state").n;
        });
    }}"""
    state = traitlets.Dict({"n": 0}).tag(sync=True)
bare = Bare()
bare.on_msg(lambda *_: setattr(bare, "state", {"n": bare.state["n"] + 1, "pad": "x" * 2000}))
bare'''
TIME_A_CLICK = """(button) => new Promise((done) => {
    const root = button.closest("[data-revision]");
    const observer = new MutationObserver(() => {
        observer.disconnect();
        done(performance.now() - start);
    });
    observer.observe(root, {attributeFilter: ["data-revision"]});
    const start = performance.now();
    button.dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 1}));
})"""


def round_trips(notebook):
    table = TablePage(notebook.page.locator(".kc-table"))
    bare = notebook.page.locator(".bare button")
    move = next(move for move in notebook.value("game.position.legal_moves()") if " on " in move)
    times = {"table": [], "bare": []}
    for _ in range(ROUNDS):
        table.card(move.split()[0]).dispatch_event("click", {"detail": 1})
        for name, button in (("table", table.target(move)), ("bare", bare)):
            table.settle()
            notebook.page.wait_for_timeout(150)
            times[name].append(button.evaluate(TIME_A_CLICK))
        table.answered(lambda: table.button("Deshacer").dispatch_event("click"))
    return times


def largest_state():
    sizes = []
    for players in range(2, 7):
        table = kc.Table(kc.Game(players, seed=players), language="es")
        while not table.game.position.is_over:
            table.game.play_turn(kc.bots.random)
            sizes.append(len(json.dumps(table._state)))
    return max(sizes)


def main():
    print(hardware())
    with (
        tempfile.TemporaryDirectory() as root,
        jupyter(Path(root)) as server,
        chromium() as browser,
    ):
        notebook = Notebook(new_page(browser, height=1500), server, [TABLE, BARE])
        notebook.run(0)
        notebook.run(1)
        times = round_trips(notebook)
    for label, index in (("median", 9), ("p95", 18)):
        table, bare = (statistics.quantiles(times[name], n=20)[index] for name in times)
        print(f"{label}: table {table:.1f} ms, bare {bare:.1f} ms, {table / bare:.2f} times")
    print(
        f"script and styles: {len((bundled('table.js') + bundled('table.css')).encode()):,} bytes"
    )
    print(f"largest state: {largest_state():,} bytes")


if __name__ == "__main__":
    main()
