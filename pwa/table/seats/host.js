// The host's role: taking it over from a phone that has gone, and passing it on before leaving.

import { h } from "../../core/dom.js";
import { seatsHeld } from "../../core/tables.js";
import { t } from "../../core/words.js";
import { menuItem } from "../../ui/controls.js";
import { closeSheetIf, openSheet } from "../../ui/layers.js";

/** @param {View} view */
export const canTakeOver = (view) =>
  !view.is_host && seatsHeld(view).length > 0 && view.status !== "closed" && !view.claim;

/** @param {TableSession} table */
export const claimHost = (table) => closeSheetIf(table.send({ type: "claim-host" }));

/** Beside anything that waits for the host. @param {TableSession} table */
export const takeOver = (table) =>
  canTakeOver(table.view) &&
  h("button.button.quiet", { onclick: () => claimHost(table) }, t("host-gone"));

/**
 * A host who gives up their last seat is first asked who takes over.
 * @param {TableSession} table @param {Seat} seat @param {() => Promise<unknown>} leave
 */
export function beforeLeaving(table, seat, leave) {
  const { is_host, you, seats } = table.view;
  const others = seats.filter(({ id, bot }) => !bot && id !== seat);
  if (!is_host || you.join() !== seat || others.length === 0) return leave();
  const handOver = (/** @type {Player} */ { id, label }) =>
    menuItem("crown", label, {
      key: id,
      onclick: async () => (await table.send({ type: "hand-over", seat: id })) && leave(),
    });
  return openSheet(t("who-hosts"), () => [
    h("p", t("host-duties")),
    h("div.menu", others.map(handOver)),
    h("button.button", { onclick: leave }, t("stay-host")),
  ]);
}
