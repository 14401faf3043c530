// At a group's table: seating its members, and the way back to it.

import { h } from "../../core/dom.js";
import { groupOf, takeSeat } from "../../core/tables.js";
import { t } from "../../core/words.js";
import { whenFetched } from "../../ui/fetching.js";
import { icon } from "../../ui/icons.js";

/** @param {TableSession} table @returns {Group | null} */
const groupAt = (table) => table.remember("group", () => whenFetched(() => groupOf(table.code)))();

/** @param {TableSession} table */
export function memberChips(table) {
  const { view } = table;
  const free = groupAt(table)?.members.filter(
    ({ name, screen, phone, you }) =>
      !screen && (view.is_host || you || !phone) && !view.seats.some((seat) => seat.name === name),
  );
  const chip = (/** @type {Member} */ member) =>
    h(
      "button.chip",
      { key: member.id, onclick: () => takeSeat(table.code, member) },
      icon("plus"),
      h("bdi", member.name),
    );
  return free?.length
    ? h("fieldset.field", h("legend.label", t("seat-a-member")), h("div.chips", free.map(chip)))
    : null;
}

/** @param {TableSession} table */
export function backToGroup(table) {
  const group = groupAt(table);
  return group && h("a.button", { href: `/g/${group.code}` }, icon("people"), t("back-to-group"));
}
