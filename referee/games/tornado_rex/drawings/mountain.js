// The board: hikers on the mountain, the last move, the moves on offer, and the card.

import { h, lookOf, nameOf, whyNot } from "/sdk.js";
import { cardFace, cardPicture } from "./cards.js";
import { deck, isLight } from "./deck.js";
import { at, FLAG, hikerFigure, shape, TENT } from "./figures.js";
import { scenery } from "./scenery.js";
import { oneMoreStep, splitOf } from "./split.js";
import { layOut } from "./trail.js";
import { t } from "./words.js";

/** @typedef {import("./trail.js").Layout} Layout */
/** @typedef {{ id: string, seat: Seat, space: number, cave: boolean, down: boolean }} Hiker */
/** @typedef {{ hiker: string, seat: Seat, from: number, to: number, cave: boolean }} Move */

/** @typedef {(layout: Layout) => Child} Layer */

const THUMB_PX = 24;

/** @param {Scene} scene @param {{ under?: Layer, over?: Layer }} [layers] more to draw, under and over the hikers */
export function mountain(scene, { under, over } = {}) {
  const { view, mode, asks } = scene;
  const { trail, caves, hikers } = view.state;
  const layout = layOut(trail, mode === "tv");
  if (isLight(view)) return deck(scene);
  const choosing = asks.find(({ prompt }) => prompt.options?.some((option) => option.moves));
  const reporting = asks.find(({ prompt }) => prompt.key === "tr.who-was-hit");
  return picture(
    layout,
    hikers.map((/** @type {Hiker} */ hiker) => described(view, hiker)).join(" "),
    scenery(layout, caves),
    !choosing && lastMoves(layout, view),
    under?.(layout),
    at(10, 10, mode === "tv" ? 0.82 : 0.6, heldCard(view)),
    hikers.map((/** @type {Hiker} */ hiker) => footprint(layout, view, hiker)),
    mode === "phone" && nearMisses(layout, scene, choosing),
    choosing && offers(layout, choosing),
    hikers.map((/** @type {Hiker} */ hiker) =>
      standing(layout, view, hiker, reporting?.value[hiker.id], tapped(scene, hiker, choosing)),
    ),
    over?.(layout),
  );
}

/** @param {Layout} layout @param {string} label @param {Child[]} content */
export const picture = ({ width, height }, label, ...content) =>
  h(
    "svg.tr-mountain.tr-ink",
    {
      viewBox: `0 0 ${width} ${height}`,
      preserveAspectRatio: "xMidYMax",
      role: "img",
      "aria-label": label,
    },
    content,
  );

/** @param {View} view */
const heldCard = ({ state }) =>
  h("g.tr-held", { key: `${state.card} ${state.cards_left}` }, cardFace(state.card));

/** @param {View} view @param {Hiker} hiker */
function described(view, { seat, space, cave, down }) {
  const onTrail = cave ? "in-cave" : down ? "down" : "standing";
  const place = space === 0 ? "in-camp" : space > view.state.trail ? "on-top" : onTrail;
  return t(`hiker-${place}`, { name: nameOf(view, seat), space });
}

/** Where feet go. Hikers who share a place stand side by side. @param {Layout} layout @param {Hiker[]} hikers @param {Hiker} hiker */
export function footing({ spaces, nook, scale, width, height }, hikers, hiker) {
  if (hiker.space === 0) return { x: 84 + hikers.indexOf(hiker) * 26, y: height - 19, scale: 1.1 };
  const together = hikers.filter(({ space, cave }) => space === hiker.space && cave === hiker.cave);
  const aside = together.indexOf(hiker) - (together.length - 1) / 2;
  if (hiker.space === spaces.length - 1) return { x: width / 2 + aside * 22, y: 53, scale: 1.1 };
  const { x, y } = spaces[hiker.space];
  const size = Math.max(0.75, scale * 1.1);
  if (hiker.cave) return { ...nook(hiker.space), scale: size * 0.66 };
  const apart = size * Math.min(13, 44 / together.length);
  // A group on a bend steps inwards, to stay in the picture.
  const reach = (apart * (together.length - 1)) / 2 + 13 * size;
  return {
    x: Math.max(reach, Math.min(width - reach, x)) + aside * apart,
    y: y + 3 * scale,
    scale: size,
  };
}

/** Covers the number that a hiker stands on. @param {Layout} layout @param {View} view @param {Hiker} hiker */
function footprint({ spaces, scale }, view, { space, cave }) {
  const { x, y } = spaces[space];
  return (
    space > 0 &&
    space <= view.state.trail &&
    !cave &&
    at(x, y, scale, h("circle.tr-space", { r: 10.5 }))
  );
}

/** The card's use that a tap on this hiker means. Of several, the one that gains most. @param {Ask} ask @param {Hiker} hiker */
function useOn({ prompt }, { seat, space }) {
  /** @param {Move[]} moves */
  const picksIt = (moves) => {
    const [first, last] = [moves[0], moves[moves.length - 1]];
    if (prompt.card === "copter") return first.to === space;
    return prompt.card !== "split-8" && last.seat === seat && last.from === space;
  };
  const gain = (/** @type {Choice} */ { moves: [{ from, to }] }) => to - from;
  return prompt.options?.filter(({ moves }) => picksIt(moves)).sort((a, b) => gain(b) - gain(a))[0];
}

/** @param {Scene} scene @param {Hiker} hiker @param {Ask} [choosing] */
function tapped(scene, hiker, choosing) {
  const use = choosing && useOn(choosing, hiker);
  if (use) return () => choosing.answer(use.value);
  return (choosing && oneMoreStep(choosing, hiker)) ?? refusal(scene, hiker, choosing);
}

