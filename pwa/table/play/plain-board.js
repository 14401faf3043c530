// The board of a game with no drawings: a card for each player, and the rest of its view above them.

import { h } from "../../core/dom.js";
import { richList, t, viewWordsOf } from "../../core/words.js";
import { following } from "../../ui/fetching.js";
import { drift } from "../../ui/fit-to-tv.js";
import { named, playerOf } from "../../ui/players.js";
import { isAway, playerItem } from "../seats/row.js";

/** @typedef {[name: string, value: Json]} Field */

/** @param {Scene} scene */
export function plainBoard(scene) {
  const { view, table, seat, mode } = scene;
  const fields = Object.entries(safeState(scene));
  const general = fields.filter(([, value]) => !isByPlayer(view, value));
  const ofPlayers = fields.filter(([, value]) => isByPlayer(view, value));
  const card = (/** @type {Player} */ player) => {
    const away = table !== null && isAway(table, player);
    return playerItem(view, player, away, pairs(view, shareOf(player.id, ofPlayers)));
  };
  // Among sixteen, one's own card would be far down a phone.
  const players = [...view.seats].sort((a, b) => Number(b.id === seat) - Number(a.id === seat));
  return h(
    "div.plain-board",
    mode === "tv" && { mount: drift, tabindex: 0 },
    pairs(view, general),
    h(
      "ul.plain-players",
      { "aria-label": t("players"), style: { "--across": Math.ceil(Math.sqrt(players.length)) } },
      players.map(card),
    ),
  );
}

/** A shared device's view has all of its seats' secrets, so it asks for only the holder's. @param {Scene} scene @returns {Json} */
function safeState({ view, table, seat }) {
  if (!table?.shared) return view.state;
  const stateOf = (/** @type {string} */ side) =>
    table.remember(`side ${side}`, () =>
      following(() => table.get(`?at=${table.view.seq}&side=${side}`)),
    )(String(view.seq))?.state;
  return (seat && stateOf(seat)) ?? stateOf("public") ?? {};
}

/** @param {Json} value */
const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

/** A list of seats, or an object with seats for keys. @param {View} view @param {Json} value */
function isByPlayer(view, value) {
  const seats = Array.isArray(value) ? value : isObject(value) ? Object.keys(value) : null;
  return seats !== null && seats.every((each) => playerOf(view, each));
}

/** @param {Seat} seat @param {Field[]} fields @returns {Field[]} */
const shareOf = (seat, fields) =>
  fields.flatMap(([name, value]) => {
    const own = Array.isArray(value) ? value.includes(seat) : value[seat];
    return isObject(own) ? Object.entries(own) : [[name, own]];
  });

/** @param {Json} value */
const isNothing = (value) =>
  [undefined, null, false, ""].includes(value) ||
  (typeof value === "object" && Object.keys(value).length === 0);

/** What is true shows as its name alone, and what is false or empty not at all. @param {View} view @param {Field[]} fields @returns {Child} */
function pairs(view, fields) {
  const pair = (/** @type {Field} */ [name, value]) =>
    value === true
      ? h("li.tag", { key: name }, label(view, name))
      : h("li", { key: name }, h("small", label(view, name)), " ", h("div", shown(view, value)));
  const said = fields.filter(([, value]) => !isNothing(value));
  return said.length > 0 && h("ul.plain-fields", said.map(pair));
}

/** @param {View} view @param {string} name */
const label = (view, name) =>
  wordFor(view, name) ?? name.replace(/[_-]/g, " ").replace(/^./u, (first) => first.toUpperCase());

/** @param {View} view @param {string} text */
const wordFor = (view, text) =>
  playerOf(view, text) ? named(view, text) : viewWordsOf(view.game)(text);

/** @param {View} view @param {Json} value @returns {Child} */
function shown(view, value) {
  if (isObject(value)) return pairs(view, Object.entries(value));
  if (Array.isArray(value)) {
    const items = value.map((each) => shown(view, each));
    const nested = value.some((each) => each !== null && typeof each === "object");
    return nested ? items.map((item) => h("div", item)) : richList(items);
  }
  if (typeof value === "boolean") return value ? t("yes") : t("no");
  return typeof value === "string"
    ? (wordFor(view, value) ?? h("bdi", value))
    : String(value ?? "–");
}
