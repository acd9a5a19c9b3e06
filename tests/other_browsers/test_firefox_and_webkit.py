"""Run by `python build.py test --all-browsers`. Playwright cannot drive stock builds of these."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

import burrow
from sitebuild.testing import browsers
from sitebuild.testing.driving import served

WITHOUT_OPENGL = (
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING",
    "WEBKIT_DISABLE_COMPOSITING_MODE",
    "WEBKIT_DISABLE_DMABUF_RENDERER",
)


@contextmanager
def firefox():
    browser, driver = browsers.firefox()
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as running:
        yield running


@contextmanager
def webkit():
    driver, xvfb = browsers.webkit()
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            # Without a graphics card, WebKit's painting crashes now and then inside Mesa.
            environment |= dict.fromkeys(WITHOUT_OPENGL, "1")
            service = webdriver.WebKitGTKService(driver, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as running:
                yield running
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as running:
        running.set_window_size(1000, 760)
        yield running


def settle(driver):
    def state(_):
        found = driver.execute_script("return document.body.dataset.state")
        return found in ("ready", "over", "error") and found

    found = WebDriverWait(driver, 90, poll_frequency=0.02).until(state)
    assert found != "error", driver.find_element(By.TAG_NAME, "main").text
    return found


def record(driver):
    return burrow.loads(driver.execute_async_script("window.burrow.record().then(arguments[0])"))


def play(driver, actions=10_000):
    for _ in range(actions):
        if settle(driver) == "over":
            return
        match = record(driver)
        action = burrow.new_bot(match.game, "hard", seed=1).choose(match.view(match.to_move))
        driver.find_element(By.CSS_SELECTOR, f'[data-action="{action}"]').click()
    settle(driver)


COLOURS_ON_THE_CANVAS = """
    const canvas = document.querySelector("canvas.scene");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
"""


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_a_game_is_resumed_after_a_reload_and_finished(driver, game):
    with served() as server:
        driver.get(f"{server.url}#/play?game={game}&ages=big,easy&seed=2&pace=instant")
        play(driver, actions=4)
        before = record(driver).moves
        assert driver.execute_script(COLOURS_ON_THE_CANVAS) > 1000  # pictures, not only shapes
        WebDriverWait(driver, 60).until(
            lambda _: driver.find_elements(By.CSS_SELECTOR, "[data-offline]")
        )
    # The server has stopped. Firefox's driver would refresh past the service worker.
    page = driver.find_element(By.TAG_NAME, "main")
    driver.execute_script("location.reload()")
    WebDriverWait(driver, 60).until(staleness_of(page))
    settle(driver)
    assert record(driver).moves == before
    play(driver)
    assert record(driver).result
