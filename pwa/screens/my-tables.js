// My tables, on the first page: the latest few, and then as far back as they go.

import { get, token } from "../core/api.js";
import { h } from "../core/dom.js";
import { regional } from "../core/language.js";
import { cover } from "../core/plugins.js";
import { device } from "../core/storage.js";
import { statusText } from "../core/tables.js";
import { rich, richList, t } from "../core/words.js";
import { fold } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { oneAtATime } from "../ui/single-flight.js";

const TABLES_SHOWN = 3;

/**
 * A copy that an older page kept has no `preset` or `winners`.
 * @typedef {{ code: string, game: string, preset?: string, title?: string, status: string, time: number, names: string[], winners?: string[] }} Known
 */

/** @returns {Promise<(games: GameInfo[]) => Child>} */
export async function myTables() {
  const first = token() && (await get("/me/tables").catch(() => null));
  if (first) device.set("tables", first.tables);
  /** @type {Known[]} */
  const tables = token() ? [...device.get("tables", [])] : [];
  let next = first?.next;
  /** @type {GameInfo[]} As they were last drawn. */
  let games = [];

  const gameOf = (/** @type {string} */ game) => games.find(({ id }) => id === game);
  const tileOf = (/** @type {string} */ game, preset = "") =>
    gameOf(game)?.presets.find(({ id }) => id === preset);
  const titleOf = (/** @type {string} */ game, preset = "") =>
    (tileOf(game, preset) ?? gameOf(game))?.title ?? game;
  const bare = (/** @type {string[]} */ names) =>
    h("span", richList(names.map((name) => h("bdi", name))));

  function item(
    /** @type {Known} */ { code, game, preset, title, status, time, names, winners = [] },
  ) {
    const when = new Date(time);
    const year = when.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    const day = when.toLocaleDateString(regional(), { day: "numeric", month: "short", year });
    return h(
      "li",
      { key: code },
      h(
        "a.known-table",
        { href: `/t/${code}` },
        cover(game, tileOf(game, preset)),
        h(
          "span.grow",
          h("strong", h("bdi", title || titleOf(game, preset))),
          h("span.muted", `${statusText(status)} · ${day}`),
          h("span.muted", bare(names)),
          winners.length > 0 &&
            h("span.won-by", icon("crown"), " ", rich("won-by", { names: bare(winners) })),
        ),
        h("span.tag.table-code", code),
      ),
    );
  }

  const showEarlier = oneAtATime(async () => {
    const page = await get(`/me/tables?before=${encodeURIComponent(next)}`);
    tables.push(...page.tables);
    next = page.next;
  });
  const standings = async () => (await import("../groups/standings.js")).openStandings(titleOf);
  const list = (/** @type {Known[]} */ some) => h("ul.known-tables", some.map(item));

  const section = () =>
    h(
      "section.stack",
      h(
        "div.heading",
        h("h2", t("my-tables")),
        h("button.button", { onclick: standings }, icon("crown"), t("standings")),
      ),
      list(tables.slice(0, TABLES_SHOWN)),
      tables.length > TABLES_SHOWN &&
        fold(
          t("older-tables"),
          list(tables.slice(TABLES_SHOWN)),
          next && h("button.button", { onclick: showEarlier }, t("earlier-still")),
        ),
    );
  return (latest) => {
    games = latest;
    return tables.length > 0 && section();
  };
}
