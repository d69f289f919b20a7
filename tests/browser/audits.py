"""Checks that suit any page."""

from scripts.client import WEB

_AXE = WEB / "node_modules" / "axe-core" / "axe.min.js"
_STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def assert_accessible(page):
    # The content security policy would refuse a script tag.
    page.evaluate(_AXE.read_text(encoding="utf-8"))
    violations = page.evaluate(
        "async (runOnly) => (await axe.run({ runOnly, preload: false })).violations", _STANDARDS
    )
    found = [
        f"{rule['id']}: {node['html']}\n{node['failureSummary']}"
        for rule in violations
        for node in rule["nodes"]
    ]
    assert not found, "\n\n".join(found)
