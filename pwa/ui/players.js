// Telling players apart. Each has a shape as well as a colour, so greyscale loses nothing.

import { h } from "../core/dom.js";
import { pluginOf } from "../core/plugins.js";
import { t } from "../core/words.js";

/** Where a game has no colours of its own, seats take these in order. @type {Record<string, string>} */
export const COLOURS = {
  red: "#f2594b",
  yellow: "#ffc933",
  green: "#4cb86b",
  blue: "#4f9df5",
  purple: "#b584f0",
  orange: "#ff9445",
};

/** @param {string} colour */
export const colourName = (colour) => t(`colour-${colour}`);

/** Centred on the origin, about 20 units across. */
const SHAPES = [
  "M0-9.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19z",
  "M0-10.5L11 8.5h-22z",
  "M-8.5-8.5h17v17h-17z",
  "M0-11L11 0 0 11-11 0z",
  "M0-11l3.8 6.2 7.2 1.6-4.7 5.6.6 7.4L0 7l-6.9 2.8.6-7.4L-11-3.2l7.2-1.6z",
  "M-5.3-9.2h10.6L10.6 0 5.3 9.2H-5.3L-10.6 0z",
];
const NOT_SEATS = ["host", "game"];
const LETTERS_THAT_FIT = 3;

/** With any latecomers who are waiting for their pieces. @param {View} view */
export const everybody = ({ seats, arriving }) => (arriving ? [...seats, ...arriving] : seats);

/** @param {View} view @param {Seat} seat */
export const playerOf = (view, seat) => everybody(view).find(({ id }) => id === seat);

/** @param {View} view @param {Seat} seat */
export const nameOf = (view, seat) =>
  playerOf(view, seat)?.label ?? t(`the-${NOT_SEATS.includes(seat) ? seat : "referee"}`);

/** A name that cannot turn the words around it right to left. @param {View} view @param {Seat} seat */
export const named = (view, seat) => h("bdi", nameOf(view, seat));

/** Where room is short a name is cut at its end, or in the middle if another begins alike. @param {View} view @param {Seat} seat */
export function shortName(view, seat) {
  const letters = [...nameOf(view, seat)];
  const start = letters.slice(0, LETTERS_THAT_FIT).join("");
  const alike = view.seats.some(({ id, label }) => id !== seat && label.startsWith(start));
  const cut =
    letters.length - (alike && letters.length > 2 * LETTERS_THAT_FIT ? LETTERS_THAT_FIT : 0);
  const parts = [letters.slice(0, cut), letters.slice(cut)];
  return h(
    "bdi.short-name",
    parts.map((part) => h("span", part.join(""))),
  );
}

/** A message makes a list of them. @param {View} view @param {Seat[]} seats */
export const allNamed = (view, seats) => seats.map((seat) => named(view, seat));

/** @param {View} view @param {Seat} seat @returns {Look & { colour: string, shape: string }} */
export function lookOf(view, seat) {
  const place = Math.max(
    0,
    everybody(view).findIndex(({ id }) => id === seat),
  );
  const hasPieces = Object.keys(view.state).length > 0 && view.seats[place]?.id === seat;
  const own = hasPieces ? pluginOf(view.game).player?.(view, seat) : {};
  // Past the sixth seat the colours slip against the shapes, so no two players look alike.
  const usual = Object.keys(COLOURS)[(place + Math.floor(place / SHAPES.length)) % SHAPES.length];
  const fill = COLOURS[playerOf(view, seat)?.colour ?? usual];
  return { ...own, colour: own?.colour ?? fill, shape: SHAPES[place % SHAPES.length] };
}

/** @param {View} view @param {Seat} seat */
export function avatar(view, seat) {
  const { colour, shape, piece } = lookOf(view, seat);
  const face = playerOf(view, seat)?.bot
    ? "M-3.5 0h7M-2 3.6h4"
    : "M-2.6-1v1M2.6-1v1M-2.4 3q2.4 2 4.8 0";
  const drawn = [h("path", { d: shape, fill: colour }), h("path", { d: face, fill: "none" })];
  return h(
    "span.avatar",
    { "aria-hidden": true },
    piece ?? h("svg.face", { viewBox: "-12 -12 24 24" }, drawn),
  );
}

/** Marks the seat of this phone's one player. @param {View} view @param {Seat} seat */
export const youMark = ({ you }, seat) => you.join() === seat && h("span.you-mark", t("you"));
