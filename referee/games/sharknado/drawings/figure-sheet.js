// Everything that can be recorded about one figure, or one shark, each in a tap.

import {
  choiceField,
  closeSheet,
  h,
  icon,
  nameOf,
  openCorrection,
  openSheet,
  whyNot,
} from "/sdk.js";
import { badge, condition } from "./pieces.js";
import {
  barredBy,
  distance,
  figureOf,
  mayAct,
  offerOf,
  record,
  squareName,
  standing,
  stateOf,
} from "./state.js";
import { rich, t } from "./words.js";

const CLICKS = [1, 2, 3, 4, 5, 6];
const STATS = /** @type {const} */ (["speed", "attack", "defense", "damage"]);

/** @param {TableSession} table @param {Child} label @param {string} offer @param {Json} value @param {Props} [props] */
function deed(table, label, offer, value, props) {
  const onclick = () => {
    closeSheet();
    return record(table, offer, value);
  };
  return h("button.button", { onclick, ...props }, label);
}

/** @param {string} title @param {Child[]} buttons */
const group = (title, ...buttons) =>
  h("fieldset.field", h("legend.label", title), h("div.sn-deeds", buttons));

/** @param {TableSession} table @param {string} id */
export function openFigure(table, id) {
  openSheet(figureOf(table.view, id)?.name ?? "", () => {
    const { view } = table;
    const figure = figureOf(view, id);
    if (!figure) return h("p", t("figure-gone"));
    const live = ["playing", "paused"].includes(view.status);
    const takeBack = async () =>
      (await table.send({ type: "correct", fact: `figure.${id}`, value: { fate: "stands" } })) &&
      closeSheet();
    const recording = !figure.ko && !figure.sheltered && offerOf(view, "record");
    return [
      h(
        "div.sn-plate",
        badge(view, figure),
        condition(figure),
        figure.immune && !figure.ko && h("span.tag", t("immune")),
      ),
      !figure.ko && figure.click && dial(figure.click),
      whyButton(view, figure),
      recording && (view.options.tracking === "light" ? lightly : inFull)(table, figure),
      live &&
        figure.ko &&
        h("button.button.primary", { onclick: takeBack }, icon("undo"), t("take-back-ko")),
      live &&
        h(
          "button.button.quiet",
          { onclick: () => openCorrection(table, `figure.${id}`) },
          icon("pencil"),
          figure.ko ? t("change-ko") : t("adjust-anything"),
        ),
    ];
  });
}

/** @param {TableSession} table @param {Sharknado.Figure} figure */
const inFull = (table, figure) => [
  ownTurn(table, figure),
  knockOut(table, figure),
  damageAndTokens(table, figure),
  table.view.options.storm && sharks(table, figure),
];

/** @param {TableSession} table @param {Sharknado.Figure} figure */
function lightly(table, figure) {
  const { view } = table;
  const zone = offerOf(view, "zone")?.fields?.at(-1)?.options;
  const button = (/** @type {Choice} */ { value, label }) =>
    value !== figure.zone && deed(table, label, "zone", { figure: figure.id, zone: value });
  const rescue = offerOf(view, "rescue", figure.seat);
  const onclick = () => {
    closeSheet();
    return rescue && table.answer(rescue, figure.id);
  };
  return [
    rescue?.seat === figure.seat && h("button.button.primary", { onclick }, t("rescue")),
    knockOut(table, figure),
    zone && !view.options.solo && group(t("starts-its-turn"), zone.map(button)),
  ];
}

/** @param {Sharknado.Click} click */
const dial = (click) =>
  h(
    "div.sn-click",
    h(
      "dl",
      STATS.map((stat) => h("div", h("dt", t(`stat-${stat}`)), h("dd", click[stat]))),
    ),
    click.powers.map((power) =>
      h("span.tag", { lang: "en", translate: "no" }, power.replace("_", " ")),
    ),
  );

/** @param {TableSession} table @param {Sharknado.Figure} figure */
function ownTurn(table, figure) {
  const { view } = table;
  const { id } = figure;
  const rescues = offerOf(view, "rescue")?.options?.filter((each) => each.figure === id) ?? [];
  const pushes = figure.tokens > 0 && view.options.pushing;
  return (
    mayAct(view, figure) && [
      group(
        barredBy(table.view, figure.id) ? t("only-with-a-power") : t("this-turn"),
        deed(table, pushes ? t("push") : t("give-action"), "action", { figure: id }),
        pushes && deed(table, t("push-with-willpower"), "action", { figure: id, willpower: "yes" }),
        offerOf(view, "attack") &&
          h("button.button", { onclick: () => openAttack(table, figure) }, t("attack")),
        rescues.map(({ value, label }) =>
          deed(table, stateOf(view).map ? label : t("rescue"), "rescue", value, {
            class: "primary",
          }),
        ),
      ),
      view.options.solo && fights(table, figure),
      figure.sharks > 0 && breakAway(table, figure),
    ]
  );
}

