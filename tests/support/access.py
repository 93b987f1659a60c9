"""Accessibility checks on part of a page."""

from importlib.resources import files

AXE = files("axe_playwright_python").joinpath("axe.min.js")


def violations(locator):
    """What axe-core finds, WCAG 2.2 and best practices included."""
    if not locator.page.evaluate("'axe' in window"):
        locator.page.evaluate(AXE.read_text("utf-8"))
    return locator.evaluate(
        """async (root) => {
            const options = {rules: {"target-size": {enabled: true}}};
            const {violations} = await axe.run(root, options);
            return violations.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html}`));
        }"""
    )


def small_targets(locator):
    """The controls that are under 44 px either way. A label counts as its input's target."""
    return locator.evaluate(
        """(root) => [...root.querySelectorAll("button, input, select, a")]
            .map((control) => control.closest("label") ?? control)
            .filter((e) => e.offsetWidth && Math.min(e.offsetWidth, e.offsetHeight) < 44)
            .map((control) => control.outerHTML.slice(0, 120))"""
    )
