import gc
import sys
import weakref

from lastdoor.cli.collector import Collector, collecting_by_growth


class Knot:
    def __init__(self):
        self.itself = self


async def test_cycles_are_left_until_memory_has_doubled():
    with collecting_by_growth():
        collector, blocks = Collector(), sys.getallocatedblocks()
        first = weakref.ref(Knot())
        kept = [[] for _ in range(blocks // 2)]
        collector.collect_if_grown()
        assert first() is not None
        kept += [[] for _ in range(blocks)]
        collector.collect_if_grown()
        assert first() is None
        second = weakref.ref(Knot())
        collector.collect_if_grown()
        assert second() is not None
    assert gc.isenabled()
