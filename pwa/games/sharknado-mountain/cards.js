// Soul Rangers' cards and Dr Mastiff, for whichever of the tape and the duels are switched on.

import { h } from "../../core/dom.js";
import { askOf } from "../../prompts/card.js";
import { answerButton } from "../../prompts/widgets.js";
import { named } from "../../ui/players.js";
import { isLooking, lookButton } from "../soul-rangers/hand.js";
import { fateCard, heldBy, weapon } from "../soul-rangers/pieces.js";
import { mastiff, spotlight } from "../soul-rangers/spotlight.js";

/** Their drawings are made for the dark. @param {string} name @param {Child[]} content */
const night = (name, ...content) => h("div.sm-night", { class: name }, content);

/** @param {View} view */
export const openDuel = (view) => view.state.duel?.open && night("sm-duel", spotlight(view));

/** The latest duel, Fate card or slip. @param {View} view */
export const spotlit = (view) =>
  night("sm-spotlit", spotlight({ ...view, state: { duel: {}, ...view.state } }));

/** @param {View} view */
export const speaking = (view) =>
  night("sm-speaking", mastiff({ view, table: null, mode: "replay", asks: [], seat: null }));

/** @param {View} view */
export function lasting(view) {
  /** @type {Json[]} */
  const kept = view.state.fate?.kept ?? [];
  const laws = kept
    .filter(({ kind }) => kind === "lasting")
    .map((card) =>
      fateCard(card, ["For ", card.who === "everyone" ? "everybody" : named(view, card.seat)]),
    );
  return laws.length > 0 && night("sm-laws", laws);
}

/** What lies under the mountain on a phone. @param {Scene} scene */
export function cards(scene) {
  const { view, table, seat } = scene;
  const { tape, weapons } = view.state;
  const own = table && seat && !table.shared && (tape || weapons);
  return [
    own && [h("div.sm-look", lookButton(table)), isLooking(table) && hand(scene, seat, true)],
    tape && night("sm-tape", mastiff(scene)),
    lasting(view),
  ];
}

/** @param {Scene} scene @param {Seat} seat @param {boolean} [overBoard] */
export function hand({ view, table }, seat, overBoard = false) {
  const { fate, weapons } = view.state;
  if (!fate && !weapons) return null;
  const arms = weapons?.[seat].cards ?? [];
  const held = fate ? heldBy(view, seat).filter((card) => card.title) : [];
  const play = view.prompts.find((each) => each.key === "fate.play" && each.seat === seat);
  return h(
    "section.hand.sm-hand.stack.tight",
    { "aria-label": "Your cards", class: { over: overBoard } },
    arms.length + held.length === 0 && h("p.muted", "You hold no cards."),
    arms.length > 0 && h("div.weapons", arms.map(weapon)),
    held.map((card) => heldCard(card, table && play ? askOf(table, play) : null)),
  );
}

/** With a button while playing it would do something. @param {Json} card @param {Ask | null} ask */
function heldCard(card, ask) {
  const option = ask?.prompt.options?.find(({ label }) => label === card.title);
  const props = { class: "primary", "aria-label": `Play ${card.title}` };
  return h(
    "div.sm-held",
    fateCard(card, card.kind === "secret" ? "Secret Fate card" : "Fate card"),
    ask && option && answerButton(ask, option.value, props, "Play"),
  );
}
