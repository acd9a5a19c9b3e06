"""Browsers, servers and builds. `python build.py test` has built dist/ before these run."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from e2e.devices import TWO_PEOPLE, Family, start
from sitebuild.testing import browsers, driving
from sitebuild.testing.driving import visit, wait_for

# Its own 5 s are too few on a busy machine, and a longer deadline costs a passing test nothing.
expect.set_options(timeout=driving.PATIENCE_MS / 2)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # No test's Python lives long enough to repay the optimising of its WebAssembly.
    flags = [*browsers.CHROMIUM_ARGUMENTS, "--js-flags=--liftoff-only"]
    return browser_type_launch_args | {"executable_path": browsers.headless_shell(), "args": flags}


@pytest.fixture
def server():
    with driving.served() as running:
        yield running


@pytest.fixture
def family(browser, server):
    """Makes pages in new profiles, and fails the test on a console error or a foreign request."""
    with Family(browser, server.url) as devices:
        yield devices


@pytest.fixture(scope="module")
def phone_model():
    """What a module may override, to give its `phone` a touch screen or a script."""
    return {}


@pytest.fixture(scope="session")
def _open_phone(browser):
    """Starting Python is the slowest part of a test, so modules share the plain phone."""

    @contextmanager
    def open_phone(**model):
        with driving.served() as running, Family(browser, running.url) as devices:
            yield devices, devices.open("#/", "menu", **model)

    return open_phone


@pytest.fixture(scope="session")
def _plain_phone(_open_phone):
    with _open_phone() as running:
        yield running


@pytest.fixture(scope="module")
def _running_phone(request, _open_phone, phone_model):
    if phone_model:
        with _open_phone(**phone_model) as running:
            yield running
    else:
        yield request.getfixturevalue("_plain_phone")


@pytest.fixture
def phone(_running_phone):
    """A phone on which Python is running already, with nothing stored."""
    devices, page = _running_phone
    devices.reset(page)
    yield page
    visit(page, "#/", "menu")  # nothing plays on behind the next test
    devices.check()


@pytest.fixture
def two_tabs(phone):
    """Both at the start of one game of two people."""
    start(phone, TWO_PEOPLE)
    with phone.context.new_page() as second:
        second.goto(phone.url)
        wait_for(second, "ready")
        yield phone, second
