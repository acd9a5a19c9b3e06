"""Browsers, servers and builds. `python build.py test` has built dist/ before these run."""

import pytest

from e2e.family import Family
from sitebuild import browsers, driving


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    ours = {"executable_path": browsers.chromium(), "args": list(browsers.CHROMIUM_ARGUMENTS)}
    return browser_type_launch_args | ours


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


@pytest.fixture(scope="module")
def _running_phone(browser, phone_model):
    with driving.served() as running, Family(browser, running.url) as devices:
        yield devices, devices.open("#/", "menu", **phone_model)


@pytest.fixture
def phone(_running_phone):
    """A phone on which Python is running already, with nothing stored."""
    devices, page = _running_phone
    devices.reset(page)
    yield page
    devices.check()
