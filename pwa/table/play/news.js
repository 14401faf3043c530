// What the real board has yet to catch up with: all that happened since a person last tapped.

import { h } from "../../core/dom.js";
import { redraw } from "../../core/redraw.js";
import { t } from "../../core/words.js";
import { drift } from "../../ui/fit-to-tv.js";
import { icon } from "../../ui/icons.js";
import { openSheet } from "../../ui/layers.js";
import { playedOn } from "../history.js";
import { isSpeaker } from "../sound/speaker.js";

const TWO_LINES_OF_A_TV = 110;

/**
 * One line for each move, in order. Those that do not fit roll by on a TV, and are a tap away on a phone.
 * @param {TableSession} table @param {(seq: number) => unknown} [question]
 */
export function boardNews(table, question) {
  const [moves, pane] = [latestMoves(table), paneOf(table)];
  const letters = moves.reduce((sum, { text }) => sum + text.length, 0);
  const rolls = pane.overflows && table.mode === "tv";
  const mount = (/** @type {HTMLElement} */ list) => {
    pane.list = list;
    pane.watch(list);
    if (rolls) drift(list);
  };
  const showAll = () =>
    openSheet(t("latest-moves"), () => h("ol.all-news", lines(latestMoves(table), question)));
  return [
    h(
      "ol.caption.board-news",
      {
        key: rolls && moves[0]?.seq,
        mount,
        "aria-live": "polite",
        "aria-label": t("latest-moves"),
        tabindex: 0,
        class: { several: moves.length > 1, long: letters > TWO_LINES_OF_A_TV },
      },
      lines(moves, question, pane.watch),
    ),
    pane.overflows &&
      !rolls &&
      h("button.button.more-news", { onclick: showAll }, icon("up"), t("all-moves")),
  ];
}

/** @param {{ seq: number, text: string }[]} moves @param {(seq: number) => unknown} [question] @param {(line: Element) => void} [mount] */
const lines = (moves, question, mount) =>
  moves.map(({ seq, text }, place) =>
    h("li", { key: `${seq}.${place}`, mount, onclick: question && (() => question(seq)) }, text),
  );

/** Keeps track of whether the list fits, and keeps a phone's at its latest line. @param {TableSession} table */
const paneOf = (table) =>
  table.remember("news", () => {
    const sizes = new ResizeObserver(() => {
      const { list } = pane;
      if (!list) return;
      if (table.mode === "phone") list.scrollTo(0, list.scrollHeight);
      const overflows = list.scrollHeight > list.clientHeight + 1;
      // To draw at once would resize what is being observed.
      if (overflows !== pane.overflows) requestAnimationFrame(redraw);
      pane.overflows = overflows;
    });
    const pane = {
      list: /** @type {HTMLElement | null} */ (null),
      overflows: false,
      watch: (/** @type {Element} */ element) => sizes.observe(element),
    };
    table.on("close", () => sizes.disconnect());
    return pane;
  });

/** @param {TableSession} table */
function latestMoves(table) {
  const { view } = table;
  const asked = new Set(view.prompts.map(({ text }) => text));
  const spoken = alsoSpoken(table);
  // A spoken line that adds to a written one takes its place.
  const written = view.since_last_tap.map(
    (line) => spoken.find(({ seq, text }) => seq === line.seq && text.includes(line.text)) ?? line,
  );
  const news = [...new Set([...written, ...spoken])].filter(({ text }) => !asked.has(text));
  const last = view.recent.at(-1);
  const unannounced = last && !last.again && news.length === 0 && playedOn(view, last);
  if (unannounced) return [{ seq: last.seq, text: unannounced }];
  /** @type {{ seq: number, text: string }[]} */
  const moves = [];
  for (const line of news) {
    // Each thing that differs on the real board has a line to itself.
    const alone = "type" in line && line.type === "board.differs";
    const same = alone ? null : moves.find(({ seq }) => seq === line.seq);
    if (same) same.text += ` ${line.text}`;
    else moves.push({ seq: line.seq, text: line.text });
  }
  return moves;
}

/** Whatever is said aloud has a caption, though the feed may have no such line. @param {TableSession} table */
function alsoSpoken({ view, plugin }) {
  const { seq, events = [], undone, again } = view.recent.at(-1) ?? {};
  return (again ? [] : events).flatMap((event) => {
    const say = event.secret || undone ? null : plugin.announce?.(event, view)?.say;
    const text = event.type === "turn.started" && isSpeaker() ? event.text : say;
    const told = view.since_last_tap.some(
      (each) => each.seq === seq && each.text.includes(String(text)),
    );
    return seq && typeof text === "string" && !told ? [{ seq, text }] : [];
  });
}
