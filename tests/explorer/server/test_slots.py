import asyncio

from explorer.server import slots


def order_of(arrivals, monkeypatch):
    """`arrivals` are (name, time, cost). The first holds the only slot until all have come."""
    served = []

    async def run():
        queue, all_here = slots.Slots(1), asyncio.Event()

        async def work(name, at, cost):
            monkeypatch.setattr(slots, "monotonic", lambda: at)
            async with queue.take(cost):
                await all_here.wait()
                served.append(name)

        tasks = [asyncio.create_task(work(*each)) for each in arrivals]
        await asyncio.sleep(0)
        all_here.set()
        await asyncio.gather(*tasks)

    asyncio.run(run())
    return served


def test_a_cheap_message_passes_costly_ones_and_equals_keep_their_order(monkeypatch):
    costly = [(n, 0, 0.05) for n in range(10)]
    assert order_of([*costly, ("cheap", 0, 0.004)], monkeypatch) == [0, "cheap", *range(1, 10)]


def test_costly_work_that_has_waited_long_enough_is_passed_no_more(monkeypatch):
    arrivals = [("first", 0, 1), ("costly", 0, 1), ("soon", 1, 0.004), ("late", 3, 0.004)]
    assert order_of(arrivals, monkeypatch) == ["first", "soon", "costly", "late"]
