"""Checks that suit any page."""

from scripts.client import WEB

_AXE = WEB / "node_modules" / "axe-core" / "axe.min.js"
_STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

# Whatever happens to be scrolled half under a sticky bar would count as too small a target.
_AUDIT = """async (runOnly) => {
    const bars = [...document.querySelectorAll(".phase-bar, .action-bar")];
    for (const bar of bars) bar.style.position = "static";
    const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
    for (const bar of bars) bar.style.position = "";
    return violations;
}"""


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):
        # The content security policy would refuse a script tag.
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    violations = page.evaluate(_AUDIT, _STANDARDS)
    found = [
        f"{rule['id']}: {node['html']}\n{node['failureSummary']}"
        for rule in violations
        for node in rule["nodes"]
    ]
    assert not found, "\n\n".join(found)