/** On a map, a shark that is further off is attacked by tapping it. @param {TableSession} table @param {Sharknado.Figure} figure */
function fights(table, figure) {
  const { map, sharks } = stateOf(table.view);
  if (!map) return group(t("attack-shark"), fight(table, figure, {}));
  return sharks
    .filter((shark) => distance(shark, figure) <= 1)
    .map((shark) =>
      group(t("attack-shark-on", { square: squareName(shark) }), fight(table, figure, shark)),
    );
}

/** @param {TableSession} table @param {Sharknado.Figure} figure @param {Partial<Sharknado.Square>} at */
function fight(table, figure, at) {
  const button = (/** @type {string} */ label, /** @type {string} */ result) =>
    deed(table, label, "fight", { figure: figure.id, ...at, result });
  return [
    figure.click && button(t("roll-it"), "roll"),
    button(t("killed-it"), "ko"),
    button(t("missed"), "miss"),
  ];
}

/** @param {TableSession} table @param {Sharknado.Figure} figure */
function breakAway(table, figure) {
  const results = offerOf(table.view, "break-away")?.fields?.at(-1)?.options;
  const button = (/** @type {Choice} */ { value, label }) =>
    deed(table, label, "break-away", { figure: figure.id, result: value });
  return results && group(t("break-away"), results.map(button));
}

/** Who or what could have hurt it, the likeliest first. @param {View} view @param {Sharknado.Figure} figure */
function causes(view, figure) {
  const likeliest = offerOf(view, "record", stateOf(view).last_acted ?? undefined)?.causes[
    figure.seat
  ];
  const { solo, storm } = view.options;
  const rivals = solo ? [] : view.seats.map(({ id }) => id).filter((id) => id !== figure.seat);
  // With one rival, it scores for them in whoever's turn it falls.
  const own = rivals.length === 1 ? rivals[0] : figure.seat;
  const first = { funnel: "storm", [figure.seat]: own }[likeliest] ?? likeliest;
  return [...new Set([first, ...rivals, own, ...(storm ? ["storm"] : [])])];
}

/** Each button says who scores. @param {TableSession} table @param {Sharknado.Figure} figure */
function knockOut(table, figure) {
  const { view } = table;
  const { seat, points, hurt_by: hurtBy } = figure;
  const label = (/** @type {string} */ by) => {
    if (view.options.solo) return by === "storm" ? t("ko-by-storm-solo") : t("ko-by-itself");
    if (by === "storm") return t("ko-by-storm", { name: nameOf(view, seat), points });
    if (by !== seat) return t("ko-by-rival", { name: nameOf(view, by), points });
    return hurtBy
      ? t("ko-in-own-turn", { name: nameOf(view, hurtBy), points })
      : t("ko-shared", { points });
  };
  return group(
    t("knocked-out"),
    causes(view, figure).map((by, n) =>
      deed(
        table,
        label(by),
        "record",
        { figure: figure.id, what: "ko", by },
        { class: { primary: !n } },
      ),
    ),
  );
}

/** @param {TableSession} table @param {Sharknado.Figure} figure */
function damageAndTokens(table, figure) {
  const [by] = causes(table.view, figure);
  const from =
    by === "storm"
      ? t("damage-from-storm")
      : by === figure.seat
        ? t("damage-taken")
        : t("damage-from", { name: nameOf(table.view, by) });
  const button = (
    /** @type {Child} */ label,
    /** @type {Json} */ value,
    /** @type {Props} */ props = {},
  ) => deed(table, label, "record", { figure: figure.id, by, ...value }, props);
  const clicks = (/** @type {string} */ what) =>
    CLICKS.map((amount) =>
      button(amount, { what, amount }, { "aria-label": t(`amount-${what}`, { amount }) }),
    );
  return [
    group(from, clicks("damage")),
    figure.damage > 0 && group(t("healed"), clicks("heal").slice(0, figure.damage)),
    group(
      t("action-tokens"),
      figure.tokens < 2 && button(t("add-token"), { what: "token" }),
      figure.tokens > 0 && button(t("remove-token"), { what: "untoken" }),
    ),
  ];
}

