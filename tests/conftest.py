import gc
from collections import Counter

import pytest

pytest.register_assert_rewrite("tests.support", "referee.testing")
# Whole games make millions of objects and hardly a cycle, so looking for cycles is mostly wasted.
gc.set_threshold(100_000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`referee serve` on Redis and Celery, shared by every test that does it no harm."""
    from tests.support.servers import Server

    settings = {"REFEREE_WEBHOOK_ALLOW_LOOPBACK": "1"}
    with Server(tmp_path_factory.mktemp("server"), env=settings) as running:
        yield running


@pytest.fixture(scope="session")
def routes():
    """In place of `server`, for a test that needs no socket, timer or delivery."""
    from tests.support.routes import Routes

    return Routes(webhook_allow_loopback=True)


@pytest.fixture(scope="session")
def shared_cluster(tmp_path_factory):
    from tests.support.cluster import Cluster

    with Cluster(tmp_path_factory.mktemp("cluster"), timeout_ms=4000) as running:
        yield running


@pytest.fixture
def cluster(shared_cluster):
    """Three primaries and three replicas, empty. Its tests share one runner, and so one cluster."""
    from tests.support.waiting import until

    until(shared_cluster.is_whole)
    shared_cluster.flush()
    return shared_cluster


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        given = item.callspec.params.values() if hasattr(item, "callspec") else ()
        if "cluster" in [*item.fixturenames, *(each for each in given if isinstance(each, str))]:
            item.add_marker(pytest.mark.cluster)
        # A case's games are played once, by whichever runner has all of its tests.
        if item.cls and hasattr(item.cls, "cases") and hasattr(item, "callspec"):
            item.add_marker(pytest.mark.xdist_group(f"{item.cls.game.id}/{item.callspec.id}"))
    # Of tests that share an id, xdist would silently run only one.
    shared = [name for name, count in Counter(item.nodeid for item in items).items() if count > 1]
    assert not shared, f"these ids each name several tests: {shared}"
