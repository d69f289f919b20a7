"""Ada plays Nukular through the page, against rivals who play over HTTP."""

import re

from playwright.sync_api import expect

from tests.browser.audits import assert_accessible
from tests.browser.shell import by_keyboard
from tests.process import wait_until
from tests.remote import open_room

RIVALS = ["Bo", "Cy", "Dee", "Eli", "Flo"]
NAMES = {
    "open_bomb": "Parade Bomb",
    "blind_bomb": "Bargain Bomb",
    "secret_bomb": "Secret Bomb",
    "spy": "Spy Pigeon",
    "wiretap": "Bugged Bouquet",
    "sabotage": "Clerical Error",
    "heist": "Sticky Envoy",
    "overtime": "Overtime",
    "insult": "Hotline Insult",
    "denial": "Official Denial",
    "scapegoat": "Scapegoat",
    "bunker": "Bunker",
    "missile": "Missile",
    "jammer": "Jammer",
    "veto": "Royal Veto",
}


def tap(target):
    target.click()


def next_move(frame):
    """Everyone plays whatever they can, but for bonuses. Only Ada answers cards."""
    verbs = ["choose", "aim", "redirect", "discard", "play", "program", "done"]
    if frame["public"]["moment"] == "window" and frame["me"]["seat"] != 0:
        verbs = ["done"]
    return next(p for verb in verbs for p in frame["prompts"] if p["verb"] == verb)


class Summit:
    def __init__(self, server, device, press, players):
        self.ada = open_room(server, "nukular", pace="relaxed")
        self.seats = [self.ada, *map(self.ada.invite, RIVALS[: players - 1])]
        self.page = device(self.ada)
        self.press = press

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(name))

    def play(self, on_moment):
        """Play to the end, calling back at the first sight of each kind of moment."""
        self.ada.start()
        seen = set()
        while (frame := self.ada.frame())["status"] == "playing":
            moment, seat = frame["public"]["moment"], min(frame["public"]["waiting"])
            if seat == 0 and moment in ("window", "impact"):
                # These waits last seconds, which a busy machine could use up.
                self.ada.do("more_time")
            if seat == 0 and moment not in seen:
                seen.add(moment)
                on_moment(moment, frame)
            if moment == "impact":
                self.hurry(frame)
            elif seat == 0:
                self.act(frame)
                wait_until(lambda was=frame: self.moved_on(was), "Ada’s move to be stored")
            else:
                self.rival_acts(self.seats[seat])
        return frame

    def moved_on(self, was):
        return self.ada.frame()["public"] != was["public"]

    def hurry(self, frame):
        for member in self.seats:
            member.try_to_send(next_move(frame))

    def rival_acts(self, rival):
        prompt = next_move(rival.frame())
        if prompt["verb"] == "choose":
            # The Empress is left for Ada, so that she is sure to have an answer to a card.
            rival.send(prompt, despot=[prompt["fields"][0]["options"][-1]["value"]])
        else:
            rival.try_to_send(prompt)

    def act(self, frame):
        prompt = next_move(frame)
        if prompt["verb"] == "choose":
            self.press(self.button("^Empress Gloria"))
            return self.press(self.button("^Seize power"))
        if prompt["verb"] == "done":
            return self.give_up(frame["public"]["moment"])
        if prompt["about"]:
            self.press(self.button(f"^{NAMES[prompt['about']]},.*Playable now"))
        for _ in range(sum(field["min"] for field in prompt["fields"])):
            self.press(self.page.locator(".nk-wanted").last)
        return self.press(self.page.locator(".nk-go:not(:text-is('Pass'))"))

    def give_up(self, moment):
        if moment == "window":
            self.press(self.button("^Pass$"))
            expect(self.button("^Pass$")).to_be_hidden()
        else:
            self.press(self.button("^(End turn|No bomb|Pass for good)"))
            self.press(self.page.locator(".button-armed"))


def check_ending(page, frame):
    survivors = len(frame["events"][-1]["winners"])
    expect(page.get_by_role("heading", name="The morning after")).to_be_visible()
    expect(page.locator(".nk-fate", has_text="Alive")).to_have_count(survivors)
    assert_accessible(page)


def test_a_whole_game_with_a_reaction_on_a_phone_beside_a_television(server, phone, television):
    summit = Summit(server, phone, tap, players=4)
    screen = television(summit.ada.invite("TV", role="screen"))

    def inspect(moment, frame):
        if moment == "window":
            expect(summit.page.locator(".nk-dispatch")).to_contain_text("will")
        if moment == "red_turn":
            public = sum(bomb["target"] is not None for bomb in frame["public"]["bombs"])
            known = public + len(frame["private"]["intel"])
            expect(summit.page.locator(".nk-bomb .nk-portrait")).to_have_count(known)
            expect(screen.locator(".nk-bomb .nk-portrait")).to_have_count(public)
            assert_accessible(screen)
        if moment in ("choosing", "window", "impact"):
            assert_accessible(summit.page)
        assert summit.page.evaluate("document.documentElement.scrollWidth") <= 360

    frame = summit.play(inspect)
    assert any(event["type"] == "cancelled" and event["by"] == 0 for event in frame["events"])
    # Short enough for the ending to scroll, as it does with six despots.
    summit.page.set_viewport_size({"width": 360, "height": 440})
    check_ending(summit.page, frame)
    check_ending(screen, frame)


def test_a_whole_game_by_keyboard_alone(server, laptop):
    summit = Summit(server, laptop, by_keyboard, players=3)
    check_ending(summit.page, summit.play(lambda *_: None))
