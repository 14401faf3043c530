// The score pad: a row for each player, with the latest rounds and the total.

import { askOf, avatar, h, icon, named, shortName, textField, wordsOf } from "/sdk.js";

const { t } = wordsOf("score-pad");
const ROUNDS_SHOWN = { phone: 3, replay: 3, tv: 8 };
const ROWS_ON_A_TV = 8;

/** A TV shows a crowd in two halves, so that it can be read across a room. @param {Scene} scene */
function pad({ view, mode }) {
  const { seats, options } = view;
  const split = mode === "tv" && seats.length > ROWS_ON_A_TV;
  const rows = split ? Math.ceil(seats.length / 2) : seats.length;
  const parts = split ? [seats.slice(0, rows), seats.slice(rows)] : [seats];
  return h(
    "div.sp-pad",
    { class: { split }, style: { "--rows": rows + 2 } },
    options.title && h("h2", h("bdi", options.title)),
    parts.map((some) => sheet(view, some, split ? 2 : ROUNDS_SHOWN[mode])),
  );
}

/** @param {View} view @param {Player[]} seats @param {number} latest how many rounds */
function sheet(view, seats, latest) {
  /** @type {{ rounds: Record<Seat, number>[], totals: Record<Seat, number>, leaders: Seat[] }} */
  const { rounds, totals, leaders } = /** @type {Json} */ (view.state);
  const shown = [...rounds.entries()].slice(-latest);
  const row = (/** @type {Player} */ { id, out }) =>
    h(
      "tr",
      { key: id, "aria-current": view.turn?.seat === id, class: { out } },
      h(
        "th",
        { scope: "row" },
        h(
          "span.sp-player",
          avatar(view, id),
          shortName(view, id),
          leaders.includes(id) &&
            h("span", { role: "img", "aria-label": t("leading") }, icon("crown")),
        ),
      ),
      shown.map(([, points]) => h("td.muted", points[id] ?? "")),
      h("td", h("b", totals[id])),
    );
  const heading = (/** @type {[number, unknown]} */ [index]) =>
    h("th.muted", { scope: "col", "aria-label": t("round", { number: index + 1 }) }, index + 1);
  return h(
    "table.card",
    h(
      "thead",
      h(
        "tr",
        h("th", { scope: "col" }, t("player")),
        shown.map(heading),
        h("th", { scope: "col" }, t("total")),
      ),
    ),
    h("tbody", seats.map(row)),
  );
}

/** @param {Ask} ask */
function aRound(ask) {
  const { prompt, view } = ask;
  const done = view.state.rounds.length;
  // By round, since the prompt is a new one whenever anybody passes the turn or rolls.
  const typed = ask.table.remember(`typed ${done}`, () => /** @type {Json} */ ({}));
  const boxes = prompt.fields?.filter(({ kind }) => kind === "number") ?? [];
  const blank = !boxes.some(({ name }) => typed[name]);
  const box = (/** @type {Field} */ { name, min, max }) =>
    h(
      "label.sp-player",
      { key: name },
      avatar(view, name),
      named(view, name),
      h("input", {
        type: "number",
        enterkeyhint: "next",
        placeholder: 0,
        min,
        max,
        value: typed[name] ?? "",
        oninput: (/** @type {Json} */ { target }) => (typed[name] = target.value),
        onkeydown: toTheNext,
      }),
    );
  const onsubmit = (/** @type {SubmitEvent} */ { submitter }) => {
    const then = submitter?.dataset.answer ?? "on";
    const points = boxes.map(({ name }) => [name, Number(typed[name] ?? 0)]);
    if (submitter?.getAttribute("aria-disabled") !== "true")
      ask.answer({ ...Object.fromEntries(points), then });
  };
  return h(
    "form.card.stack.tight.sp-round",
    { key: done, onsubmit, "aria-label": prompt.text },
    h("h2", t("points-for-round", { n: done + 1 })),
    h("div.sp-boxes", boxes.map(box)),
    h(
      "div.row",
      h("button.button.primary", { "data-answer": "on", "aria-disabled": blank }, t("add-round")),
      h(
        "button.button",
        { "data-answer": "finish", "aria-disabled": blank && !done },
        icon("flag"),
        blank && done ? t("finish") : t("add-and-finish"),
      ),
    ),
  );
}

/** Enter after one score would add the round without the others. @param {KeyboardEvent} event */
function toTheNext(event) {
  const next = /** @type {Element} */ (event.target).closest("label")?.nextElementSibling;
  if (event.key !== "Enter" || !next) return;
  event.preventDefault();
  next.querySelector("input")?.focus();
}

/** One form serves everybody on a device. @param {View} view @param {string} key */
const firstOffer = (view, key) =>
  view.prompts.find((each) => each.key === key && each.seat === view.turn?.seat && !each.for) ??
  view.prompts.find((each) => each.key === key);

/** @param {Scene} scene */
function board(scene) {
  const { view, table, mode } = scene;
  const round = mode === "phone" && table && firstOffer(view, "sp.round");
  return h(
    "div.sp-desk.stack.tight",
    { "data-mode": mode },
    (!round || view.state.rounds.length > 0) && pad(scene),
    round && aRound(askOf(table, round)),
  );
}

/** @type {GamePlugin} */
export default {
  styles: [new URL("style.css", import.meta.url)],
  board,
  omits: ["players"],
  drawsOffer: (prompt, view) =>
    prompt.key === "sp.round" || prompt !== firstOffer(view, prompt.key),
  secret: () => false,
  announce: ({ type }) => (type === "sp.scored" ? { say: true, sound: "steps" } : undefined),
  options: {
    title: ({ about, value, set }) =>
      textField(about.title, value ?? "", set, { maxlength: about.longest }),
  },
  upfront: ["title", "lowest_wins"],
  namesOnly: () => true,
};
