// The score over an evening's rematches, and after a game its players' standings.

import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { following } from "../../ui/fetching.js";
import { icon } from "../../ui/icons.js";
import { headToHead, winsChart } from "../../ui/standings.js";

/** Asked for again when the game is won, or a win is taken back. @param {TableSession} table @returns {TableStandings | null} */
function standingsOf(table) {
  const { winners, seats } = table.view;
  const latest = table.remember("standings", () => following(() => table.get("/standings")));
  return latest(`${winners} ${seats.map(({ label }) => label)}`);
}

/** Once there has been a rematch. @param {TableSession} table */
export function eveningScore(table) {
  const { played = 0, players = [] } = standingsOf(table)?.evening ?? {};
  if (played <= Number(table.view.winners.length > 0) || players.length === 0) return null;
  return h(
    "section.evening",
    { "aria-label": t("wins-tonight") },
    h("b", icon("crown"), " ", t("wins-tonight")),
    players.map(({ name, won }) => h("span", { key: name }, h("bdi", name), " ", h("b", won))),
  );
}

/** Onlookers, such as the TV, are told only of this evening. @param {TableSession} table */
export function tableStandings(table) {
  const standings = table.view.winners.length > 0 ? standingsOf(table) : null;
  const shown = standings?.overall ?? standings?.evening;
  if (!shown || shown.players.length === 0) return null;
  const game = table.view.options.title || table.game.title;
  return h(
    "section.card.standings.stack.tight",
    h("h2", standings?.overall ? t("standings-at", { game }) : t("wins-tonight")),
    winsChart(shown.players),
    headToHead(shown.head_to_head),
  );
}

/** Each player's place and score, and a link that takes them to BG Stats. @param {TableSession} table */
export function resultCard(table) {
  const { view } = table;
  if (view.winners.length === 0 || !table.member) return null;
  /** @type {GameResult | null} */
  const result = table.remember("result", () => following(() => table.get("/result")))(
    `${view.seq}`,
  );
  const line = (/** @type {GameResult["players"][0]} */ { name, place, score }) =>
    h("li", { key: name, value: place }, h("bdi", name), score !== null && [" ", h("b", score)]);
  return (
    result &&
    h(
      "section.card.result.stack.tight",
      h("h2", t("the-result")),
      h("ol", [...result.players].sort((a, b) => a.place - b.place).map(line)),
      h(
        "a.button",
        { href: result.bgstats_url, target: "_blank", rel: "noreferrer" },
        t("send-to-bg-stats"),
      ),
    )
  );
}
