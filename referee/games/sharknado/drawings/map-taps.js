// The map as a control: two taps move a figure, and the arrow keys and Enter do the same. Where the
// squares are smaller than a thumb, a tap that could mean several opens a close-up first.

import { h, iconButton, whyNot } from "/sdk.js";
import { openCloseUp } from "./close-up.js";
import { openFigure, openShark, tapBystander } from "./figure-sheet.js";
import { drawMap, mark, reveal, squareAt } from "./map.js";
import { badge } from "./pieces.js";
import {
  barredBy,
  describe,
  distance,
  figureOf,
  inTheFunnel,
  mayAct,
  offerOf,
  on,
  record,
  standing,
  stateOf,
} from "./state.js";
import { t } from "./words.js";

const TOOLS = ["move", "terrain", "shark"];
const THUMB_PX = 36;
const ARROWS = /** @type {Record<string, number[]>} */ ({
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
});

/** @param {TableSession} table */
const handOf = (table) =>
  table.remember("sn.hand", () => ({
    tool: "move",
    /** @type {string | null} The figure that has had its first tap. */
    holding: null,
    /** @type {Sharknado.Square | null} Only the keyboard has one. */
    cursor: null,
    costsAction: false,
    zoomed: false,
  }));

/** @param {TableSession} table */
function held(table) {
  const figure = figureOf(table.view, handOf(table).holding ?? "");
  return figure?.ko || figure?.sheltered ? undefined : figure;
}

/** Where a turn, the cursor and zooming start. @param {View} view */
function home(view) {
  const own = standing(view).filter(({ seat }) => view.you.includes(seat));
  return own.find(({ seat }) => seat === view.turn?.seat) ?? own.at(0) ?? stateOf(view).funnel;
}

/** @param {Element} element */
const centre = (element) => element.scrollIntoView({ block: "center", inline: "center" });

