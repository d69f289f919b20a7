"""The checks that every other browser test relies on can fail."""

import pytest

from tests.browser.audits import assert_accessible
from tests.process import wait_until

MISDEEDS = {
    "an uncaught error": ("setTimeout(() => { throw new Error('planted') })", "planted"),
    "a rejected promise": ("void Promise.reject(new Error('planted'))", "planted"),
    "an inline script": (
        "document.head.append(Object.assign(document.createElement('script'), { text: '1' }))",
        "Content Security Policy",
    ),
}


def take_faults(devices, page):
    # Playwright delivers events only while it is being called.
    wait_until(lambda: page.evaluate("true") and devices.faults, "a fault")
    faults, devices.faults[:] = "\n".join(devices.faults), []
    return faults


@pytest.mark.parametrize(("script", "report"), MISDEEDS.values(), ids=MISDEEDS)
def test_a_misdeed_is_noticed(devices, phone, script, report):
    page = phone()
    page.evaluate(script)
    assert report in take_faults(devices, page)


def test_a_request_to_another_origin_is_noticed(devices, phone, server):
    page = phone()
    elsewhere = f"{server.url}/healthz"
    page.route(elsewhere, lambda route: route.fulfill(body="ok"))
    page.goto(elsewhere)
    assert f"another origin: {elsewhere}" in take_faults(devices, page)


def test_a_page_gets_no_more_trust_than_on_a_lan(phone):
    assert phone().evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]


def test_the_accessibility_audit_finds_a_nameless_button(laptop):
    page = laptop()
    page.evaluate("document.body.append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)
