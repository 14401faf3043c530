// The score pad: a row for each player, with the latest rounds and the total.

import { askOf, avatar, h, icon, named, shortName, textField, wordsOf } from "/sdk.js";

const { t } = wordsOf("score-pad");
const ROUNDS_SHOWN = { phone: 3, replay: 3, tv: 8 };

/** @param {Scene} scene */
function pad({ view, mode }) {
  /** @type {{ rounds: Record<Seat, number>[], totals: Record<Seat, number>, leaders: Seat[] }} */
  const { rounds, totals, leaders } = /** @type {Json} */ (view.state);
  const shown = [...rounds.entries()].slice(-ROUNDS_SHOWN[mode]);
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
    "table.card.sp-pad",
    { style: { "--rows": view.seats.length + 2 } },
    view.options.title && h("caption", h("bdi", view.options.title)),
    h(
      "thead",
      h(
        "tr",
        h("th", { scope: "col" }, t("player")),
        shown.map(heading),
        h("th", { scope: "col" }, t("total")),
      ),
    ),
    h("tbody", view.seats.map(row)),
  );
}

/** @param {Ask} ask */
function aRound(ask) {
  const { prompt, view } = ask;
  const typed = ask.table.remember(`typed ${prompt.id}`, () => /** @type {Json} */ ({}));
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
      }),
    );
  const onsubmit = (/** @type {SubmitEvent} */ { submitter }) => {
    const points = Object.entries(typed).map(([seat, text]) => [seat, Number(text)]);
    ask.answer({ ...Object.fromEntries(points), then: submitter?.dataset.answer ?? "on" });
  };
  return h(
    "form.card.stack.tight.sp-round",
    { key: prompt.id, onsubmit, "aria-label": prompt.text },
    h("h2", prompt.text),
    h("div.sp-boxes", prompt.fields?.filter(({ kind }) => kind === "number").map(box)),
    h(
      "div.row",
      h("button.button.primary", { "data-answer": "on" }, t("add-round")),
      h("button.button", { "data-answer": "finish" }, icon("flag"), t("add-and-finish")),
    ),
  );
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
