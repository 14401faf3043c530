// On the first page: this phone's groups, and making one.

import { h } from "../core/dom.js";
import { go } from "../core/router.js";
import { device } from "../core/storage.js";
import { create, groupsOfMine } from "../core/tables.js";
import { t } from "../core/words.js";
import { menuItem } from "../ui/controls.js";
import { openSheet } from "../ui/layers.js";

/** @returns {Promise<() => Child>} */
export async function myGroups() {
  const groups = await groupsOfMine().catch(() => []);
  return () =>
    groups.length > 0 &&
    h(
      "div.menu",
      groups.map(({ code, name }) => menuItem("people", h("bdi", name), { href: `/g/${code}` })),
    );
}

export async function makeGroup() {
  const { naming, loadGroupParts } = await import("./index.js");
  await loadGroupParts();
  const form = naming(t("group-name"), t("make-a-group"), "", async (name) => {
    const { code } = await create("/groups", { name, key: device.get("key") ?? undefined });
    await go(`/g/${code}`);
  });
  openSheet(t("make-a-group"), () => [h("p.muted", t("group-about")), form()]);
}
