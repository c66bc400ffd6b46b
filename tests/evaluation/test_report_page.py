import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from eval.reports import browser
from eval.reports.report import write_report
from eval.reports.runs import read_runs
from tests.conftest import require
from tests.evaluation.made_runs import answer, identified, made_run

SLY = "</script><img id=sly src=x onerror=\"document.title='ran'\">"


@pytest.fixture
def page():
    require(shutil.which("chromium"), "needs chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()


def test_samples_can_be_filtered_searched_and_read_offline(tmp_path, page, photo):
    lines = [answer(answer=SLY, category=SLY, thumbnails=["leaf.jpg"]), *[answer()] * 249]
    verdicts = [identified(row, "x", 1) for row in range(250)]
    verdicts += [identified(230, SLY, 0, why="A lacewing."), identified(230, "y", 0)]
    first = made_run(tmp_path / "first", "mmst", lines, verdicts)
    shutil.copy(photo, first)
    second = made_run(tmp_path / "second", "mmst", [answer(name_match=False), answer(error="Down")])
    write_report([first, second], tmp_path)
    requests, faults = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: faults.append(error))
    page.goto((tmp_path / "report.html").as_uri())
    count, sample = page.locator("#count"), page.locator("#sample")

    expect(count).to_have_text("1–50 of 252")
    expect(sample).to_contain_text(SLY)
    expect(sample).to_contain_text("The same question in other runs")
    expect(sample.locator("img")).to_have_js_property("naturalHeight", 800)
    page.click("#next")
    expect(sample).to_contain_text("q50, row 50")
    for show, found, text in [
        ("wrong", 2, "A lacewing."),
        ("differ", 2, "q0, row 0"),
        ("split", 1, "A lacewing."),
        ("failed", 1, "Down"),
    ]:
        page.select_option("[name=show]", show)
        expect(count).to_have_text(f"1–{found} of {found}")
        expect(sample).to_contain_text(text)
    page.select_option("[name=show]", "all")
    page.fill("[name=words]", "LACEWING")
    expect(count).to_have_text("1–1 of 1")
    expect(sample).to_contain_text("q230, row 230")

    assert page.locator("#sly").count() == 0
    assert [url for url in requests[1:] if not url.startswith(("data:", "blob:"))] == faults == []


def test_photos_are_capped_errors_first_and_come_only_from_the_run(tmp_path, photo, monkeypatch):
    lines = [
        answer(thumbnails=["right.jpg"]),
        answer("slug", thumbnails=["../leaf.jpg", "wrong.jpg"]),
    ]
    run = made_run(tmp_path / "run", "mmst", lines)
    (run / "right.jpg").write_bytes(b"\xff\xd8right")
    (run / "wrong.jpg").write_bytes(b"\xff\xd8wrong")
    data = browser.browser_data(read_runs([run]))
    assert (len(data["photos"]), data["photos_left_out"]) == (2, 1)
    monkeypatch.setattr(browser, "PHOTO_MEGABYTES", 1e-5)
    data = browser.browser_data(read_runs([run]))
    assert (data["photos"], data["photos_left_out"]) == (["/9h3cm9uZw=="], 2)  # "wrong"


def test_samples_past_the_limit_leave_the_browser_but_not_the_tables(tmp_path, monkeypatch):
    monkeypatch.setattr(browser, "MAX_SAMPLES", 3)
    run = made_run(tmp_path / "run", "mmst", [answer()] * 10)
    assert write_report([run], run)["figures"][0]["n"] == 10
    assert "not listed here: 7 in all" in (run / "report.html").read_text()
