"""The chat page in a real browser."""

import base64
import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from agent import Settings
from agent.store.accounts import AccountStore
from agent.store.database import open_database
from tests.conftest import require
from tests.hosting.servers import Launched, in_process
from tests.interface.browser import DESKTOP, PHONE, Gardener, serious_findings
from tests.scripted_server import Say, stock

OFFICE = {"office_name": "Linden Extension", "office_contact": "555-0142"}
ANN = ("ann", "correct horse battery")
HAND_OVER = """(box, [kind, name, base64]) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(atob(base64), c => c.charCodeAt(0))], name));
    box.dispatchEvent(kind === "paste"
        ? new ClipboardEvent(kind, {clipboardData: data, bubbles: true})
        : new DragEvent(kind, {dataTransfer: data, bubbles: true}));
}"""


@pytest.fixture(scope="module")
def browser():
    require(shutil.which("chromium"), "needs chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    with in_process(Settings(home=tmp_path_factory.mktemp("home"), **OFFICE), page=True) as service:
        yield service.url


def expect_shown(images, count):
    expect(images).to_have_count(count)
    for image in images.all():
        assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0


@pytest.mark.parametrize(
    "device", [PHONE | {"color_scheme": "dark"}, DESKTOP], ids=["dark phone", "light desktop"]
)
def test_a_whole_consultation(browser, address, photo, device):
    me = Gardener(browser, address, **device)
    page = me.page
    expect(page.get_by_text("A built-in handbook answers").first).to_be_visible()
    me.check_access()
    page.get_by_label("Where do you garden?").fill("Maryland")
    with page.expect_file_chooser() as chooser:
        me.button("Take a photo" if "is_mobile" in device else "Add photos").click()
    chooser.value.set_files(photo)
    me.say("My tomato leaves have spots")
    expect_shown(page.locator(".exchange img"), 1)
    expect(me.card).to_contain_text("What would help")
    expect(me.button("Not sure")).to_be_visible()
    me.check_access()

    me.tap("Rings like a target")
    if me.button("Just answer").is_visible():
        me.tap("Just answer")
    expect(me.replies.last).to_contain_text("early blight")
    assert "Clarify" not in page.locator("#clinic").inner_text()
    page.get_by_role("group", name="Did this help?").get_by_text("No").click()
    expect(me.replies.last).to_contain_text("Linden Extension (555-0142)")
    me.check_access()
    me.tap("How do I prevent it?")

    me.open_panel("Your case")
    expect(me.card.locator(".causes li").first).to_contain_text("Early blight")
    expect(me.card).to_contain_text("Maryland")
    me.check_access()
    me.button("Change plant").click()
    page.get_by_label("What is right?").fill("hydrangea")
    me.check_access()
    me.tap("Save")
    expect(me.card.locator(".facts")).to_contain_text("Hydrangea")
    expect(me.card.locator(".causes li").first).not_to_contain_text("Early blight")

    before = page.locator("#dialogue").text_content()
    me.box.fill("half a thought")
    page.reload()
    expect(me.box).to_have_value("half a thought")
    expect(page.locator("#dialogue")).to_have_text(before)
    expect(page.locator("[data-rate=false][aria-pressed=true]")).to_have_count(1)
    stored_photo = address + page.locator(".exchange img").get_attribute("src")
    assert page.request.get(stored_photo).status == 200

    me.open_panel("Your conversations")
    me.check_access()
    me.button("Delete My tomato").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.locator(".history")).to_contain_text("None yet")
    expect(me.replies).to_have_count(0)
    expect(page.locator("#place")).to_have_value("Maryland")
    assert page.request.get(stored_photo).status == 404
    assert (me.errors, me.outside_requests) == ([], [])


