from contextlib import closing

import pytest


@pytest.fixture(scope="module")
def browser():
    """Ends with its module, since Playwright keeps an asyncio loop running in this thread."""
    from tests.rigs.browser import chromium

    with chromium() as browser:
        yield browser


@pytest.fixture
def devices(browser, party):
    """At the end, no page may have caused an error or have asked anybody but its host."""
    from tests.rigs.browser import Devices

    with closing(Devices(browser)) as devices:
        yield devices
