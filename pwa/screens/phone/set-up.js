// How the table is set up, for everybody in the lobby to see and for the host to change.

import { h } from "../../core/dom.js";
import { device } from "../../core/storage.js";
import { memoryOf } from "../../core/tables.js";
import { loadStyles } from "../../core/styles.js";
import { t } from "../../core/words.js";
import { icon } from "../../ui/icons.js";
import { closeSheetIf, openSheet } from "../../ui/layers.js";
import { optionControl, optionsInOrder, optionSummary } from "../../ui/options.js";

/** @param {TableSession} table */
export function setUp(table) {
  const { game, view } = table;
  return h(
    "section.set-up.stack.tight",
    h(
      "div.heading",
      h("h2", t("set-up")),
      view.is_host &&
        h("button.button", { onclick: () => change(table) }, icon("pencil"), t("change")),
    ),
    optionSummary(game, table.plugin, view.options, { pack: view.pack }),
    table.plugin.lobby?.(table),
  );
}

/** @param {TableSession} table */
async function change(table) {
  const { game, plugin } = table;
  await loadStyles("/styles/home.css");
  /** @type {Record<string, Json>} Only these are sent, and the rest stay as they are. */
  const changed = {};
  const onsubmit = () => {
    // The default that the form shows may follow this phone's language.
    const given = Object.entries(changed).map(([name, value]) => [
      name,
      value ?? game.options[name].default ?? null,
    ]);
    const sent = table.send({ type: "configure", options: Object.fromEntries(given) });
    const remember = () =>
      device.set(memoryOf(game), { ...device.get(memoryOf(game)), ...changed });
    sent.then((accepted) => accepted && remember());
    closeSheetIf(sent);
  };
  const control = (/** @type {string} */ name) =>
    optionControl(game, plugin, name, { ...table.view.options, ...changed }, (value, which) => {
      changed[which] = value;
    });
  openSheet(t("change-set-up"), () =>
    h(
      "form.stack",
      { onsubmit },
      optionsInOrder(game, plugin)
        .filter((name) => !(plugin.lobby && "file" in game.options[name]))
        .map(control),
      h("div.confirm", h("button.button.primary.big", icon("check"), t("save"))),
    ),
  );
}
