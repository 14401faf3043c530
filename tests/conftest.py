import gc
from collections import Counter

import pytest

pytest.register_assert_rewrite("tests.support", "referee.testing")
# Whole games make millions of objects and hardly a cycle, so cycles wait for the end of the test.
gc.set_threshold(1_000_000)

# So that no runner is left with a long test at the end.
LONGEST_FIRST = (
    "tests/browser/test_evening.py",
    "tests/faults/test_fault_run.py",
    "tests/browser/",
    "tests/fuzz/test_openapi.py",
    "tests/faults/",
    "tests/ops/",
    "tests/cli/",
    "tests/frozen/",
    "tests/speech/",
    "tests/docs/",
    "tests/fuzz/",
    "tests/devices/",
    "tests/conformance/",
    "",
)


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


def pytest_collection_finish():
    gc.freeze()


def pytest_runtest_logfinish():
    """What has lasted from one test to the next is not searched again."""
    gc.collect()
    gc.freeze()


def uses_the_cluster(item):
    given = item.callspec.params.values() if hasattr(item, "callspec") else ()
    return "cluster" in [*item.fixturenames, *(each for each in given if isinstance(each, str))]


def runner_group(item):
    """Tests that share a runner share its servers and caches, such as a case's games."""
    if uses_the_cluster(item):
        return "cluster"
    if cases := getattr(item.cls, "cases", None):
        case = item.callspec.params["case"] if "case" in item.fixturenames else cases[0]
        return f"{item.cls.game.id}/{case.name}"
    # One that needs more than the usual time goes to whichever runner is free.
    return None if item.get_closest_marker("timeout") else item.nodeid.partition("::")[0]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [*map(item.nodeid.startswith, LONGEST_FIRST)].index(True))
    for item in items:
        if uses_the_cluster(item):
            item.add_marker(pytest.mark.cluster)
        if not item.get_closest_marker("xdist_group") and (group := runner_group(item)):
            item.add_marker(pytest.mark.xdist_group(group))
    # Of tests that share an id, xdist would silently run only one.
    shared = [name for name, count in Counter(item.nodeid for item in items).items() if count > 1]
    assert not shared, f"these ids each name several tests: {shared}"
