from collections import defaultdict

import pytest
from playwright.sync_api import sync_playwright

pytest.register_assert_rewrite("tests.browser.support")


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    from tests.browser.support.chromium import launch_options

    with playwright.chromium.launch(**launch_options()) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def spares():
    return defaultdict(list)


@pytest.fixture
def room(browser, server, spares):
    """Hands out phones and TVs. The test fails if any of them logs an error."""
    from tests.browser.support.room import Room

    with Room(browser, server.port, spares) as devices:
        yield devices


@pytest.fixture
def wifi(server):
    """For `room.phone(wifi.port)`: a connection that the test can spoil."""
    from tests.browser.support.wifi import Wifi

    with Wifi(server.port) as relay:
        yield relay
