from lastdoor.engine import Chance, Context, Flow, Hold, Interrupt, Step


class Speak(Step[list], tag="speak"):
    name: str

    def begin(self, table, ctx):
        table.append(self.name)
        return Hold(30)


class Round(Step[list], tag="round"):
    def begin(self, table, ctx):
        return [Speak("first"), Speak("second")]


def at(now):
    return Context(now, Chance.named("flow"))


def started():
    flow = Flow([])
    flow.begin([Round(), Speak("last")], at(0))
    return flow


def test_steps_run_in_the_order_listed_and_each_gets_its_whole_time_and_a_new_key():
    flow, waits = started(), []
    for now in (5, 10, 15):
        waits.append(flow.wait)
        flow.follow([], at(now))
    assert flow.table == ["first", "second", "last"]
    assert [wait.until for wait in waits] == [30, 35, 40]
    assert len({wait.key for wait in waits}) == 3
    assert flow.step is None


def test_an_interrupted_step_goes_on_with_its_key_and_the_time_it_had_left():
    flow = started()
    key = flow.wait.key
    flow.follow(Interrupt([Speak("objection")]), at(10))
    assert flow.wait.key != key
    flow.follow([], at(100))
    assert flow.table == ["first", "objection"]
    assert (flow.wait.key, flow.wait.until) == (key, 120)
