from collections import Counter

import pytest

pytest.register_assert_rewrite("tests.support")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`referee serve` on Redis and Celery, shared by every test that does it no harm."""
    from tests.support.servers import Server

    settings = {"REFEREE_WEBHOOK_ALLOW_LOOPBACK": "1"}
    with Server(tmp_path_factory.mktemp("server"), env=settings) as running:
        yield running


def pytest_collection_modifyitems(items):
    """Of tests that share an id, xdist would silently run only one."""
    shared = [name for name, count in Counter(item.nodeid for item in items).items() if count > 1]
    assert not shared, f"these ids each name several tests: {shared}"
