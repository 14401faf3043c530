// Every line of a roster with how it was read. One tap changes that, or its name or points.

import { h, icon, withValue } from "/sdk.js";
import { segments } from "./segments.js";
import { t } from "./words.js";

export const MOST_FIGURES = 40;
const MOST_POINTS = 2000;
const LONGEST_NAME = 60;
const KINDS = ["figure", "add-on", "title", "total", "skipped"];

/** @param {Sharknado.Line} line */
const counts = ({ kind }) => kind === "figure" || kind === "add-on";

/** @param {Sharknado.Line} line */
const isAsked = ({ kind, choices }) =>
  kind === "unclear" || (kind === "figure" && choices.length > 0);

/** @param {number | null} n @param {number} low @param {number} high */
const within = (n, low, high) => Number.isInteger(n) && Number(n) >= low && Number(n) <= high;

/** What is still wrong with it, if anything. @param {Sharknado.Line} line @param {Sharknado.Line[]} lines */
function fault(line, lines) {
  const { kind, name, points, copies } = line;
  if (isAsked(line)) return t("unclear-line");
  if (!counts(line)) return "";
  if (!within(points, 0, MOST_POINTS)) return t("give-points", { most: MOST_POINTS });
  if (!within(copies, 1, MOST_FIGURES)) return t("give-copies", { most: MOST_FIGURES });
  if (kind === "add-on")
    return lines.slice(0, lines.indexOf(line)).some((each) => each.kind === "figure")
      ? ""
      : t("add-on-needs-figure");
  return within(name.trim().length, 1, LONGEST_NAME) ? "" : t("give-name", { most: LONGEST_NAME });
}

/** @param {Sharknado.Line[]} lines */
export const openQuestions = (lines) => lines.filter((line) => fault(line, lines)).length;

/** An add-on's points go to the figure above it. @param {Sharknado.Line[]} lines */
export function forceOf(lines) {
  /** @type {Sharknado.Unit[]} */
  const force = [];
  for (const { kind, name, points, copies, unit } of lines.filter(
    (line) => counts(line) && !fault(line, lines),
  )) {
    const bearer = force.at(-1);
    if (kind === "add-on" && bearer) bearer.points += Number(points) * copies;
    for (let n = 0; kind === "figure" && n < copies; n++)
      force.push({ ...unit, name: name.trim(), points: Number(points) });
  }
  return force;
}

/** @param {Sharknado.Line[]} lines @param {boolean} wholeSet */
export const lineList = (lines, wholeSet) =>
  h(
    "ul.sn-preview",
    lines.map((line) => (wholeSet && line.kind !== "figure" ? toTick(line) : inFull(line, lines))),
  );

/** A unit of a whole set. @param {Sharknado.Line} line */
const toTick = (line) =>
  h(
    "li",
    h(
      "button.menu-item",
      { onclick: () => (line.kind = "figure") },
      icon("plus"),
      h("bdi.grow", line.text, " ", h("small.muted", line.unit.unit_id)),
      h("b", line.points),
    ),
  );

/** @param {Sharknado.Line} line @param {Sharknado.Line[]} lines */
function inFull(line, lines) {
  const wrong = fault(line, lines);
  const kinds = KINDS.map((kind) => ({
    label: t(`kind-${kind}`),
    on: line.kind === kind,
    pick: () => Object.assign(line, { kind, note: "", choices: [] }),
  }));
  const clicks = line.unit.dial?.length;
  return h(
    "li",
    { "data-line": line.line, class: { asks: wrong } },
    h(
      "p.sn-written",
      h("bdi.grow", line.text),
      clicks ? h("span.tag", t("click-count", { clicks })) : null,
    ),
    line.note && h("p.sn-note", line.note),
    wrong && h("b", wrong),
    isAsked(line)
      ? answers(line)
      : [counts(line) && fields(line), segments(t("line-is", { line: line.line }), kinds)],
  );
}

/** Each is one tap, and the likeliest comes first. @param {Sharknado.Line} line */
function answers(line) {
  const choose = (/** @type {Partial<Sharknado.Reading>} */ reading) => () => {
    const start = line.unit.starting_lines?.find(({ points }) => points === reading.points);
    const unit = start ? { ...line.unit, dial: start.dial } : line.unit;
    Object.assign(line, reading, { unit, note: "", choices: [] });
  };
  const label = (/** @type {Sharknado.Reading} */ { kind, name, points, copies }) => {
    if (kind === "figure") return t("answer-figure", { name, points, copies });
    return kind === "add-on"
      ? t("answer-add-on", { points: Number(points) * copies })
      : t("answer-none");
  };
  return h(
    "div.sn-deeds",
    line.choices.map((each, n) =>
      h("button.button", { class: { primary: !n }, onclick: choose(each) }, h("bdi", label(each))),
    ),
    h("button.button.quiet", { onclick: choose({ kind: "figure" }) }, t("answer-typed")),
  );
}

/** @param {Sharknado.Line} line */
function fields(line) {
  const starts = line.unit.starting_lines;
  const number = (/** @type {"points" | "copies"} */ name) =>
    h("input", {
      type: "number",
      inputmode: "numeric",
      "aria-label": t(`field-${name}`, { line: line.line }),
      value: line[name],
      oninput: withValue((typed) => Object.assign(line, { [name]: typed ? Number(typed) : null })),
    });
  const start = withValue((n) => {
    const { points, dial } = starts?.[Number(n)] ?? {};
    Object.assign(line, { points, unit: { ...line.unit, dial } });
  });
  return h(
    "div.sn-fields",
    number("copies"),
    "×",
    h("input.grow", {
      type: "text",
      dir: "auto",
      "aria-label": t("field-name", { line: line.line }),
      value: line.name,
      oninput: withValue((name) => (line.name = name)),
    }),
    starts
      ? h(
          "select",
          {
            "aria-label": t("field-points", { line: line.line }),
            value: starts.findIndex((each) => each.points === line.points),
            onchange: start,
          },
          starts.map((each, n) => h("option", { value: n }, each.points)),
        )
      : number("points"),
  );
}
