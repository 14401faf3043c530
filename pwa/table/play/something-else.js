// The same people go on to another game, in the same seats.

import { h } from "../../core/dom.js";
import { loadPlugin } from "../../core/plugins.js";
import { allGames } from "../../core/tables.js";
import { t } from "../../core/words.js";
import { defaults, remembered } from "../../ui/chosen-options.js";
import { menuItem } from "../../ui/controls.js";
import { openSheet } from "../../ui/layers.js";
import { optionControl } from "../../ui/options.js";
import { backToGroup } from "../seats/members.js";

/** Such as the score pad, which is a different game under each title. @param {GameInfo} game */
const standsForAny = (game) => "title" in game.options;

/** @param {TableSession} table */
export async function somethingElse(table) {
  const { seats, game } = table.view;
  const others = (await allGames()).filter(
    (each) => (each.id !== game || standsForAny(each)) && each.players.max >= seats.length,
  );
  const item = (/** @type {GameInfo} */ other) =>
    menuItem("play", other.title, { key: other.id, onclick: () => goOnTo(table, other) });
  openSheet(t("play-something-else"), () => [h("div.menu", others.map(item)), backToGroup(table)]);
}

/** @param {TableSession} table @param {GameInfo} game */
async function goOnTo(table, game) {
  const plugin = await loadPlugin(game.id);
  // As this phone would make it from the first page.
  const chosen = Object.entries({ ...defaults(game), ...remembered(game, plugin) });
  const options = Object.fromEntries(chosen.filter(([, value]) => value !== null));
  const send = async () => {
    const brought = await plugin.brings?.(game.id, options);
    if (brought !== null)
      await table.send({ type: "rematch", game: game.id, options: { ...options, ...brought } });
  };
  if (!standsForAny(game)) return send();
  const control = (/** @type {string} */ name) =>
    optionControl(game, plugin, name, options, (value, which) => (options[which] = value));
  openSheet(game.title, () =>
    h(
      "form.stack",
      { onsubmit: send },
      plugin.upfront?.map(control),
      h("button.button.primary.big", t("play-this")),
    ),
  );
}