/** What a tap on a hiker that cannot move does. A pin at its feet comes first. @param {Scene} scene @param {Hiker} hiker @param {Ask} [choosing] */
function refusal(scene, hiker, choosing) {
  const { view, mode } = scene;
  const playing = mode === "phone" && view.you.length > 0 && view.status === "playing";
  // Half of a split is no answer.
  const pinned = choosing?.prompt.options?.some(
    ({ moves = [] }) => moves.length === 1 && moves[0].to === hiker.space && hiker.space > 0,
  );
  const [ask] = scene.asks;
  const barred = ask ? ask.prompt.barred?.[hiker.id] : view.state.when_to_move;
  const clause = playing && !pinned && barred;
  return clause ? () => whyNot(view.game, clause) : null;
}

/** On a small phone a hiker is far smaller than a thumb. @param {Layout} layout @param {Scene} scene @param {Ask} [choosing] */
function nearMisses(layout, scene, choosing) {
  /** @type {Hiker[]} */
  const hikers = scene.view.state.hikers;
  const onclick = (/** @type {MouseEvent} */ { clientX, clientY, currentTarget }) => {
    const toScreen = /** @type {SVGRectElement} */ (currentTarget).getScreenCTM() ?? undefined;
    const far = hikers.map((hiker) => {
      const feet = footing(layout, hikers, hiker);
      const { x, y } = new DOMPoint(feet.x, feet.y - 14 * feet.scale).matrixTransform(toScreen);
      return Math.hypot(x - clientX, y - clientY);
    });
    const least = Math.min(...far);
    return least < THUMB_PX && tapped(scene, hikers[far.indexOf(least)], choosing)?.();
  };
  const { width, height } = layout;
  return h("rect", { width, height, fill: "transparent", stroke: "none", onclick });
}

/**
 * @param {Layout} layout @param {View} view @param {Hiker} hiker
 * @param {string | undefined} reported what Rex is said to have done @param {(() => unknown) | null} onclick
 */
function standing(layout, view, hiker, reported, onclick) {
  const { x, y, scale } = footing(layout, view.state.hikers, hiker);
  const style = { transform: `translate(${x}px, ${y}px) scale(${scale})` };
  const marks = {
    "data-hiker": hiker.id,
    "data-space": hiker.space,
    class: { off: reported === "off", explains: onclick },
    onclick,
  };
  return h(
    "g.tr-hiker",
    { key: hiker.id, style, ...marks },
    hikerFigure(view, hiker.seat, hiker.down || reported === "down"),
  );
}

/** @param {Layout} layout @param {View} view @param {Seat} seat @param {number} from @param {number} to @param {Props} [props] */
function track(layout, view, seat, from, to, props) {
  const stroke = { stroke: lookOf(view, seat).colour, "stroke-width": 25 * layout.scale };
  return shape(layout.path(from, to), "none", { class: "tr-track", ...stroke, ...props });
}

/** The stretch that was just climbed or lost. @param {Layout} layout @param {View} view */
function lastMoves(layout, view) {
  const climbs = (/** @type {Entry} */ entry) =>
    entry.events.filter(({ type }) => type === "tr.moved");
  const entry = view.recent
    .filter((each) => !each.undone && each.events.some(({ type }) => type.startsWith("tr.")))
    .at(-1);
  const walked = entry
    ? climbs(entry).filter(({ data }) => data.how === "climb" || data.how === "back")
    : [];
  return walked.map(({ data }, i) =>
    track(layout, view, data.seat, data.start, data.to, { key: `${entry?.seq}.${i}` }),
  );
}

/** A pin wherever a hiker could end. One that stands for a single option can be tapped. @param {Layout} layout @param {Ask} ask */
function offers(layout, ask) {
  /** @type {Map<string, { move: Move, values: string[] }>} */
  const pins = new Map();
  const counted = splitOf(ask)?.chosen.option;
  for (const { value, moves = [] } of counted ? [counted] : (ask.prompt.options ?? [])) {
    const own = moves.filter((/** @type {Move} */ move) => move.seat === moves[0].seat);
    for (const move of own) {
      const name = `${move.to} ${move.cave}`;
      // Half of a split is not a whole answer.
      const values = [...(pins.get(name)?.values ?? []), ...own.map(() => value)];
      pins.set(name, { move, values });
    }
  }
  return [...pins].map(([key, { move, values }]) => {
    const { x, y } = move.cave ? layout.nook(move.to) : layout.spaces[move.to];
    const size = Math.max(0.8, layout.scale);
    const answers = values.length === 1 && {
      "data-answer": values[0],
      onclick: () => ask.answer(values[0]),
    };
    const label =
      move.to === 0
        ? at(0, 6, 0.55, TENT)
        : move.to > ask.view.state.trail
          ? at(-4, 8, 0.6, FLAG)
          : h("text.tr-number", { y: 5 }, move.to);
    const ring = h("circle", {
      r: move.cave ? 11 : 13.5,
      fill: move.cave ? "#2d2238" : lookOf(ask.view, move.seat).colour,
    });
    const pin = h(
      "g.tr-pin",
      { class: { cave: move.cave }, ...answers },
      h("circle.tr-halo", { r: move.cave ? 13 : 17 }),
      ring,
      label,
    );
    return h("g", { key }, at(x, y - (move.cave ? 14 * size : 0), size, pin));
  });
}

/** The card as it is drawn, large, for a moment. @param {string} card */
export const cardScene = (card) => cardPicture(card, { class: "tr-reveal" });