/** @param {Scene} scene @param {TableSession} table */
export function liveMap(scene, table) {
  const hand = handOf(table);
  const figure = held(table);
  const onclick = (/** @type {MouseEvent} */ click) => {
    const px = /** @type {SVGSVGElement} */ (click.currentTarget).getScreenCTM()?.a ?? 0;
    const rough = px < THUMB_PX && matchMedia("(any-pointer: coarse)").matches;
    hand.cursor = null;
    return (rough ? roughTap : tap)(scene, table, squareAt(click));
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => press(scene, table, event);
  const { turn, you } = table.view;
  const ownTurn = turn && you.includes(turn.seat) && `turn ${turn.number}`;
  return h(
    "div.sn-live-map",
    h("div.sn-tools", figure ? holding(table, figure) : tools(table)),
    h(
      "div.sn-window",
      { class: { zoomed: hand.zoomed } },
      drawMap(
        scene,
        { role: "application", "aria-label": t("map-help"), tabindex: 0, onclick, onkeydown },
        [
          figure && mark("sn-held", figure),
          ownTurn && mark("sn-home", home(table.view), { key: ownTurn, mount: reveal }),
          hand.zoomed && mark("sn-home", home(table.view), { key: "home", mount: centre }),
          hand.cursor && mark("sn-cursor", hand.cursor, { mount: reveal }),
        ],
      ),
    ),
    h("p.unseen", { role: "status" }, hand.cursor && describe(table.view, hand.cursor)),
  );
}

/** @param {TableSession} table */
function tools(table) {
  const hand = handOf(table);
  return [
    TOOLS.filter((tool) => tool !== "shark" || table.view.options.storm).map((tool) =>
      h(
        "button.chip",
        { "aria-pressed": hand.tool === tool, onclick: () => (hand.tool = tool) },
        t(`tool-${tool}`),
      ),
    ),
    iconButton(hand.zoomed ? "minus" : "plus", hand.zoomed ? t("zoom-out") : t("zoom-in"), {
      onclick: () => (hand.zoomed = !hand.zoomed),
    }),
  ];
}

/** @param {TableSession} table @param {Sharknado.Figure} figure */
function holding(table, figure) {
  const hand = handOf(table);
  const more = () => {
    hand.holding = null;
    openFigure(table, figure.id);
  };
  return [
    badge(table.view, figure),
    h("span.sn-about", h("bdi.sn-name", figure.name), h("small.muted", t("tap-a-square"))),
    mayAct(table.view, figure) &&
      h(
        "button.chip",
        { "aria-pressed": hand.costsAction, onclick: () => (hand.costsAction = !hand.costsAction) },
        t("costs-action"),
      ),
    iconButton("more", t("more-for", { name: figure.name }), { onclick: more }),
    iconButton("close", t("leave-figure"), { onclick: () => (hand.holding = null) }),
  ];
}

/** @param {Scene} scene @param {TableSession} table @param {Sharknado.Square} square */
function roughTap(scene, table, square) {
  const { sharks, bystanders = [] } = stateOf(scene.view);
  const figure = held(table);
  const near = [...standing(scene.view), ...sharks, ...bystanders].filter(
    (each) => distance(each, square) <= 1,
  );
  const landing = scene.asks.some(({ prompt }) => prompt.key === "sn.ask.land");
  const placing = figure || landing || handOf(table).tool !== "move";
  const { x, y } = near.at(0) ?? square;
  if (!placing && near.length < 2) return tap(scene, table, { x, y });
  const title = figure ? t("where-to", { name: figure.name }) : t("which-square");
  openCloseUp(table, title, square, (exact) => tap({ ...scene, view: table.view }, table, exact));
}

/** @param {Scene} scene @param {TableSession} table @param {Sharknado.Square} square */
function tap({ view, asks }, table, square) {
  const { map, sharks, blocking, bystanders = [] } = stateOf(view);
  const { x, y } = square;
  if (x < 0 || y < 0 || x >= map.width || y >= map.height) return;
  const hand = handOf(table);
  const landing = asks.find(({ prompt }) => prompt.key === "sn.ask.land");
  const spot = landing?.prompt.options?.find((option) => option.x === x && option.y === y);
  if (landing && spot && !held(table)) return landing.answer(spot.value);
  if (!offerOf(view, "move")) return;
  if (hand.tool === "terrain")
    return record(table, "terrain", { x, y, terrain: on(blocking, square) ? "open" : "blocking" });
  if (hand.tool === "shark")
    return record(table, "shark", { x, y, do: on(sharks, square) ? "destroy" : "add" });
  const pieces = [...standing(view), ...sharks, ...bystanders];
  if (held(table) || on(pieces, square)) return moveTap(table, square);
  if (landing) return whyNot(view.game, landing.prompt.clause);
  const barred = inTheFunnel(view, square) && barredBy(view, "funnel");
  if (barred) return whyNot(view.game, barred);
}

/** @param {TableSession} table @param {Sharknado.Square} square */
function moveTap(table, square) {
  const hand = handOf(table);
  const [figure, there] = [held(table), on(standing(table.view), square)];
  hand.holding = there && there !== figure ? there.id : null;
  if (there) return there === figure && openFigure(table, there.id);
  const { bystanders = [] } = stateOf(table.view);
  if (on(bystanders, square)) return tapBystander(table, square, figure);
  if (!figure) return openShark(table, square);
  const action = hand.costsAction && mayAct(table.view, figure) && !figure.acted ? "yes" : "no";
  return record(table, "move", { figure: figure.id, ...square, action });
}

/** @param {Scene} scene @param {TableSession} table @param {KeyboardEvent} event */
function press(scene, table, event) {
  const hand = handOf(table);
  const { map } = stateOf(table.view);
  const figures = standing(table.view);
  const { x, y } = hand.cursor ?? home(table.view);
  const within = (/** @type {number} */ n, /** @type {number} */ size) =>
    Math.max(0, Math.min(size - 1, n));
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in ARROWS) {
    const [dx, dy] = hand.cursor ? ARROWS[event.key] : [0, 0];
    hand.cursor = { x: within(x + dx, map.width), y: within(y + dy, map.height) };
  } else if (event.key.toLowerCase() === "n" && figures.length) {
    const here = figures.findIndex((figure) => hand.cursor && on([figure], hand.cursor));
    const next = figures[(here + 1) % figures.length];
    hand.cursor = { x: next.x, y: next.y };
  } else if (event.key === "Enter" || event.key === " ") {
    hand.cursor = { x, y };
    tap(scene, table, hand.cursor);
  } else if (event.key === "Escape") hand.holding = null;
  else return;
  event.preventDefault();
}