/** @param {TableSession} table @param {Sharknado.Figure} figure */
function sharks(table, figure) {
  const { map, sharks } = stateOf(table.view);
  const button = (/** @type {string} */ label, /** @type {string} */ what, at = {}) =>
    deed(table, label, "shark", { do: what, figure: figure.id, ...at });
  const inReach = () =>
    map
      ? sharks
          .filter((shark) => distance(shark, figure) <= 1)
          .map((shark) =>
            button(t("pick-up-from", { square: squareName(shark) }), "pick-up", shark),
          )
      : [button(t("pick-one-up"), "pick-up")];
  const held = figure.holding
    ? [button(t("use-shark"), "use"), button(t("put-shark-down"), "put-down")]
    : inReach();
  const buttons = [
    ...(table.view.options.solo ? [] : held),
    ...(map ? [] : [button(t("one-more-beside"), "add")]),
    ...(!map && figure.sharks ? [button(t("one-fewer"), "destroy")] : []),
  ];
  return buttons.length > 0 && group(t("sharks"), buttons);
}

/** @param {TableSession} table @param {Sharknado.Figure} attacker */
function openAttack(table, attacker) {
  const chosen = { figure: attacker.id, target: "", how: "close" };
  openSheet(t("attacks", { name: attacker.name }), () => {
    const fields = offerOf(table.view, "attack")?.fields;
    if (!fields) return h("p", t("no-attack-now"));
    const options = (/** @type {string} */ name) =>
      fields.find((field) => field.name === name)?.options ?? [];
    const ways = options("how").filter(
      ({ value }) => attacker.holding || !value.startsWith("shark"),
    );
    chosen.target ||= options("target")[0].value;
    const result = (
      /** @type {Child} */ label,
      /** @type {string} */ value,
      /** @type {Props} */ props = {},
    ) => deed(table, label, "attack", { ...chosen, result: value }, props);
    return [
      choiceField(
        t("target"),
        options("target"),
        chosen.target,
        (target) => (chosen.target = target),
      ),
      choiceField(t("kind-of-attack"), ways, chosen.how, (how) => (chosen.how = how)),
      attacker.click && result([icon("dice"), t("roll-from-dial")], "roll", { class: "primary" }),
      group(
        t("damage-taken"),
        CLICKS.map((n) => result(n, String(n))),
      ),
      group(t("or"), result(t("miss"), "miss"), result(t("ko"), "ko")),
    ];
  });
}

/** @param {TableSession} table @param {Sharknado.Square} square */
export function openShark(table, square) {
  openSheet(t("shark-on", { square: squareName(square) }), () => {
    const { view } = table;
    const nearest = standing(view).sort((a, b) => distance(a, square) - distance(b, square));
    const lifts = (/** @type {Sharknado.Figure} */ { id, name }) =>
      deed(table, h("span", rich("picks-it-up", { name: h("bdi", name) })), "shark", {
        do: "pick-up",
        figure: id,
        ...square,
      });
    const own = nearest.find(({ seat }) => view.you.includes(seat));
    return [
      view.options.solo &&
        own &&
        !offerOf(view, "fight") &&
        whyButton(view, own, t("why-no-attack")),
      view.options.solo
        ? nearest
            .filter((figure) => mayAct(view, figure))
            .map((figure) =>
              group(t("attacks-shark", { name: figure.name }), fight(table, figure, square)),
            )
        : nearest.filter((figure) => !figure.holding && distance(figure, square) <= 1).map(lifts),
      deed(table, [icon("trash"), t("remove-shark")], "shark", { do: "destroy", ...square }),
    ];
  });
}

/**
 * It is rescued at once if only one figure could be meant. Otherwise the player says which.
 * @param {TableSession} table @param {Sharknado.Square} square @param {Sharknado.Figure} [held]
 */
export function tapBystander(table, square, held) {
  const name = squareName(square);
  const rescues = (/** @type {string} */ offer) =>
    offerOf(table.view, offer)?.options?.filter(
      (each) => each.square === name && (!held || each.figure === held.id),
    ) ?? [];
  if (rescues("rescue").length === 1) return record(table, "rescue", rescues("rescue")[0].value);
  const buttons = (/** @type {string} */ offer) =>
    rescues(offer).map(({ value, label }) => deed(table, label, offer, value));
  openSheet(t("bystander-on", { square: name }), () => [
    h("p", t("how-to-rescue")),
    buttons("rescue"),
    buttons("far-rescue").length > 0 && group(t("far-rescue"), buttons("far-rescue")),
  ]);
}

/** @param {View} view @param {Sharknado.Figure} figure @param {string} [label] */
function whyButton(view, figure, label = t("why-cannot-act")) {
  const clause = barredBy(view, figure.id);
  const onclick = () => clause && whyNot(view.game, clause);
  return clause && h("button.button.quiet.sn-small", { onclick }, icon("book"), label);
}
