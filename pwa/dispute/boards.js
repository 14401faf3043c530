// The boards either side of a move, with whatever differs between them ringed.

import { h, VNode } from "../core/dom.js";
import { t } from "../core/words.js";
import { pastBoard } from "../table/play/board.js";
import { fit } from "../ui/fit-to-tv.js";

const SIDES = /** @type {const} */ (["before", "after"]);

/** @type {WeakMap<View, Record<"before" | "after", Child>>} */
const drawn = new WeakMap();

/** @param {import("./review.js").Reviewing} review @param {Dispute["about"]} [about] on a ballot */
export function boards(review, about) {
  if (about === "correction" || about === "finish")
    return h(
      "div.boards",
      h("figure.showing", h("figcaption", t("board-now")), frame(pastBoard(review.after))),
    );
  const titles =
    about === "rewind"
      ? { before: t("board-before-rewind"), after: t("board-now") }
      : { before: t("board-before"), after: t("board-after") };
  const pair = drawn.get(review.before) ?? compared(review);
  drawn.set(review.before, pair);
  const chip = (/** @type {"before" | "after"} */ side) =>
    h(
      "button.chip",
      { "aria-pressed": review.showing === side, onclick: () => (review.showing = side) },
      titles[side],
    );
  const figure = (/** @type {"before" | "after"} */ side) =>
    h(
      "figure",
      { "data-side": side, class: { showing: review.showing === side } },
      h("figcaption", titles[side], h("small.muted", " ", t("changes-ringed"))),
      frame(pair[side]),
    );
  return h(
    "div.boards",
    { mount: about && showWhatChanged },
    h("div.chips", { role: "group", "aria-label": t("which-board") }, SIDES.map(chip)),
    SIDES.map(figure),
  );
}

/** @param {Child} board */
const frame = (board) => h("div.board-frame", { mount: fit }, h("div", board));

/** A phone has room for only part of a board. @param {HTMLElement} both */
const showWhatChanged = (both) =>
  requestAnimationFrame(() => {
    const pane = /** @type {HTMLElement} */ (both.parentElement);
    const changed = [...both.querySelectorAll(".showing .changed")];
    // The smallest is a piece on the board, and not a card or a panel beside it.
    const [piece] = changed
      .map((each) => each.getBoundingClientRect())
      .sort((one, other) => one.width * one.height - other.width * other.height);
    const { top, height } = pane.getBoundingClientRect();
    if (piece) pane.scrollTop += piece.top + piece.height / 2 - (top + height / 2);
  });

/** @param {Review} review */
function compared({ before, after }) {
  const [was, is] = [pastBoard(before), pastBoard(after)];
  return { before: ringed(was, looks(is)), after: ringed(is, looks(was)) };
}

/** A piece is any element with a key, so this needs nothing from a game's drawings. @param {Child} child @returns {child is VNode} */
const isPiece = (child) => child instanceof VNode && child.props.key !== undefined;

/** How a piece looks, apart from the pieces within it. @param {VNode} piece */
const lookOf = (piece) =>
  JSON.stringify(piece, (_, part) => {
    if (part !== piece && isPiece(part)) return undefined;
    return Array.isArray(part) ? part.filter((each) => !isPiece(each)) : part;
  });

/** @param {VNode} node @param {string} within */
const placeOf = (node, within) => (isPiece(node) ? `${within}/${node.props.key}` : within);

/** Each piece's place and look. @param {Child} child @param {Set<string>} found */
function looks(child, found = new Set(), within = "") {
  if (Array.isArray(child)) for (const each of child) looks(each, found, within);
  if (child instanceof VNode) {
    const place = placeOf(child, within);
    if (isPiece(child)) found.add(place + lookOf(child));
    looks(child.children, found, place);
  }
  return found;
}

/** @param {Child} child @param {Set<string>} others @returns {Child} */
function ringed(child, others, within = "") {
  if (Array.isArray(child)) return child.map((each) => ringed(each, others, within));
  if (!(child instanceof VNode)) return child;
  const { selector, props, children } = child;
  const place = placeOf(child, within);
  if (props.key !== undefined && !others.has(place + lookOf(child)))
    return new VNode(selector, { ...props, class: [props.class, "changed"] }, children);
  return new VNode(selector, props, [ringed(children, others, place)]);
}
