// Bringing a force: paste or upload it, check what was understood, and keep it for next time.

import {
  closeSheet,
  device,
  fileButton,
  h,
  icon,
  listed,
  nameOf,
  openSheet,
  Problem,
  readFile,
  withValue,
} from "/sdk.js";
import { forceOf, lineList, MOST_FIGURES, openQuestions } from "./roster-preview.js";
import { offerOf } from "./state.js";
import { t } from "./words.js";

const KEPT = "sharknado.rosters";
const MOST_KEPT = 6;

/** @typedef {{ text: string, fault: string, notes: string[], lines: Sharknado.Line[] | null, wholeSet: boolean }} Draft */

/** @returns {Sharknado.Unit[][]} */
const kept = () => device.get(KEPT, []);

/** @param {Sharknado.Unit[]} figures */
const total = (figures) => figures.reduce((sum, { points }) => sum + points, 0);

/** @param {Sharknado.Unit[]} figures */
const names = (figures) => listed(figures.map(({ name }) => name));

/** @param {TableSession} table @param {Player} player */
export function lobbySeat(table, { id, bot, kit }) {
  const { view } = table;
  const may = view.you.includes(id) || (view.is_host && bot);
  return h(
    "div.sn-kit",
    h(
      "p.grow",
      kit
        ? [h("b", kit.text), h("small.muted", h("bdi", names(kit.figures)))]
        : h("span.muted", bot ? t("plays-sample") : t("no-roster-yet")),
    ),
    may &&
      h(
        "button.button.sn-small",
        { onclick: () => openRoster(table, id) },
        kit ? t("change-roster") : t("bring-roster"),
      ),
    kit?.warning && h("p.complaint", kit.warning),
  );
}

/** Nobody plays an invented force without being asked. @param {TableSession} table @param {() => unknown} start */
export function beforeStart(table, start) {
  const lacking = () => table.view.seats.filter(({ bot, kit }) => !bot && !kit);
  if (!lacking().length) return start();
  const onclick = () => {
    closeSheet();
    return start();
  };
  const bring = (/** @type {Player} */ { id, name }) =>
    table.view.you.includes(id) &&
    h("button.button", { onclick: () => openRoster(table, id) }, t("roster-for", { name }));
  openSheet(t("rosters"), () => [
    lacking().length > 0 &&
      h("p", t("lacking-rosters", { names: listed(lacking().map(({ name }) => name)) })),
    lacking().map(bring),
    h(
      "button.button.primary",
      { onclick, "data-start": true },
      lacking().length ? t("start-with-samples") : t("start-now"),
    ),
  ]);
}

/** For somebody who joined late. @param {TableSession} table */
export function muster(table) {
  const offer = offerOf(table.view, "muster");
  const onclick = () => offer && openRoster(table, offer.seat);
  return (
    offer &&
    h(
      "button.button.primary",
      { onclick },
      icon("plus"),
      t("roster-for", { name: nameOf(table.view, offer.seat) }),
    )
  );
}

/** @param {TableSession} table @param {Seat} seat @param {Sharknado.Unit[]} figures */
function send(table, seat, figures) {
  const late = offerOf(table.view, "muster", seat);
  if (!late) return table.send({ type: "bring", seat, kit: { figures } });
  const fields = figures.flatMap(({ name, points }, n) => [
    [`name-${n + 1}`, name],
    [`points-${n + 1}`, points],
  ]);
  return table.answer(late, Object.fromEntries(fields));
}

/** @param {TableSession} table @param {Seat} seat */
function openRoster(table, seat) {
  /** @type {Draft} */
  const draft = { text: "", fault: "", notes: [], lines: null, wholeSet: false };
  openSheet(t("your-force"), () =>
    draft.lines ? preview(table, seat, draft, draft.lines) : entry(table, seat, draft),
  );
}

/** Of a whole set, nothing is chosen yet. @param {Draft} draft @param {Sharknado.Line[]} lines @param {string[]} notes */
function show(draft, lines, notes = []) {
  const wholeSet = lines.filter(({ kind }) => kind === "figure").length > MOST_FIGURES;
  if (wholeSet) lines.forEach((line) => (line.kind = "skipped"));
  Object.assign(draft, { fault: "", notes, lines, wholeSet });
}

/** @param {Sharknado.Unit} unit @param {number} n @returns {Sharknado.Line} */
function lineOf(unit, n) {
  const { name, points } = unit;
  return {
    line: n + 1,
    text: name,
    kind: "figure",
    name,
    points,
    copies: 1,
    note: "",
    choices: [],
    unit,
  };
}

/** @param {TableSession} table @param {Seat} seat @param {Draft} draft */
function entry(table, seat, draft) {
  const read = async (/** @type {Blob | string} */ content) => {
    try {
      const { points } = table.view.options;
      const roster = await readFile("sharknado", "roster", content, { points });
      show(draft, roster.lines, roster.file_notes);
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      draft.fault = problem.detail;
    }
  };
  const again = (/** @type {Sharknado.Unit[]} */ figures) =>
    h(
      "button.menu-item",
      { onclick: () => show(draft, figures.map(lineOf)) },
      h("bdi.sn-name.grow", names(figures)),
      h("b", total(figures)),
    );
  const sample = async () => (await table.send({ type: "bring", seat, kit: null })) && closeSheet();
  return [
    kept().length > 0 &&
      h("section.field", h("h3", t("kept-rosters")), h("div.menu", kept().map(again))),
    h(
      "label.field",
      h("span.label", t("type-roster")),
      h("textarea", {
        rows: 7,
        placeholder: t("roster-example"),
        spellcheck: "false",
        value: draft.text,
        oninput: withValue((text) => (draft.text = text)),
      }),
    ),
    h("p.complaint", { role: "alert" }, draft.fault),
    h("button.button.primary", { onclick: () => read(draft.text) }, icon("eye"), t("preview")),
    fileButton(t("open-roster"), read),
    table.view.seats.some(({ id, kit }) => id === seat && kit) &&
      h("button.button.quiet", { onclick: sample }, t("play-sample")),
  ];
}

/** @param {TableSession} table @param {Seat} seat @param {Draft} draft @param {Sharknado.Line[]} lines */
function preview(table, seat, draft, lines) {
  const [figures, questions] = [forceOf(lines), openQuestions(lines)];
  const over = total(figures) - table.view.options.points;
  const bring = async () => {
    if (!(await send(table, seat, figures))) return;
    const others = kept().filter((each) => JSON.stringify(each) !== JSON.stringify(figures));
    device.set(KEPT, [figures, ...others].slice(0, MOST_KEPT));
    closeSheet();
  };
  const toQuestion = () =>
    document.querySelector(".sn-preview .asks")?.scrollIntoView({ block: "center" });
  return [
    draft.wholeSet && h("p", t("whole-set", { units: lines.length })),
    draft.notes.map((note) => h("p.sn-note", note)),
    lineList(lines, draft.wholeSet),
    h(
      "div.sn-sum.stack.tight",
      h(
        "p",
        { role: "status" },
        h("b", t("roster-total", { figures: figures.length, points: total(figures) }), " "),
        over > 0 && h("span.complaint", t("over-build-total", { over })),
      ),
      h(
        "div.row",
        h("button.button", { onclick: () => (draft.lines = null) }, t("back")),
        questions
          ? h("button.button", { onclick: toQuestion }, t("lines-to-settle", { lines: questions }))
          : h(
              "button.button.primary",
              { "aria-disabled": !figures.length, onclick: bring },
              icon("check"),
              t("bring-force"),
            ),
      ),
    ),
  ];
}
