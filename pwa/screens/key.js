// Some servers want a key before they make a table. It is asked for once.

import { Problem } from "../core/api.js";
import { h } from "../core/dom.js";
import { device } from "../core/storage.js";
import { makeTable } from "../core/tables.js";
import { t } from "../core/words.js";
import { askToBringIntegrations } from "../devices/bring.js";
import { textField } from "../ui/controls.js";
import { closeSheet, openSheet } from "../ui/layers.js";

const KEY_REFUSALS = ["table-key-needed", "table-key-wrong"];

/** @param {string} game @param {Json} options @param {string} [group] @returns {Promise<string | null>} null if the user gives up */
export async function makeOrAskForKey(game, options, group) {
  const bring = await askToBringIntegrations();
  if (bring === null) return null;
  const table = { game, options, bring_integrations: bring, group };
  try {
    return await makeTable(table, device.get("key") ?? undefined);
  } catch (error) {
    if (!(error instanceof Problem) || !KEY_REFUSALS.includes(error.code ?? "")) throw error;
    return askForKey(error.detail, (key) => makeTable(table, key));
  }
}

/** @param {string} why @param {(key: string) => Promise<string>} make @returns {Promise<string | null>} */
function askForKey(why, make) {
  return new Promise((settle) => {
    let key = "";
    const onsubmit = async () => {
      settle(await make(key.trim()));
      device.set("key", key.trim());
      closeSheet();
    };
    const field = () =>
      textField(t("key"), key, (typed) => (key = typed), {
        type: "password",
        required: true,
        autofocus: true,
      });
    const draw = () =>
      h("form.stack", { onsubmit }, h("p", why), field(), h("button.button.primary", t("go-on")));
    openSheet(t("server-has-key"), draw, () => settle(null));
  });
}
