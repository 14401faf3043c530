import gc
import sys
import weakref

from referee.api.collector import Collector


class Knot:
    def __init__(self):
        self.itself, self.weight = self, [object() for _ in range(sys.getallocatedblocks() // 10)]


def test_cycles_are_collected_once_they_add_up():
    thresholds = gc.get_threshold()
    try:
        collector = Collector()
        knot = weakref.ref(Knot())
        assert knot()
        collector.collect_if_grown()
        assert knot() is None
    finally:
        gc.unfreeze()
        gc.set_threshold(*thresholds)
