"""Several pupils at once on the real server, which is killed in the middle."""

import psutil
from playwright.sync_api import expect
from support.access import violations
from support.servers import class_server, ends_soon
from support.table_page import TablePage

import kcwidget as kc


def give_name(page, name):
    page.locator("#name").fill(name)
    page.get_by_role("button", name="Start").click()


def player_in(page):
    return TablePage(page.locator(".kc-player"))


def test_a_class_survives_a_killed_server(open_page, tmp_path, twist):
    lesson = kc.Lesson("Upward", [kc.Task("Get rid of three.", twist, "shed 3")])
    lesson.save(tmp_path / "up.toml")
    pages = [open_page(width=width, height=800) for width in (1280, 360, 1024)]
    lines = ["S to N", "S to N, 9H under W", "N to W"]

    with class_server(tmp_path, "up.toml") as server:
        for page, name in zip(pages, ["Ada", "<b>Zoë</b>", "ada"], strict=True):
            page.goto(server.link)
            give_name(page, name)
        expect(pages[2].locator("main")).to_contain_text("Is that you?")
        assert violations(pages[2].locator("html")) == []
        give_name(pages[2], "Ada Two")
        for page, line in zip(pages, lines, strict=True):
            player_in(page).play(line)
        expect(pages[1].locator("header")).to_contain_text("<b>Zoë</b>")
        assert violations(pages[1].locator("html")) == []
        assert pages[1].evaluate("document.documentElement.scrollWidth") <= 360
        pages[0].reload()
        player_in(pages[0]).expect_pile("S", "")

        kernels = psutil.Process(server.process.pid).children()
        server.process.kill()
        player_in(pages[0]).press("Hint")
        expect(player_in(pages[0]).line).to_contain_text("Reload this page")
        assert kernels and all(ends_soon(kernel.pid) for kernel in kernels)

    with class_server(tmp_path, "up.toml", port=server.port) as again:
        assert again.link == server.link
        pages[0].reload()
        pages[1].goto(again.link)
        pages[1].get_by_role("link", name="Carry on").click()
        tomorrow = open_page()
        tomorrow.goto(again.link)
        give_name(tomorrow, "ada two")
        tomorrow.get_by_role("button", name="Yes, that's me").click()
        player_in(pages[0]).expect_pile("N", "5D 4C 3H 2C AH")
        player_in(tomorrow).expect_pile("N", "")
        player_in(pages[1]).play("10S under W, 4S on S")
        expect(player_in(pages[1]).line).to_contain_text("Well done!")

        teacher = open_page()
        teacher.goto(again.teacher_link)
        expect(teacher.locator(".kc-class")).to_contain_text("Ada Two", timeout=60_000)
        assert "key" not in teacher.url
        teacher.get_by_role("button", name="Hide names").click()
        expect(teacher.locator(".kc-class")).not_to_contain_text("Ada Two")
        teacher.reload()
        expect(teacher.locator(".kc-class")).to_contain_text("Pupil 1")
    assert kc.Progress(tmp_path / "results", "<b>Zoë</b>").states(lesson) == ["solved"]


def test_a_page_that_loses_its_widget_reloads_once_and_then_offers_a_link(open_page, tmp_path):
    page = open_page()
    page.add_init_script(
        """sessionStorage.loads = +(sessionStorage.loads ?? 0) + 1;
        if (sessionStorage.loads <= 2) addEventListener("DOMContentLoaded", () => {
            const output = document.querySelector("#rendered_cells script");
            output.text = output.text.replace('"model_id": "', "$&lost");
        });"""
    )
    with class_server(tmp_path, "1", "--max-pupils=1") as server:
        page.request.post(server.link, form={"name": "Ada"}, max_redirects=0)
        page.goto(f"{server.url}/lesson")
        page.wait_for_function("sessionStorage.loads == 2", timeout=60_000)
        page.get_by_role("link", name="Try again").click(timeout=60_000)
        player_in(page)
        assert page.evaluate("sessionStorage.loads") == "3"
