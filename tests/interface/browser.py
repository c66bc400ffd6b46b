"""A gardener at the chat page, in Chromium."""

from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 700}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE = 60_000

expect.set_options(timeout=PATIENCE)


class Gardener:
    def __init__(self, browser, address, path="", login=None, **device):
        self.address, self.errors, self.requests = address, [], []
        self.page = page = browser.new_context(reduced_motion="reduce", **device).new_page()
        page.clock.set_fixed_time("2025-07-02T12:00:00")  # the season decides what is asked
        page.set_default_timeout(PATIENCE)
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request.url))
        self.box, self.card = page.get_by_label("Your message"), page.locator(".case")
        self.replies, self.problem = page.locator(".exchange .clinic"), page.locator(".problem")
        page.goto(address + path)
        if login:
            self.log_in(*login)
        self.wait()

    @property
    def outside_requests(self):
        ours = (f"{self.address}/", "data:", "blob:")
        return [url for url in self.requests if not url.startswith(ours)]

    def wait(self):
        expect(self.page.locator("#clinic:not([data-busy]) .history")).to_be_attached()

    def log_in(self, name, password):
        self.page.get_by_label("Name").fill(name)
        self.page.get_by_label("Password").fill(password)
        self.button("Log in").click()

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def say(self, text):
        self.box.fill(text)
        with self.next_reply():
            self.box.press("Enter")

    def tap(self, name):
        with self.next_reply():
            self.button(name).click()

    def open_panel(self, name):
        """On a desktop it is always open."""
        if self.page.viewport_size["width"] < 860:
            self.button(name).click()

    @contextmanager
    def next_reply(self):
        before = self.replies.count()
        yield
        expect(self.replies).to_have_count(before + 1)
        self.wait()

    def check_access(self):
        """Nothing is wider than the screen, and axe finds nothing serious in our markup."""
        assert self.page.locator("#talk").evaluate("talk => talk.scrollWidth <= talk.clientWidth")
        assert serious_findings(self.page) == []


def serious_findings(page):
    found = Axe().run(page, context="#clinic").response["violations"]
    return [
        (rule["id"], node["html"])
        for rule in found
        for node in rule["nodes"]
        if rule["impact"] in ("serious", "critical")
    ]
