"""The results site in Chromium, opened from its folder as from a stick."""

import json
import os
import re
import shutil
from dataclasses import replace
from datetime import datetime

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By

from app.scoring.results import Results
from app.services.demo import demo_event
from app.services.site import write_site

from .builders import changed
from .world import LONG_NAME, pages

WIDTHS = {"phone": 360, "laptop": 1366}
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def event():
    event = changed(demo_event(30, finished=True), 2, name="Łukasz Żółć", country="Peru")
    event = changed(changed(event, 3, name=LONG_NAME), 4, name=MARKUP)
    return changed(event, 5, name="山田 例子", latin_name="Yamada Reiko")


@pytest.fixture(scope="module")
def folder(event, tmp_path_factory):
    folder = tmp_path_factory.mktemp("a stick")
    for language in "en", "hu":
        write_site(Results(replace(event, language=language)), folder / language, datetime(2031, 1, 1))
    return folder


@pytest.fixture(scope="module")
def chromium():
    program, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (program and driver):
        missing = "chromium and chromium-driver are not installed"
        (pytest.fail if os.environ.get("TALLYROOM_REQUIRE_BROWSER") else pytest.skip)(missing)
    options = webdriver.ChromeOptions()
    options.binary_location = program
    # Its sandbox cannot start as root, which CI is. It only ever opens these tests' own files.
    for option in "--headless", "--no-sandbox", "--disable-dev-shm-usage", "--disable-background-networking":
        options.add_argument(option)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as running:
        running.get("about:blank")
        yield running


def requests_since(browser):
    messages = (json.loads(entry["message"])["message"] for entry in browser.get_log("performance"))
    return [
        each["params"]["request"]["url"] for each in messages if each["method"] == "Network.requestWillBeSent"
    ]


@pytest.fixture(params=WIDTHS)
def browser(request, chromium, folder):
    """At the standings. Whatever the test does, there is no console message and no request off the folder."""
    size = {"width": WIDTHS[request.param], "height": 740, "deviceScaleFactor": 1, "mobile": False}
    chromium.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
    requests_since(chromium)
    chromium.get((folder / "en/index.html").as_uri())
    yield chromium
    requested = requests_since(chromium)
    assert requested
    assert [url for url in requested if not url.startswith((folder.as_uri(), "data:"))] == []
    assert chromium.get_log("browser") == []


def column(browser, selector):
    script = "return [...document.querySelectorAll(arguments[0])].filter(e => e.parentNode.offsetParent).map(e => e.textContent)"
    return browser.execute_script(script, f"tbody {selector}")


def click_header(browser, text):
    (header,) = (
        each
        for each in browser.find_elements(By.CSS_SELECTOR, "thead button")
        if each.text.split("\n")[-1] == text
    )
    browser.execute_script("arguments[0].scrollIntoView({inline: 'end', block: 'nearest'})", header)
    header.click()


def fits_the_screen(browser):
    return browser.execute_script(
        "const page = document.documentElement; return page.scrollWidth <= page.clientWidth"
    )


def test_the_ranks_are_those_of_the_pdf_and_rank_name_and_total_are_in_sight(browser, event):
    printed = re.findall(
        r"(\d+) (\d+) (?:[^\d ]|<img).*? (\d+\.\d{3,}) 13 ", pages(event, "standings")[0].partition("R14")[2]
    )
    shown = zip(
        column(browser, ".rank"), column(browser, ".rank + .number"), column(browser, ".score"), strict=True
    )
    assert (list(shown), len(printed)) == (printed, 30)
    total = browser.find_element(By.CSS_SELECTOR, "tbody .score").rect
    assert total["x"] + total["width"] <= browser.execute_script("return innerWidth")
    assert fits_the_screen(browser)


def test_search_ignores_accents_case_and_order_and_a_number_finds_only_its_competitor(browser):
    box = browser.find_element(By.CSS_SELECTOR, "input")
    for query, names in [
        ("zolc LUKASZ", ["Łukasz Żółć"]),
        ("Żółć", ["Łukasz Żółć"]),
        ("peru", ["Łukasz Żółć"]),
        ("2", ["Łukasz Żółć"]),
        ("yamada", ["山田 例子"]),
        ("<img", [MARKUP]),
        ("qqq", []),
    ]:
        box.clear()
        box.send_keys(query)
        assert column(browser, ".name") == names
        assert browser.find_element(By.ID, "nobody").is_displayed() == (not names)


@pytest.mark.parametrize("language", ["en", "hu"])
def test_a_header_sorts_its_column_both_ways_with_those_who_sat_out_last(browser, folder, language):
    browser.get((folder / language / "index.html").as_uri())
    in_order, headers = (
        column(browser, ".name"),
        [each.get_attribute("textContent") for each in browser.find_elements(By.CSS_SELECTOR, "thead th")],
    )
    first_round = re.search(r"(R1|1\. ?f\.?|F1)$", headers[7])[0]
    for best_first in True, False:
        click_header(browser, first_round)
        cells = column(browser, ".number + .detail")
        figures = [float(text.replace(",", ".")) for text in cells if text != "–"]
        assert figures == sorted(figures, reverse=best_first)
        assert set(cells[len(figures) :]) == {"–"}
    click_header(browser, headers[2])
    assert column(browser, ".name").index("Łukasz Żółć") < column(browser, ".name").index(LONG_NAME)
    click_header(browser, headers[0])
    assert column(browser, ".name") == in_order


def test_links_lead_to_a_competitor_a_round_the_teams_and_back(browser):
    for link, heading in [
        (LONG_NAME, LONG_NAME),
        ("Round 7", "Round 7"),
        (MARKUP, MARKUP),
        ("Teams", "Team standings"),
        ("Under 18", "Standings: Under 18"),
        ("Standings", "Standings"),
    ]:
        found = browser.find_element(By.LINK_TEXT, link)
        browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
        found.click()
        assert browser.find_element(By.TAG_NAME, "h1").text == f"{heading} PROVISIONAL"
        assert fits_the_screen(browser)


def test_it_reads_with_scripts_off(browser):
    browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    try:
        browser.refresh()
        assert not browser.find_element(By.CSS_SELECTOR, "input").is_displayed()
        assert (
            len([name for name in browser.find_elements(By.CSS_SELECTOR, "tbody a") if name.is_displayed()])
            == 30
        )
    finally:
        browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": False})
