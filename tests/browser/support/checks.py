"""What must hold of every screen. Each check returns its complaints."""

from functools import cache

from tests.support.servers import ROOT

SMALLEST_TARGET = 44

# A rule's impact is fixed, so the lesser ones need not be run. To axe a picture is one thing with
# one name, yet it would measure every stroke, so a large one is emptied while it looks.
_AXE = """async (only) => {
  const lesser = axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  const which = only ? { runOnly: [only] } : { rules };
  const quick = { resultTypes: ["violations"], preload: false, selectors: false, iframes: false };
  const meaning = "[role], [tabindex], [aria-label], [id], a, title, foreignObject";
  const pictures = [...document.querySelectorAll("svg[role=img], svg[aria-hidden=true]")]
    .filter((svg) => svg.querySelectorAll("*").length > 20 && !svg.querySelector(meaning))
    .map((svg) => [svg, [...svg.childNodes]]);
  for (const [svg] of pictures) svg.replaceChildren();
  const { violations } = await axe.run({ ...quick, ...which });
  for (const [svg, strokes] of pictures) if (!svg.firstChild) svg.append(...strokes);
  return violations
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""

_SMALL_TARGETS = """(least) => {
  const controls = "a[href], button, summary, input, select, textarea, [role=button]";
  return [...(document.querySelector("dialog") ?? document).querySelectorAll(controls)]
    .filter((each) => each.checkVisibility() && !each.closest("[inert]"))
    .map((each) => [each, each.getBoundingClientRect()])
    .filter(([, box]) => Math.round(Math.min(box.width, box.height)) < least)
    .map(([each, box]) => `${box.width} by ${box.height}: ${each.outerHTML.slice(0, 160)}`);
}"""

_OVERFLOW = """() => {
  const panes = "html, .table-main, .dock-body, .sheet-body, .overlay";
  return [...document.querySelectorAll(panes)]
    .filter((pane) => pane.scrollWidth > pane.clientWidth + 1)
    .map((pane) => {
      const { left } = pane.getBoundingClientRect();
      const outside = (box) => box.right > left + pane.clientWidth + 1 || box.left < left - 1;
      const past = [...pane.querySelectorAll(":not(svg *)")]
        .filter((each) => outside(each.getBoundingClientRect())).pop();
      return `${pane.className || "the page"} scrolls sideways: ${past?.outerHTML.slice(0, 160)}`;
    });
}"""

_TOLD_APART_BY_COLOUR = """() => {
  const geometry = ["d", "r", "points", "transform", "href"];
  const outline = (part) => geometry.map((name) => part.getAttribute(name));
  const words = (each) => each.textContent.replace(each.querySelector(".unseen")?.textContent, "");
  const shapeOf = (each) => words(each) + [...each.querySelectorAll("svg *")].map(outline);
  const answers = [...document.querySelectorAll(".dock .prompt [data-answer]")];
  return answers
    .filter((each, i) => answers.findIndex((other) => shapeOf(other) === shapeOf(each)) < i)
    .map((each) => `looks like another answer in greyscale: ${each.outerHTML.slice(0, 160)}`);
}"""

_OUT_OF_REACH = """() => [...document.querySelectorAll(".dock .prompt [data-answer]")]
  .filter((each) => each.tabIndex < 0)
  .map((each) => `no keyboard reaches ${each.outerHTML.slice(0, 160)}`)"""

_BASE_CAMP = """() => {
  const mountain = document.querySelector(".table[data-status=playing] .stage .tr-mountain");
  const main = mountain?.closest("main");
  if (!main) return [];
  const { bottom, height } = mountain.getBoundingClientRect();
  const hidden = Math.round(bottom + main.scrollTop - main.getBoundingClientRect().bottom);
  return hidden > 0 || height < 80 ? [`the dock hides ${hidden} px of ${height}`] : [];
}"""


@cache
def _axe_source():
    path = ROOT / "node_modules/axe-core/axe.min.js"
    assert path.exists(), "these tests need axe-core: run `npm ci`"
    return path.read_text()


def axe(phone, only=None):
    """What axe-core calls serious or critical, by all its rules or by one."""
    if not phone.page.evaluate("Boolean(window.axe)"):
        phone.run_script(_axe_source())
    return phone.page.evaluate(_AXE, only)


def small_targets(phone):
    return phone.page.evaluate(_SMALL_TARGETS, SMALLEST_TARGET)


def overflow(phone):
    return phone.page.evaluate(_OVERFLOW)


def told_apart_by_colour(phone):
    return phone.page.evaluate(_TOLD_APART_BY_COLOUR)


def out_of_reach(phone):
    return phone.page.evaluate(_OUT_OF_REACH)


def base_camp_covered(phone):
    return phone.page.evaluate(_BASE_CAMP)


def every_check(phone):
    checks = (axe, small_targets, overflow, told_apart_by_colour, out_of_reach)
    return [complaint for check in checks for complaint in check(phone)]


def assert_accessible(phone):
    complaints = every_check(phone)
    assert not complaints, "\n".join(complaints)
