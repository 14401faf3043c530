import time


def until(condition, seconds=60, every=0.02):
    """The first true result. The limit is generous, because the machine may be busy."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {condition}"
        time.sleep(every)
    return result
