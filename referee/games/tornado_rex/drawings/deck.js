// Light tracking: a talking deck, for a child who cannot read. Their colour, their piece, one card.

import { h, lookOf, nameOf, shortName } from "/sdk.js";
import { cardPicture } from "./cards.js";
import { hikerIcon, placeMark } from "./figures.js";
import { showHow } from "./show-how.js";
import { t } from "./words.js";

/** @param {View} view */
export const isLight = ({ state }) => state.hikers?.length === 0;

/** The draw after which the face of the player to move was tapped here. @param {TableSession} table */
const faceTapped = (table) => table.remember("face tapped", () => ({ after: -1 }));

/** @param {Entry | undefined} entry @param {string} wanted */
const has = (entry, wanted) => entry?.events.some(({ type }) => type === wanted);

/** The last draw, or any correction since. @param {Entry[]} entries */
const lastDraw = (entries) =>
  entries.findLast(
    (each) => !each.undone && (has(each, "tr.drew") || has(each, "record.corrected")),
  );

/** Whoever drew last, until a face is tapped. @param {Scene} scene @returns {{ seat: Seat, card: string | null }} */
function onShow({ view, table }) {
  const { state, turn, seats, winners } = view;
  const last = lastDraw(table?.history.entries ?? view.recent);
  const tapped = table && faceTapped(table).after === (last?.seq ?? 0);
  const handedOn = tapped || has(last, "record.corrected");
  if (state.card && !handedOn) return { seat: winners[0] ?? state.drawn_by, card: state.card };
  return { seat: winners[0] ?? turn?.seat ?? seats[0].id, card: null };
}

/** @param {Scene} scene */
export function deck(scene) {
  const { view, table, mode } = scene;
  const { seat, card } = onShow(scene);
  const playing = mode === "phone" && view.status === "playing" ? table : null;
  const draw = `${card} ${view.state.cards_left}`;
  return h(
    "div.tr-deck",
    { "data-mode": mode, style: { "--seat": lookOf(view, seat).colour } },
    playing && faces(playing),
    h(
      "div.tr-table",
      h("div.tr-whose", hikerIcon(view, seat), shortName(view, seat)),
      cardPicture(card, { key: draw, class: "tr-drawn" }),
      card && h("div.tr-how", { key: `how ${draw}` }, showHow(view, seat, card)),
      playing && (home(playing, seat) || (view.you.length === 1 && home(playing, view.you[0]))),
    ),
  );
}

/** For when the table has run ahead. @param {TableSession} table */
function faces(table) {
  const { view } = table;
  const face = (/** @type {Player} */ { id, out }) => {
    const current = view.turn?.seat === id;
    return h(
      "button.button.tr-face",
      {
        key: id,
        "aria-label": t("give-turn", { name: nameOf(view, id) }),
        "aria-pressed": current,
        "aria-disabled": Boolean(out) || !table.member,
        onclick: () =>
          current
            ? (faceTapped(table).after = lastDraw(table.history.entries)?.seq ?? 0)
            : table.send({ type: "correct", fact: "turn", value: id }),
      },
      hikerIcon(view, id),
      shortName(view, id),
    );
  };
  return h("div.tr-faces", view.seats.map(face));
}

/** @param {TableSession} table @param {Seat} seat */
function home(table, seat) {
  const { view } = table;
  const offer = view.prompts.find(
    ({ key, ...to }) => key === "tr.home" && (to.for ?? to.seat) === seat,
  );
  return (
    offer &&
    h(
      "button.button.tr-home",
      { onclick: () => table.answer(offer, "won") },
      placeMark(0, 1),
      offer.options?.[0].label,
    )
  );
}
