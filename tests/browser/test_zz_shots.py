import os
from tests.browser.test_nukular import *
del test_a_whole_game_by_keyboard_alone, test_a_whole_game_with_a_reaction_on_a_phone_beside_a_television
RIVALS[:2]=["Bartholomew Longname","Александра"]
def test_shots(server, phone, laptop, television):
    s = Summit(server, lambda m: phone(m, reduced_motion="no-preference"), tap, players=int(os.environ.get("N",6)))
    pages = dict(p=s.page, l=laptop(s.ada), t=television(s.ada.invite("TV", role="screen")))
    def shot(n):
        s.page.wait_for_timeout(250)
        for k,p in pages.items(): p.screenshot(path=f"/tmp/nk/s/{k}-{n}.jpg", quality=85)
    def on(m, f):
        if m=="impact":
            s.page.reload(); s.page.wait_for_selector(".nk-falling"); s.page.screenshot(path="/tmp/nk/s/p-falling.jpg"); return
        shot(m)
        if m=="window": assert_accessible(s.page)
        if m=="discarding":
            s.page.locator(".nk-card").first.click(); shot("discarding"); s.page.locator(".nk-card").first.click()
    act=s.act; done=set()
    def act2(f):
        pub=f["public"]; pr=next_move(f); m=pub["moment"]
        if pub["round"]>=3 and m in("turn","window") and m not in done:
            done.add(m); shot(m+"3")
        if pub["round"]>=2 and pr["fields"] and pr["about"] and m not in("window",) and pub["round"]>2 and "pick" not in done:
            done.add("pick")
            for p in (pages["p"],pages["l"]): p.get_by_role("button",name=re.compile(f"^{NAMES[pr['about']]},")).click()
            shot("pick")
            for p in (pages["p"],pages["l"]): p.get_by_role("button",name=re.compile(f"^{NAMES[pr['about']]},")).click()
        if m=="turn" and pub["round"]<3: return s.give_up("turn")
        act(f)
        if s.ada.frame()["public"]["phase"]=="last_bombs" and "al" not in done: done.add("al"); shot("alarm")
    s.act=act2
    hurry=s.hurry
    def h2(f):
        o=f["public"]["strikes"][-1]["outcome"]
        if o not in done: done.add(o); shot(o)
        hurry(f)
    s.hurry=h2
    s.play(on); s.page.wait_for_timeout(600); shot("over")
    s.page.get_by_text("Recap").first.click(); s.page.wait_for_timeout(2500); s.page.screenshot(path="/tmp/nk/s/p-recap.jpg")
