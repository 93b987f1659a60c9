"""Who gets in, and what they can reach, on a real server."""

import asyncio
from types import SimpleNamespace

import pytest
from support.pupil import Pupil
from support.servers import class_server
from tornado.httpclient import HTTPClientError
from typer.testing import CliRunner

import kcwidget as kc
from kcwidget.cli import app
from kcwidget.server import access
from kcwidget.server.settings import KEYS_FILE, Keys


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with class_server(tmp_path_factory.mktemp("class"), "3", "--max-pupils=4") as server:
        yield server


def test_it_prints_a_loopback_link_and_a_qr_code(server):
    assert server.link.startswith("http://127.0.0.1:")
    assert "▀" in (server.root / "server.log").read_text("utf-8")


def test_nobody_gets_in_without_the_code(server):
    async def knock():
        stranger = Pupil(server)
        assert (await stranger.fetch("/")).code == 403
        assert (await stranger.fetch("/?code=wrong", method="POST", body="name=Eve")).code == 403
        assert (await stranger.fetch("/lesson")).headers["Location"] == "/"
        assert (await stranger.give_name(" ")).code == 400

    asyncio.run(knock())
    assert not list((server.root / "results").glob("eve*"))


def test_a_pupil_can_t_run_code_read_files_or_reach_anyone_else(server):
    marker = server.root / "ran"

    async def try_everything():
        ada = await Pupil(server).join("Ada'); __import__('os').mkdir('ran') #")
        ben = await Pupil(server).join("Ben")
        await ada.post("execute_request", {"code": f"open({str(marker)!r}, 'w')", "silent": False})
        assert (await ada.send("next"))["index"] == 1
        log = server.root / "server.log"
        for path in (
            f"/voila/files/results/{KEYS_FILE}", f"/results/{KEYS_FILE}", "/api/contents",
            f"/voila/static/{'..%2f' * 12}{log}", f"/voila/static/{log}", "/voila/tree",
            f"/voila/labextensions/{log}", f"/voila/api/themes/{log}",
            "/teacher", "/teacher?key=guess", "/api/kernels", f"/api/kernels/{ben.kernel}",
        ):  # fmt: skip
            assert (await ada.fetch(path)).code in (403, 404), path
        assert (
            await ada.fetch(f"/voila/api/shutdown/{ben.kernel}", method="POST", body="")
        ).code == 403
        with pytest.raises(HTTPClientError, match="403"):
            await ada.connect(ben.kernel)
        assert (await ben.send("next"))["index"] == 1

    asyncio.run(try_everything())
    assert not marker.exists()


def test_the_teacher_s_cookie_only_counts_on_the_server_s_own_computer():
    def asking_from(address):
        return SimpleNamespace(
            request=SimpleNamespace(remote_ip=address),
            settings={"class": SimpleNamespace(host="0.0.0.0")},
            get_signed_cookie=lambda name: b"yes",
        )

    assert access.is_teacher(asking_from("127.0.0.1"))
    assert not access.is_teacher(asking_from("192.0.2.7"))


def test_guessing_the_code_is_slowed():
    guesses = access.Guesses()
    for _ in range(20):
        assert not guesses.too_many("a")
        guesses.count("a")
    assert guesses.too_many("a")
    assert not guesses.too_many("b")


def test_a_full_class_says_so_until_an_idle_kernel_ends(tmp_path):
    async def crowd(server):
        ada, ben = await Pupil(server).join("Ada"), Pupil(server)
        await ada.open_lesson()  # a refresh takes no second place
        refused = await ben.give_name("Ben")
        assert (refused.code, b"class is full" in refused.body) == (503, True)
        for _ in range(60):
            if (await ben.give_name("Ben")).code == 303:
                return await ada.fetch(f"/api/kernels/{ada.kernel}")
            await asyncio.sleep(0.5)
        pytest.fail("the idle kernel never ended")

    with class_server(tmp_path, "3", "--max-pupils=1", "--idle-minutes=0.08") as server:
        assert asyncio.run(crowd(server)).code == 403


def test_keys_outlive_a_restart_and_damage_is_named(tmp_path):
    assert Keys.kept_in(tmp_path) == Keys.kept_in(tmp_path)
    (tmp_path / KEYS_FILE).write_text("[")
    with pytest.raises(ValueError, match="is damaged: delete it"):
        Keys.kept_in(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["serve", "missing.toml"], "no lesson file"),
        (["serve", "99"], "from 1 to"),
        (["report", "runz"], "`runs`"),
    ],
)
def test_bad_arguments_get_one_line(arguments, cause, tmp_path):
    result = CliRunner().invoke(app, [*arguments, f"--folder={tmp_path}"])
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert cause in result.output


def test_a_port_in_use_gets_one_line(server, tmp_path):
    result = CliRunner().invoke(
        app, ["serve", "3", f"--folder={tmp_path}", f"--port={server.port}"]
    )
    assert "is in use" in result.output


def test_the_report_command_prints_and_exports(tmp_path):
    kc.Progress(tmp_path, "Zoë").record(kc.course()[0], 0)
    result = CliRunner().invoke(
        app, ["report", f"--folder={tmp_path}", f"--csv={tmp_path / 'm.csv'}"]
    )
    assert result.exit_code == 0
    assert "Zoë" in (tmp_path / "m.csv").read_text("utf-8-sig")


def test_a_report_on_nothing_never_overwrites_marks(tmp_path):
    marks = tmp_path / "marks.csv"
    marks.write_text("good")
    kc.Progress(tmp_path, "Ada").record(kc.course()[0], 0)
    for slip in (["5", f"--folder={tmp_path}"], [f"--folder={tmp_path / 'typo'}"]):
        assert CliRunner().invoke(app, ["report", *slip, f"--csv={marks}"]).exit_code == 1
    assert marks.read_text() == "good"