def test_photos_by_every_way_a_long_paste_and_the_printable_case(
    browser, address, photo, data, tmp_path
):
    me = Gardener(browser, address, **DESKTOP)
    page = me.page
    page.locator("#files").set_input_files([data / "photos/formats/IMG_5195.HEIC", photo])
    encoded = base64.b64encode(photo.read_bytes()).decode()
    me.box.evaluate(HAND_OVER, ["paste", "pasted.jpg", encoded])
    me.box.evaluate(HAND_OVER, ["drop", "dropped.jpg", encoded])
    me.box.evaluate(HAND_OVER, ["drop", "broken.jpg", "AAAA"])
    expect(me.problem).to_contain_text("broken.jpg was not added (damaged")
    expect_shown(page.locator(".attached img"), 4)
    me.button("Remove pasted.jpg").click()
    me.button("Remove dropped.jpg").click()

    too_long = "My rose is wilting. " * 2600
    me.box.fill(too_long)
    me.box.press("Enter")
    expect(me.problem).to_contain_text("the limit is 50,000")
    expect(me.box).to_have_value(too_long)
    text = "<img src=/healthz> *x* ![x](/healthz) ${7*7} {{value}} " + too_long[:3000].strip()
    with page.expect_request("**/queue/join*") as sent:
        me.say(text)
    assert sent.value.post_data_json["event_data"]["date"] == "2025-7-2"
    expect(page.locator(".exchange .gardener p")).to_have_text(text)
    expect_shown(page.locator(".exchange img"), 2)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download to print").click()
    download.value.save_as(tmp_path / "case.html")
    paper = browser.new_context(offline=True).new_page()
    paper.set_content((tmp_path / "case.html").read_text(encoding="utf-8"))
    expect_shown(paper.locator("img"), 2)
    expect(paper.locator(".gardener")).to_contain_text(text)
    assert serious_findings(paper) == []

    stranger = Gardener(browser, address, page.url.removeprefix(address), **DESKTOP)
    expect(stranger.problem).to_contain_text("no longer here")
    expect(stranger.page.locator("#clinic")).not_to_contain_text("wilting")


def test_a_model_by_keyboard_and_a_server_that_dies_in_mid_turn(browser, server, home, tmp_path):
    hostile = "**Blight** ![a](http://127.0.0.1:1/a) <a href=javascript:x()>b</a> <img src=c>"
    server.will(stock(goal=hostile), hostile, Say(hang=True), stock(), "Yes, it can.")
    with closing(open_database(home)) as database:
        AccountStore(database).set_password(*ANN)
    with Launched(tmp_path, "--base-url", server.url, "--model", "leaf-7b") as first:
        me = Gardener(browser, first.ready().url, login=ANN, **DESKTOP)
        page = me.page
        expect(page.locator(".welcome")).to_contain_text("photos are sent to 127.0.0.1")
        expect(page.locator(".bar")).to_contain_text("leaf-7b")
        expect(me.box).to_be_focused()
        page.keyboard.type("Spots on my tomato")
        with me.next_reply():
            page.keyboard.press("Enter")
        expect(page.get_by_role("status").filter(has_text="Blight")).to_be_attached()
        expect(me.replies.locator("strong")).to_have_text("Blight")
        assert page.locator(":is(.words, .goal) :is(a, img)").count() == 0
        page.keyboard.press("Shift+Tab")  # past the photo button, to the last question on offer
        page.keyboard.press("Shift+Tab")
        expect(page.locator(".exchange .questions button").last).to_be_focused()
        me.box.fill("Can it spread?")
        me.box.press("Enter")
        expect(page.locator(".step")).to_have_text("Noting what you told me…")
        assert (me.errors, me.outside_requests) == ([], [])
    expect(page.get_by_text("Connection to the server was lost")).to_be_visible()
    settings = Settings(base_url=server.url, model="leaf-7b")
    with in_process(settings, "login", page=True, port=first.port) as second:
        expect(me.replies).to_contain_text(["Blight", "Yes, it can."])  # sent again by itself
        me.wait()
        second.accounts.set_password(*ANN)  # which ends her login
        server.will(stock(), "Peppers too.")
        me.box.fill("To peppers?")
        me.box.press("Enter")
        me.log_in(*ANN)
        expect(me.replies).to_contain_text(["Blight", "Yes, it can.", "Peppers too."])
