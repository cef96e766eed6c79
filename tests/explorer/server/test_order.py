import asyncio
import threading

from explorer.server import live, slots, warmup


class Socket:
    def __init__(self):
        self.headers, self.messages, self.replies = {}, asyncio.Queue(), asyncio.Queue()
        self.receive, self.send_text = self.messages.get, self.replies.put
        self.serving = asyncio.create_task(live.serve(self))

    async def accept(self):
        pass

    async def ask(self, text):
        await self.messages.put({"type": "websocket.receive", "text": text})
        return await self.replies.get()


def test_a_student_is_answered_beside_just_one_of_ten_slow_newcomers(monkeypatch):
    begun, may_end = [], threading.Event()

    def answer(text, _):
        begun.append(text)
        assert text == "quick" or may_end.wait(60)
        return text, 0.001 if text == "quick" else 0.2

    async def lesson():
        student = Socket()
        await student.ask("quick")
        crowd = asyncio.gather(*(Socket().ask("slow") for _ in range(10)))
        while "slow" not in begun:
            await asyncio.sleep(0.01)
        for _ in range(5):
            await asyncio.sleep(live.TURN)
            await student.ask("quick")
        slow_begun = begun.count("slow")
        may_end.set()
        return slow_begun, await crowd

    monkeypatch.setattr(live, "_timed_answer", answer)
    monkeypatch.setattr(warmup, "start_second_core", lambda: None)
    assert asyncio.run(lesson()) == (1, ["slow"] * 10)


def test_a_newcomer_is_not_put_behind_a_whole_hall(monkeypatch):
    begun = []

    def answer(text, _):
        begun.append(text)
        return text, 0.001

    async def lesson():
        students = [Socket() for _ in range(40)]
        for student in students:
            await student.ask("first")
        async with live._queue_slots.take(0), live._queue_slots.take(0):
            asked = [asyncio.create_task(each.ask("before")) for each in students[:20]]
            asked.append(asyncio.create_task(Socket().ask("newcomer")))
            asked += [asyncio.create_task(each.ask("after")) for each in students[20:]]
            while len(live._answering) < len(asked):
                await asyncio.sleep(0)
        await asyncio.gather(*asked)

    monkeypatch.setattr(live, "_timed_answer", answer)
    monkeypatch.setattr(live, "_turn", asyncio.Lock())  # A lock belongs to one event loop.
    monkeypatch.setattr(slots, "monotonic", lambda: 0.0)
    monkeypatch.setattr(warmup, "start_second_core", lambda: None)
    asyncio.run(lesson())
    assert begun.index("newcomer") < begun.index("after")
