// Reading the view, and answering the offers in it.

import { listed, notify } from "/sdk.js";
import { t } from "./words.js";

/** @param {View} view @returns {Sharknado.State} */
export const stateOf = (view) => view.state;

/** @param {View} view @param {string} id */
export const figureOf = (view, id) => stateOf(view).figures.find((figure) => figure.id === id);

/** @param {View} view */
export const standing = (view) => stateOf(view).figures.filter(({ ko }) => !ko);

/** @param {Sharknado.Square} one @param {Sharknado.Square} other */
export const distance = (one, other) =>
  Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));

/** @template {Sharknado.Square} T @param {T[]} things @param {Sharknado.Square} square */
export const on = (things, square) => things.find((thing) => distance(thing, square) === 0);

/** @param {number} x */
export const columnName = (x) => "A".repeat(x / 26) + String.fromCharCode(65 + (x % 26));

/** @param {Sharknado.Square} square */
export const squareName = ({ x, y }) => columnName(x) + (y + 1);

/** @param {View} view @param {Sharknado.Square} square */
export function inTheFunnel(view, { x, y }) {
  const [{ funnel }, { storm, funnel_size: size }] = [stateOf(view), view.options];
  return storm && [x - funnel.x, y - funnel.y].every((n) => n >= 0 && n < size);
}

/** Its name, and then whatever is on it. @param {View} view @param {Sharknado.Square} square */
export function describe(view, square) {
  const { sharks, blocking, bystanders = [] } = stateOf(view);
  const things = [
    on(standing(view), square)?.name,
    on(sharks, square) && t("on-square-shark"),
    on(bystanders, square) && t("on-square-bystander"),
    on(blocking, square) && t("on-square-blocking"),
    inTheFunnel(view, square) && t("on-square-funnel"),
  ];
  return listed([squareName(square), ...things].filter(Boolean));
}

/** That offer to this device, and to the `preferred` seat if it has it. @param {View} view @param {string} name @param {Seat} [preferred] */
export function offerOf(view, name, preferred = view.turn?.seat) {
  const offers = view.prompts.filter(({ key, optional }) => optional && key === `sn.ask.${name}`);
  return offers.find(({ seat }) => seat === preferred) ?? offers.at(0);
}

/** The clause that keeps a figure or the funnel from this device's hands. @param {View} view @param {string} piece */
export const barredBy = (view, piece) => offerOf(view, "record")?.barred?.[piece];

/** Whether this device can give it an action now. @param {View} view @param {Sharknado.Figure} figure */
export const mayAct = (view, figure) => offerOf(view, "action")?.seat === figure.seat;

/**
 * Answers an offer. Taking one changes the ids of the rest, so quick taps go one after another.
 * @param {TableSession} table @param {string} name @param {Json} value
 */
export function record(table, name, value) {
  const line = table.remember("sn.records", () => ({ last: Promise.resolve(false) }));
  line.last = line.last.then(() => {
    const offer = offerOf(table.view, name);
    if (offer) return table.answer(offer, value);
    notify(t("not-recorded"));
    return false;
  });
  return line.last;
}
