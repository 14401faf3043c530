// /replay/CODE: the table as it stood after any entry.

import { get } from "../core/api.js";
import { h, withValue } from "../core/dom.js";
import { loadPlugin } from "../core/plugins.js";
import { setTitle } from "../core/router.js";
import { loadStyles } from "../core/styles.js";
import { fetchView, tablePath } from "../core/tables.js";
import { pastBoard } from "../table/board.js";
import { iconButton } from "../ui/icons.js";

/** @param {string} code @returns {Promise<Page>} */
export default async function replayPage(code) {
  let view = await fetchView(code);
  const last = view.seq;
  await Promise.all([
    loadPlugin(view.game),
    loadStyles("/styles/controls.css", "/styles/table.css"),
  ]);
  setTitle(`Replay of ${view.code}`);
  const onchange = withValue(async (seq) => (view = await get(`${tablePath(code)}?at=${seq}`)));
  const draw = () => [
    h(
      "header.bar",
      iconButton("back", "Back to the table", { href: `/t/${view.code}` }),
      h("h1", "Replay"),
    ),
    h(
      "main.page",
      h("input", {
        type: "range",
        "aria-label": "Entry",
        min: 1,
        max: last,
        value: last,
        onchange,
      }),
      pastBoard(view),
    ),
  ];
  return { game: view.game, draw };
}
