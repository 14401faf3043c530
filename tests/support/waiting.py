import time

_LONGEST_PAUSE = 0.1


def until(condition, seconds=60, every=0.02, sleep=time.sleep):
    """The first true result. The limit is generous, because the machine may be busy."""
    began = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - began
        assert waited < seconds, f"gave up waiting for {condition}"
        # Each look may be a request, which slows down what is being waited for.
        sleep(max(every, min(waited / 5, _LONGEST_PAUSE)))
    return result
